import * as vscode from "vscode";
import { toggled, type Entry } from "../shared/entry";
import type { Move } from "../shared/protocol";
import { askPlayer, showHistory } from "./history";
import { showError } from "./notify";
import { activeOrNew, switchView } from "./opening";
import { pick, pickPractice, pickPuzzle } from "./pickers";
import type { Session } from "./session";
import { changeSetting, setting } from "./settings";
import * as sharing from "./sharing";
import { keyActions } from "./text/keys";
import { TextView } from "./text/view";
import { play, type View } from "./view";

/** Registers every `sudoku.*` command. One that fails says why. */
export function registerCommands(session: Session): vscode.Disposable {
  const commands: Commands = {
    ...startCommands(session),
    ...gameCommands(session),
    board: () => switchView(session, "board"),
    text: () => switchView(session, "text"),
    menu: () => vscode.commands.executeCommand("workbench.action.quickOpen", ">Sudoku: "),
    togglePlayKeys: () => changeSetting("playKeys", !setting("playKeys")),
    setPlayer: () => askPlayer(session.server),
    restartServer: () => session.server.restart(),
  };
  // VS Code holds back the first use of each command, which lets later keys overtake it. So all
  // the play keys are bound to one command, whose argument says what to do.
  const keys: Commands = { ...commands, ...keyActions(session) };
  commands.key = ([name, ...args]: [string, ...never[]]) => keys[name]?.(...args);

  const registrations = Object.entries(commands).map(([name, command]) =>
    vscode.commands.registerCommand(`sudoku.${name}`, async (...args: never[]) => {
      try {
        await command(...args);
      } catch (error) {
        showError(error);
      }
    }),
  );
  return vscode.Disposable.from(...registrations);
}

type Commands = Record<string, (...args: never[]) => unknown>;

/** Moves that need nothing but the puzzle, each a command of the same name. */
const PLAIN_MOVES = [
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
];

/** The commands that start a game, which also work with no file open. */
function startCommands(session: Session): Commands {
  const catalog = () => session.server.request("sudoku/catalog", {});
  const start = async (move: Move | undefined) => move && play(await activeOrNew(session), move);
  return {
    // A key binding may name the difficulty, or give all the fields of the move.
    new: async (choice?: string | Partial<Move>) => {
      if (typeof choice === "string") return start({ move: "new", difficulty: choice });
      if (choice && !(choice instanceof vscode.Uri)) return start({ ...choice, move: "new" });
      return start(await pickPuzzle(await catalog()));
    },
    daily: () => start({ move: "new", daily: true }),
    blank: () => start({ move: "blank" }),
    zen: () => start({ move: "zen" }),
    practice: async () => start(await pickPractice(await catalog())),
    stats: async () => start(await showHistory(session.server)),
    openChallenge: async () => {
      const prompt = "Paste the code that your friend sent";
      const code = (await vscode.window.showInputBox({ title: "Challenge", prompt }))?.trim();
      return start(code ? { move: "challenge", code } : undefined);
    },
  };
}

/** The commands that act on the game with the focus. */
function gameCommands(session: Session): Commands {
  const view = (): View => {
    if (session.active) return session.active;
    throw new Error("No sudoku has the focus. Open a .sudoku file, or run Sudoku: New Puzzle.");
  };
  const formats = async () => (await session.server.request("sudoku/catalog", {})).formats;
  const toggle = (mode: Entry) =>
    view().game.queue.run(() => (session.entry = toggled(session.entry, mode)));
  return {
    ...Object.fromEntries(PLAIN_MOVES.map((move) => [move, () => play(view(), { move })])),
    move: (move: Move, target?: View) => play(target ?? view(), move),
    hint: (stage?: unknown) =>
      play(view(), {
        move: "hint",
        stage: typeof stage === "string" ? (stage as never) : undefined,
      }),
    hintFill: () => play(view(), { move: "hint", stage: "fill" }),
    steps: () => chooseStep(view()),
    checkCell: () => playOnCell(view(), "check"),
    reveal: () => playOnCell(view(), "reveal"),
    revealDigit: () => revealDigit(view()),
    pause: () => togglePause(view()),
    toggleNotes: () => toggle("note"),
    toggleCorner: () => toggle("corner"),
    undo: () => inTurn(view(), "undo"),
    redo: () => inTurn(view(), "redo"),
    nextPuzzle: () => turnTo(view(), "next"),
    previousPuzzle: () => turnTo(view(), "previous"),
    copyChallenge: () => sharing.copyChallenge(view()),
    copyAs: async () => sharing.copyAs(view(), await formats()),
    export: async () => sharing.exportFile(view(), await formats()),
    print: async () => sharing.print(view(), await formats()),
  };
}

function playOnCell(view: View, move: string): Promise<void> {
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
    remaining.map((left, i) => ({ label: `${i + 1}`, description: `${left} left`, value: i + 1 })),
  );
  if (digit !== undefined) await play(view, { move: "reveal", digit });
}

function togglePause(view: View): Promise<void> {
  return play(view, async () => {
    const { status } = await view.game.current();
    return { move: status === "paused" ? "resume" : "pause" };
  });
}

async function chooseStep(view: View): Promise<void> {
  const found = await view.game.queue.run(() => view.game.ask("sudoku/steps", {}, true));
  if (!found) return;
  if (found.steps.length === 0) return view.report(found);
  const step = await pick(
    "Steps open now, cheapest first",
    found.steps.map(({ name, text }, value) => ({ label: name, description: text, value })),
  );
  if (step !== undefined) await play(view, { move: "hint", stage: "explain", step });
}

async function inTurn(view: View, command: string): Promise<void> {
  if (view instanceof TextView) return view.native(command);
  await view.game.queue.run(() => vscode.commands.executeCommand(command));
}

function turnTo(view: View, direction: "next" | "previous"): Promise<void> {
  return view.game.queue.run(async () => {
    const position = (await view.game.current()).puzzle?.[direction];
    if (position) await view.goTo(position);
    else view.report({ ok: false, message: `There is no ${direction} puzzle in this file.` });
  });
}
