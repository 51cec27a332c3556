// What to draw of a hint, in the text and on the board alike.

import type { Hint, Mark, Part } from "./protocol";

export type Walk = Hint["walks"][number];

/** The ways through a hint's parts, in the order of their buttons. */
export const WALKS: Record<Walk, { label: string; key: string }> = {
  back: { label: "Back", key: "k" },
  next: { label: "Next", key: "j" },
  into: { label: "Look inside", key: "i" },
  out: { label: "Come out", key: "u" },
};

/** A part, or the whole of a step. */
export type Drawing = Omit<Part, "depth">;

export function onShow(hint: Hint): Drawing {
  return hint.parts[hint.part ?? -1] ?? hint;
}

/** The parts that the one on show builds on, which are drawn faintly. */
export function earlierParts(hint: Hint): Drawing[] {
  return hint.earlier.flatMap((index) => hint.parts[index] ?? []);
}

export const SET_COLOURS = 5;

/** The name of a mark's colour: that of its set if it is in one, else that of its role. */
export function swatch({ role, set }: Pick<Mark, "role" | "set">): string {
  return set === null ? role : `set${set % SET_COLOURS}`;
}

/** The colour of the set that a cell is in, if any. */
export function setSwatch(hint: Hint, cell: string): string | undefined {
  const entry = hint.legend.find(({ set, cells }) => set !== null && cells.includes(cell));
  return entry && swatch(entry);
}
