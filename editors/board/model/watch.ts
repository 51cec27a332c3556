// Watching a solve. The frames play on the board alone; the file changes once, at the end.

import { effect, signal } from "@preact/signals";
import type { Frame, TraceOptions } from "../../shared/protocol";
import { call } from "../host";
import { inTurn, play } from "./actions";
import { message, screen, snapshot } from "./store";

export interface Watch {
  method: NonNullable<TraceOptions["method"]>;
  frames: Frame[];
  truncated: boolean;
  /** How many frames have been played. */
  shown: number;
  /** The digits that those frames have left in the grid. */
  values: Map<string, number>;
}

export const watch = signal<Watch | undefined>(undefined);
export const watchPlaying = signal(false);
/** Frames a second. */
export const watchSpeed = signal(4);

export function startWatch(method: Watch["method"]): void {
  inTurn(async () => {
    const trace = await call("trace", { method, race: false });
    if (!trace) return;
    message.value = { text: trace.ok ? "" : (trace.message ?? ""), refusal: !trace.ok };
    if (!trace.ok) return;
    const { frames, truncated } = trace;
    watch.value = { method, frames, truncated, shown: 0, values: new Map() };
    watchSpeed.value = method === "logic" ? 4 : 20;
    watchPlaying.value = true;
  });
}

export function stepWatch(): void {
  watchPlaying.value = false;
  advance(1);
}

export function stopWatch(): void {
  watch.value = undefined;
  watchPlaying.value = false;
}

function advance(by: number): void {
  const now = watch.value;
  if (!now) return;
  if (now.shown === now.frames.length) {
    play({ move: "solve" });
    watchPlaying.value = false;
    return inTurn(stopWatch);
  }
  const frames = now.frames.slice(now.shown, now.shown + by);
  const values = new Map(now.values);
  for (const { cell, filled, digit } of frames) {
    if (cell === null) continue;
    if (filled && digit !== null) values.set(cell, digit);
    else values.delete(cell);
  }
  watch.value = { ...now, shown: now.shown + frames.length, values };
}

const MOST_REDRAWS_A_SECOND = 20;

effect(() => {
  if (!watchPlaying.value || !snapshot.value?.visible || screen.value) return undefined;
  const redraws = Math.min(watchSpeed.value, MOST_REDRAWS_A_SECOND);
  const timer = setInterval(advance, 1000 / redraws, Math.round(watchSpeed.value / redraws));
  return () => clearInterval(timer);
});
