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

export const ALL_WALKS = Object.keys(WALKS) as Walk[];

/** A part, or the whole of a step. */
export type Drawing = Pick<
  Part,
  "text" | "houses" | "cells" | "marks" | "links" | "placements" | "eliminations"
>;

export function onShow(hint: Hint): Drawing {
  return hint.parts[hint.part ?? -1] ?? hint;
}

/** The parts that the one on show builds on, which are drawn faintly. */
export function earlierParts(hint: Hint): Drawing[] {
  return hint.earlier.flatMap((index) => hint.parts[index] ?? []);
}

/** For a hint that is in no document: the same hint after `walk`, if that leads anywhere. */
export function walked(hint: Hint, walk: Walk): Hint | undefined {
  const part = destination(hint, hint.part, walk);
  if (part === undefined) return undefined;
  const { heading = hint.name, earlier = [] } = hint.parts[part ?? -1] ?? {};
  const walks = ALL_WALKS.filter((way) => destination(hint, part, way) !== undefined);
  return { ...hint, part, heading, earlier, walks };
}

/** Null is the whole step, which comes before the first part. */
function destination({ parts }: Hint, from: number | null, walk: Walk): number | null | undefined {
  if (from === null) return walk === "next" && parts.length > 1 ? 0 : undefined;
  return from === 0 && walk === "back" ? null : (parts[from]?.[walk] ?? undefined);
}

const SET_COLOURS = 5;

/** The name of a mark's colour: that of its set if it is in one, else that of its role. */
export function swatch({ role, set }: Pick<Mark, "role" | "set">): string {
  return set === null ? role : `set${set % SET_COLOURS}`;
}

/** The colour of the set that a cell is in, if any. */
export function setSwatch(hint: Hint, cell: string): string | undefined {
  const entry = hint.legend.find(({ set, cells }) => set !== null && cells.includes(cell));
  return entry && swatch(entry);
}
