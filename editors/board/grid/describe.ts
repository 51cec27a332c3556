import type { Cell, Flag } from "../../shared/protocol";
import { symbol } from "../../shared/words";

/** A cell in words, for a screen reader. `candidates` are those shown in place of notes. */
export function describeCell(
  cell: Cell,
  candidates: number[] = [],
  colours: string[] = [],
): string {
  const list = (label: string, digits: number[]) =>
    digits.length > 0 ? [`${label} ${digits.map(symbol).join(" ")}`] : [];
  return [
    `Row ${cell.row + 1} column ${cell.column + 1}`,
    cell.value === null ? "empty" : symbol(cell.value),
    ...(candidates.length > 0 ? list("candidates", candidates) : list("notes", cell.notes)),
    ...list("corner marks", cell.corner),
    ...cell.flags.map((flag) => FLAGS[flag]),
    ...colours,
  ].join(", ");
}

const FLAGS: Record<Flag, string> = {
  given: "given",
  conflict: "in conflict",
  "given-changed": "differs from its given",
  right: "right",
  wrong: "wrong",
  "wrong-notes": "notes lack the true digit",
  redundant: "redundant clue",
  ambiguous: "solutions differ here",
};
