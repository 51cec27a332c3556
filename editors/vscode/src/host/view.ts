import type * as vscode from "vscode";
import type { Outcome } from "../../../shared/bridge";
import type { Answer, Finished, Move, Position } from "../../../shared/protocol";
import type { Game } from "./game";

/** A game on screen, as text or as a board. Every command acts on one view. */
export interface View {
  readonly game: Game;
  readonly column: vscode.ViewColumn | undefined;
  /** The selected cells as they are shown now. */
  readonly selected: string[];
  /** Waits until the keys pressed so far have been played. */
  keysPlayed(): Promise<void>;
  /** The names of the selected cells. */
  selection(): Promise<string[]>;
  select(cell: string): Promise<void>;
  /** Turns to the puzzle at a position, and brings all of it into sight. */
  goTo(position: Position): Promise<void>;
  /** VS Code's own undo or redo, on this view's document. */
  travel(command: "undo" | "redo"): Promise<void>;
  /** Shows what the server said, to a move if it was one. */
  report(outcome: Outcome | Answer, move?: Move): void;
  announce(finished: Finished): void;
}

export function needed(view: View | undefined): View {
  if (view) return view;
  throw new Error("No sudoku has the focus. Open a .sudoku file, or run Sudoku: New Puzzle.");
}

/** Undo or redo. In a shared grid they are moves, so that they leave the others' digits alone. */
export async function travel(view: View, move: "undo" | "redo"): Promise<void> {
  if (!view.game.state?.moves.includes(move)) return view.travel(move);
  await view.keysPlayed();
  await play(view, { move });
}

/**
 * Makes a move in its turn, and shows the answer. A function can choose the move at that time.
 * Gives nothing if the move was cancelled.
 */
export function play(view: View, choice: Move | (() => Promise<Move>)) {
  const { game } = view;
  return game.queue.run(async (): Promise<Answer | undefined> => {
    const move = typeof choice === "function" ? await choice() : choice;
    const answer = await game.play(move);
    if (!answer) return undefined;
    if (answer.replaced) game.entry = "digit";
    if (answer.position) await view.goTo(answer.position);
    await game.current();
    // The protocol leaves the selection where it is after Delete.
    if (answer.next && move.move !== "erase") await view.select(answer.next);
    view.report(answer, move);
    return answer;
  });
}
