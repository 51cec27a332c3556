import type { Move } from "./protocol";

/** What a digit key writes. */
export type Entry = "digit" | "note" | "corner";

/** The move that a digit key makes. Zero blanks the cell. */
export function digitMove(entry: Entry, digit: number): Move {
  if (digit === 0) return { move: "erase" };
  if (entry === "digit") return { move: "place", digit };
  return { move: "note", digit, corner: entry === "corner" };
}

export function toggled(entry: Entry, mode: Entry): Entry {
  return entry === mode ? "digit" : mode;
}
