/** What a digit key writes. */
export type Entry = "digit" | "note" | "corner";

export function toggled(entry: Entry, mode: Entry): Entry {
  return entry === mode ? "digit" : mode;
}
