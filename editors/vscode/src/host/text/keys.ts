// The play keys in the text. Characters come from `takeTyping`; other keys come from the bindings
// in package.json, which all run `sudoku.key` so that they arrive in the order pressed.

import * as vscode from "vscode";
import { neighbour, type Direction } from "../../../../shared/cells";
import type { Entry } from "../../../../shared/entry";
import { readKey, type Keystroke } from "../../../../shared/keys";
import type { Cell, Move } from "../../../../shared/protocol";
import { capitalised } from "../../../../shared/words";
import type { Commands } from "../commands";
import type { Session } from "../session";
import { play, travel } from "../view";
import type { EditorCommand } from "./cursor";
import type { Typed } from "./typing";
import type { TextView } from "./view";

/** The command for each character. A capital is typed with Shift. */
const CHARACTERS: Partial<Record<string, string>> = {
  n: "toggleNotes",
  m: "toggleCorner",
  h: "hint",
  H: "hintFill",
  j: "hintNext",
  k: "hintBack",
  i: "hintInto",
  u: "hintOut",
  l: "steps",
  c: "check",
  C: "checkCell",
  v: "check",
  V: "checkCell",
  S: "solve",
  p: "pause",
  g: "new",
  b: "board",
  "[": "previousPuzzle",
  "]": "nextPuzzle",
};

export class TextKeys {
  /** Which key is about to type a character. */
  private pressed: Omit<Keystroke, "text"> | undefined;
  private typedCount = 0;

  constructor(
    private readonly session: Session,
    private readonly commands: Commands,
  ) {}

  /** The command `sudoku.key`: one of `actions`, or the name of any command. */
  async onBinding([name = "", ...args]: [string?, ...never[]] = []): Promise<void> {
    const view = this.session.textView(vscode.window.activeTextEditor);
    const action = this.actions[name];
    if (view && action) return action(view, ...args);
    await view?.keysPlayed();
    await this.commands[name]?.(view, ...args);
  }

  async onTyped(command: string, typed: Typed): Promise<void> {
    const stroke = { ...this.pressed, text: typed.text };
    if (command === "type" && typed.text === "") return;
    this.pressed = undefined;
    this.typedCount += 1;
    const view = this.session.textView(vscode.window.activeTextEditor);
    const own: EditorCommand = [`default:${command}`, typed];
    if (!view?.playsKeys) return vscode.commands.executeCommand(...own);
    // A dead key or an input method is composing a character, which has no place in a cell.
    if (command !== "type") return view.press(own, () => undefined);
    if (stroke.text === "\n") return this.enter(view, own);
    if ("digit" in readKey(stroke, view.game.state?.size)) view.game.interrupt();
    return view.press(own, async () => {
      // A key before this one may have turned to a grid of another size.
      const key = readKey(stroke, (await view.game.current()).size);
      if ("character" in key) return this.commands[CHARACTERS[key.character] ?? ""]?.(view);
      return playOnCells(view, () => typing(view, key.digit, key.corner ? "corner" : undefined));
    });
  }

  private readonly actions: Partial<
    Record<string, (view: TextView, ...args: never[]) => Promise<void> | void>
  > = {
    // The bindings of these two start with `^`, which lets the key type its character as well.
    pressed: (_, code: string, shift = false) => {
      this.pressed = { code, shift };
    },
    unlessAltGr: async (_, command: string) => {
      const before = this.typedCount;
      // Any round trip outwaits the character, if Ctrl+Alt was AltGr and typed one.
      await vscode.commands.executeCommand("noop");
      if (this.typedCount === before) await this.onBinding([command]);
    },
    digit: (view, value: number, text: string = String(value)) =>
      digit(view, ["default:type", { text }], value),
    corner: (view, value: number, text: string) =>
      digit(view, ["default:type", { text }], value, "corner"),
    erase: (view, own: string) =>
      change(view, [own], () => ({ move: own === "deleteLeft" ? "backspace" : "erase" })),
    arrow: (view, direction: Direction) => {
      const own: EditorCommand = [`cursor${capitalised(direction)}`];
      return view.press(own, async (cell) => {
        const next = neighbour(await view.game.current(), cell, direction);
        if (next?.range) await view.select(next.name);
        else if (direction === "up" || direction === "down") await view.cursor.handBack(own);
      });
    },
    undo: (view) => travel(view, "undo"),
    redo: (view) => travel(view, "redo"),
    tab: (view, own: string) => view.press([own], (cell) => tab(view, cell, own === "outdent")),
    accept: (view) => view.cursor.press(["acceptSelectedSuggestion"], () => view.acceptMenu()),
  };

  private enter(view: TextView, own: EditorCommand): Promise<void> {
    return view.cursor.press(own, async () => {
      if (!(await view.closeMenu())) await playOnCells(view, () => ({ move: "commit" }));
    });
  }
}

function digit(view: TextView, own: EditorCommand, digit: number, pen?: Entry): Promise<void> {
  return change(view, own, () => typing(view, digit, pen));
}

function typing(view: TextView, digit: number, pen?: Entry): Move {
  return { move: "type", digit, pen: pen ?? view.game.entry };
}

/** A key that changes cells. `move` is called in the key's turn, to see the mode then. */
function change(view: TextView, own: EditorCommand, move: () => Move): Promise<void> {
  view.game.interrupt();
  return view.press(own, () => playOnCells(view, move));
}

function playOnCells(view: TextView, move: () => Move): Promise<unknown> {
  return play(view, async () => ({ ...move(), cells: await view.selection() }));
}

/** Goes to the next empty cell, or the one before, around the ends of the grid. */
async function tab(view: TextView, from: Cell, back: boolean): Promise<void> {
  const { cells } = await view.game.current();
  const at = cells.findIndex(({ name }) => name === from.name);
  const empty = [...cells.slice(at + 1), ...cells.slice(0, at)].filter(
    ({ value, range }) => value === null && range,
  );
  const next = empty.at(back ? -1 : 0);
  if (next) await view.select(next.name);
}
