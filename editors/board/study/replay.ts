import type { Diagram, Review } from "../../shared/protocol";

/** The board on which move `index` was made, and if `made`, that move's digit. */
export function boardAt({ board, frames, moves }: Review, index: number, made: boolean): Diagram {
  const changed = frames.slice(0, index + 1).flatMap(({ cells }) => cells);
  const latest = new Map(changed.map((cell) => [cell.name, cell]));
  const move = made ? moves[index] : undefined;
  const cells = board.cells.map((first) => {
    const cell = latest.get(first.name) ?? first;
    if (cell.name !== move?.cell) return cell;
    return { ...cell, value: move.digit, notes: [], corner: [], flags: [] };
  });
  return { ...board, cells };
}
