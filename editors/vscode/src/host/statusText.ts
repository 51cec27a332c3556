import type { Entry } from "../shared/entry";
import type { State } from "../shared/protocol";
import { clock, hasClock, kind } from "../shared/words";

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
    kind(state),
    hasClock(state) && options.showTimer && clock(options.elapsedMs),
    state.beatMs !== null && `beat ${clock(state.beatMs)}`,
    progress(state),
    { digit: false, note: "Notes", corner: "Corner marks" }[options.entry],
    !options.playKeys && "Play keys off",
  ];
  return parts.filter((part) => typeof part === "string").join(" · ");
}

function progress(state: State): string {
  if (state.setting) return state.setting.summary;
  if (state.status === "invalid") return "Not playable";
  if (state.status === "paused") return "Paused";
  if (state.status === "solved") return "Solved";
  return `${state.left} left`;
}
