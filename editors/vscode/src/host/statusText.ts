import type { Entry } from "../../../shared/entry";
import type { State } from "../../../shared/protocol";
import { clock } from "../../../shared/words";

export interface StatusOptions {
  elapsedMs: number;
  entry: Entry;
  showTimer: boolean;
  playKeys: boolean;
}

/** The status item's text, such as `Normal · 3:07 · 41 left · Notes`. */
export function statusText(state: State, options: StatusOptions): string {
  if (state.empty) return "Sudoku: new puzzle";
  const parts = [
    state.label,
    state.timed && options.showTimer && clock(options.elapsedMs),
    state.beatMs !== null && `beat ${clock(state.beatMs)}`,
    state.summary,
    { digit: false, note: "Notes", corner: "Corner marks" }[options.entry],
    !options.playKeys && "Play keys off",
  ];
  return parts.filter((part) => typeof part === "string").join(" · ");
}
