import * as vscode from "vscode";
import { toggled, type Entry } from "../../../shared/entry";
import { FLOWS } from "../../../shared/flows";
import { pick } from "../../../shared/flows/questions";
import type { Walk } from "../../../shared/hint";
import type { Move, MoveName, Place } from "../../../shared/protocol";
import { count, symbol } from "../../../shared/words";
import { BoardView } from "./board/view";
import { deskOf } from "./desk";
import { askPlayer, showHistory } from "./history";
import { showError } from "./notify";
import { switchView, visit } from "./opening";
import type { Session } from "./session";
import { changeSetting, setting } from "./settings";
import { TextKeys } from "./text/keys";
import { takeTyping } from "./text/typing";
import { TextView } from "./text/view";
import { needed, play, travel, type View } from "./view";

/** Each command gets the view that it acts on, which is settled before it waits for anything. */
export type Commands = Record<string, (view: View | undefined, ...args: never[]) => unknown>;

/**
 * Registers every `sudoku.*` command. One that fails says why. A button names its target as the
 * first argument; without one, the target is the view with the focus.
 */
export function registerCommands(session: Session): vscode.Disposable {
  const commands: Commands = {
    ...flowCommands(session),
    ...startCommands(session),
    ...studyCommands(session),
    ...needingGame(gameCommands()),
    board: (view) => switchView(session, view, "board"),
    text: (view) => switchView(session, view, "text"),
    menu: () => vscode.commands.executeCommand("workbench.action.quickOpen", ">Sudoku: "),
    togglePlayKeys: () => changeSetting("playKeys", !setting("playKeys")),
    setPlayer: () => askPlayer(session.server),
    restartServer: () => session.server.restart(),
  };
  const keys = new TextKeys(session, commands);
  return vscode.Disposable.from(
    takeTyping(session, (command, typed) => keys.onTyped(command, typed).catch(showError)),
    register("key", (binding?: never) => keys.onBinding(binding)),
    ...Object.entries(commands).map(([name, command]) =>
      register(name, async (...args) => {
        const named = await targetOf(session, args[0]);
        const view = named ?? session.active;
        if (name !== "restartServer") await view?.keysPlayed();
        await command(view, ...args.slice(named ? 1 : 0));
      }),
    ),
  );
}

function register(name: string, command: (...args: never[]) => Promise<void>): vscode.Disposable {
  return vscode.commands.registerCommand(`sudoku.${name}`, (...args: never[]) =>
    command(...args).catch(showError),
  );
}

/** A board or a lens names its view, a tab's button its file, and a notification its puzzle. */
async function targetOf(session: Session, target: unknown): Promise<View | undefined> {
  if (target instanceof BoardView || target instanceof TextView) return target;
  if (target instanceof vscode.Uri) return session.viewOf(target.toString());
  const { editor, place } = (target ?? {}) as { editor?: vscode.TextEditor; place?: Place };
  const view = session.textView(editor);
  if (view && place?.position && !view.game.isAbout(place.position))
    await view.goTo(place.position);
  return view;
}

/** Moves that need nothing but the puzzle, each a command of the same name. */
const PLAIN_MOVES: MoveName[] = [
  "solve",
  "check",
  "reset",
  "rewind",
  "dismiss",
  "fillNotes",
  "clearNotes",
  "start",
  "editClues",
  "convert",
  "makeUnique",
  "minimize",
  "fillPattern",
  "trueCandidates",
  "go",
  "leave",
];

function flowCommands(session: Session): Commands {
  const entries = Object.entries(FLOWS).map(([name, flow]): [string, Commands[string]] => [
    name,
    (view) => flow(deskOf(session, view)),
  ]);
  return Object.fromEntries(entries);
}

/** The commands that start a game, which also work with no file open. */
function startCommands(session: Session): Commands {
  const start = (view: View | undefined, move: Move) => deskOf(session, view).start(move);
  return {
    // A key binding may name the difficulty, or give all the fields of the move.
    new: async (view, choice?: string | Partial<Move>) => {
      if (typeof choice === "string") return start(view, { move: "new", difficulty: choice });
      if (choice && !(choice instanceof vscode.Uri)) return start(view, { ...choice, move: "new" });
      return FLOWS.new(deskOf(session, view));
    },
    daily: (view) => start(view, { move: "new", daily: true }),
    blank: (view) => start(view, { move: "blank" }),
    zen: (view) => start(view, { move: "zen" }),
    stats: async (view) => {
      const chosen = await showHistory(session.server);
      return chosen && ("move" in chosen ? start(view, chosen) : visit(session, view, chosen));
    },
  };
}

