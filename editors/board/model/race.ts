// Racing the solver. The server says in what order it fills the cells, never with what.

import { computed, effect, signal } from "@preact/signals";
import { call } from "../host";
import { inTurn } from "./actions";
import { catalog, message, screen, snapshot } from "./store";

export const race = signal<{ order: string[]; filled: number } | undefined>(undefined);
export const chosenPace = signal<string | undefined>(undefined);

export const racePace = computed(() =>
  catalog.value?.paces.find(({ id }) => id === (chosenPace.value ?? catalog.value?.defaultPace)),
);

export function startRace(): void {
  inTurn(async () => {
    const trace = await call("trace", { method: "logic", race: true, fromPosition: true });
    if (trace?.ok === false) message.value = { text: trace.message ?? "", refusal: true };
    if (!trace?.ok) return;
    const order = trace.frames.flatMap(({ cell, filled }) => (filled && cell !== null ? cell : []));
    race.value = { order, filled: 0 };
  });
}

/** The solver waits whenever the player cannot play. */
const solverRuns = computed(() => {
  const [now, shot] = [race.value, snapshot.value];
  if (!now || now.filled === now.order.length || !shot?.visible) return false;
  return !screen.value && ["ready", "playing"].includes(shot.state.status);
});

effect(() => {
  if (!solverRuns.value || !racePace.value) return undefined;
  const timer = setInterval(() => {
    race.value = race.value && { ...race.value, filled: race.value.filled + 1 };
  }, racePace.value.seconds * 1000);
  return () => clearInterval(timer);
});
