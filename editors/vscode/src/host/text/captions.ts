import { cellNamed } from "../../../../shared/cells";
import type { Drawing } from "../../../../shared/hint";
import type { Candidate, State } from "../../../../shared/protocol";
import { symbol } from "../../../../shared/words";

/**
 * What to write after each line of the grid for a hint, since the text may not show the candidates:
 * a chain's numbered links from the row they start on, then what the step concludes.
 */
export function hintCaptions(state: State, hint: Drawing): Map<number, string> {
  const captions = new Map<number, string>();
  const add = (at: Candidate | undefined, text: string) => {
    const line = cellNamed(state, at?.cell)?.range?.start.line;
    if (line === undefined) return;
    const before = captions.get(line);
    captions.set(line, before === undefined ? text : `${before} · ${text}`);
  };
  hint.links.forEach(({ from, to, strong }, index) => {
    const number = hint.links.length > 1 ? `${index + 1}. ` : "";
    add(from[0], `${number}${node(from)} ${strong ? "══▶" : "╌╌▶"} ${node(to)}`);
  });
  for (const placed of hint.placements) add(placed, `${placed.cell} = ${symbol(placed.digit)}`);
  for (const [first, digits] of byCell(hint.eliminations)) {
    add(first, `${first.cell} ≠ ${digits.map(symbol).join(",")}`);
  }
  return captions;
}

/** `(5)r1c2`, or `(5)r1c2,r1c3` for a group. */
function node(candidates: Candidate[]): string {
  const digits = new Set(candidates.map(({ digit }) => symbol(digit)));
  const cells = new Set(candidates.map(({ cell }) => cell));
  return `(${[...digits].join("")})${[...cells].join(",")}`;
}

function byCell(candidates: Candidate[]): [Candidate, number[]][] {
  const cells = new Map<string, [Candidate, number[]]>();
  for (const candidate of candidates) {
    const entry = cells.get(candidate.cell) ?? [candidate, []];
    entry[1].push(candidate.digit);
    cells.set(candidate.cell, entry);
  }
  return [...cells.values()];
}
