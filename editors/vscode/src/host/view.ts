import type { Finished, Move, Outcome, Position } from "../shared/protocol";
import type { Game } from "./game";

/** A game on screen, as text or as a board. Commands act on the view that has the focus. */
export interface View {
  readonly game: Game;
  /** The names of the selected cells. */
  selection(): Promise<string[]>;
  select(cell: string): Promise<void>;
  /** Turns to the puzzle at a position. */
  goTo(position: Position): Promise<void>;
  /** Shows what the server said, to a move if it was one. */
  report(outcome: Outcome, move?: Move): void;
  announce(finished: Finished): void;
}

/** Makes a move in its turn, and shows the answer. A function can choose the move at that time. */
export function play(view: View, choice: Move | (() => Promise<Move>)): Promise<void> {
  return view.game.queue.run(async () => {
    const move = typeof choice === "function" ? await choice() : choice;
    const answer = await view.game.play(move);
    if (!answer) return;
    const { cells } = await view.game.current();
    // A new puzzle takes the cursor, so that the next key plays.
    const next = answer.ok && replacesPuzzle(move) ? cells[0]?.name : answer.next;
    if (next) await view.select(next);
    view.report(answer, move);
  });
}

export function replacesPuzzle({ move }: Move): boolean {
  return ["new", "blank", "zen", "restore", "challenge"].includes(move);
}