function studyCommands(session: Session): Commands {
  return {
    review: async (view) => {
      const ended = view && (await view.game.current()).status === "solved";
      return visit(session, view, { name: "review", of: ended ? view.game.place : {} });
    },
    lessons: (view) => visit(session, view, { name: "course" }),
    drill: (view) => visit(session, view, { name: "drill" }),
  };
}

type GameCommands = Record<string, (view: View, ...args: never[]) => unknown>;

function needingGame(commands: GameCommands): Commands {
  const entries = Object.entries(commands).map(([name, command]): [string, Commands[string]] => [
    name,
    (view, ...args) => command(needed(view), ...args),
  ]);
  return Object.fromEntries(entries);
}

function gameCommands(): GameCommands {
  const toggle = ({ game }: View, mode: Entry) =>
    game.queue.run(() => (game.entry = toggled(game.entry, mode)));
  return {
    ...Object.fromEntries(PLAIN_MOVES.map((move) => [move, (view: View) => play(view, { move })])),
    rematch: (view) => play(view, { move: "rematch", add: true }),
    move: (view, move: Move) => play(view, move),
    hint: (view, stage?: unknown) =>
      play(view, { move: "hint", stage: typeof stage === "string" ? (stage as never) : undefined }),
    hintFill: (view) => play(view, { move: "hint", stage: "fill" }),
    hintNext: (view) => walkHint(view, "next"),
    hintBack: (view) => walkHint(view, "back"),
    hintInto: (view) => walkHint(view, "into"),
    hintOut: (view) => walkHint(view, "out"),
    steps: chooseStep,
    checkCell: (view) => playOnCell(view, "check"),
    reveal: (view) => playOnCell(view, "reveal"),
    revealDigit,
    pause: togglePause,
    toggleNotes: (view) => toggle(view, "note"),
    toggleCorner: (view) => toggle(view, "corner"),
    undo: (view) => travel(view, "undo"),
    redo: (view) => travel(view, "redo"),
    nextPuzzle: (view) => turnTo(view, "next"),
    previousPuzzle: (view) => turnTo(view, "previous"),
  };
}

function playOnCell(view: View, move: MoveName): Promise<unknown> {
  return play(view, async () => {
    const cells = await view.selection();
    if (cells.length === 0) throw new Error("Put the cursor on a cell first.");
    return { move, cells };
  });
}

async function revealDigit(view: View): Promise<void> {
  const { remaining } = await view.game.current();
  const digit = await pick(
    "Reveal every place of a digit",
    remaining.map((left, i) => ({
      label: symbol(i + 1),
      description: `${left} left`,
      value: i + 1,
    })),
  );
  if (digit !== undefined) await play(view, { move: "reveal", digit });
}

function togglePause(view: View): Promise<unknown> {
  return play(view, async () => {
    const { status } = await view.game.current();
    return { move: status === "paused" ? "resume" : "pause" };
  });
}

async function walkHint(view: View, walk: Walk): Promise<void> {
  const { hint } = await view.game.queue.run(() => view.game.current());
  if (hint?.walks.includes(walk)) await play(view, { move: "hint", walk, shown: hint.id });
}

async function chooseStep(view: View): Promise<void> {
  const found = await view.game.queue.run(() => view.game.ask("sudoku/steps", {}, true));
  if (!found) return;
  if (found.steps.length === 0) return view.report(found);
  const { steps, groups } = found;
  const group = await pick(
    "Steps open now, cheapest first",
    groups.map((value) => ({
      label: value.name,
      description: count(value.steps.length, "step"),
      value,
    })),
  );
  if (!group) return;
  const choices = group.steps.map((value) => ({ label: steps[value]?.summary ?? "", value }));
  const step = await pick(group.name, choices);
  if (step !== undefined) await play(view, { move: "hint", stage: "explain", step });
}

function turnTo(view: View, direction: "next" | "previous"): Promise<void> {
  return view.game.queue.run(async () => {
    const position = (await view.game.current()).puzzle?.[direction];
    if (!position) {
      return view.report({ ok: false, message: `There is no ${direction} puzzle in this file.` });
    }
    await view.goTo(position);
    const { firstOpen } = await view.game.current();
    if (firstOpen) await view.select(firstOpen);
  });
}
