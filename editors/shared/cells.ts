import type { Cell, Diagram, Position, State } from "./protocol";

export type Direction = "up" | "down" | "left" | "right";

export function cellNamed({ cells }: Diagram, name: string | undefined): Cell | undefined {
  return cells.find((cell) => cell.name === name);
}

export function digitsOf({ size }: Diagram): number[] {
  return Array.from({ length: size }, (_, index) => index + 1);
}

/** The cell that a text cursor is on. */
export function cellAt(state: State, { line, character }: Position): Cell | undefined {
  // An area ends where the next begins, so the last match settles a shared edge.
  return state.cells.findLast(
    ({ area }) =>
      area?.start.line === line &&
      area.start.character <= character &&
      character <= area.end.character,
  );
}

/** The adjacent cell, unless that is over the edge. */
export function neighbour({ cells }: Diagram, from: Cell, direction: Direction): Cell | undefined {
  const [down, right] = STEPS[direction];
  return cells.find((c) => c.row === from.row + down && c.column === from.column + right);
}

/** The names of the cells in the houses that a hint points to. */
export function hintedHouses(diagram: Diagram, { houses }: { houses: string[] }): Set<string> {
  return new Set(diagram.houses.filter((h) => houses.includes(h.name)).flatMap((h) => h.cells));
}

/** Whether a hint or the marks of a check are showing. */
export function isMarked({ hint, cells }: State): boolean {
  const checked = ["right", "wrong", "wrong-notes"];
  return hint !== null || cells.some(({ flags }) => flags.some((flag) => checked.includes(flag)));
}

/** Differs between puzzles, and stays the same while one is played. */
export function identity({ puzzle, cells, rules }: State): string {
  const givens = cells.filter(({ flags }) => flags.includes("given"));
  return JSON.stringify([
    puzzle?.index,
    cells.length,
    givens.map(({ name }) => name),
    rules.map(({ text, cells }) => [text, cells]),
  ]);
}

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const;
