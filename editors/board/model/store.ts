// What the page knows. The game itself comes whole from the server, in `snapshot`.

import { computed, signal } from "@preact/signals";
import type { Message, Options, Screen, Snapshot } from "../../shared/bridge";
import { cellNamed, digitsOf } from "../../shared/cells";
import { isDigitLetter } from "../../shared/keys";
import type { Catalog, MoveName, State, Steps } from "../../shared/protocol";

export const snapshot = signal<(Snapshot & { receivedAt: number }) | undefined>(undefined);
export const catalog = signal<Catalog | undefined>(undefined);
/** Why there is no game to show. */
export const failure = signal<string | undefined>(undefined);

/** The screens that the player has gone through, away from the game. The last is on show. */
export const trail = signal<Screen[]>([]);
export const dialog = signal<"options" | "more" | "keys" | undefined>(undefined);
/** The player has closed the screen that ends a game, to look at the grid. */
export const endingClosed = signal(false);
export const askName = signal(false);

/** The names of the selected cells. The last has the cursor. */
export const selected = signal<string[]>([]);
export const popupOpen = signal(false);
export const steps = signal<Steps | undefined>(undefined);
export const message = signal<Message>({ text: "", refusal: false });
/** For screen readers alone. */
export const announcement = signal("");

export const cursor = computed(() => {
  const state = snapshot.value?.state;
  return state && (cellNamed(state, selected.value.at(-1)) ?? state.cells[0]);
});

/** What is on show in place of the game, if anything. */
export const screen = computed(
  () => trail.value.at(-1) ?? (snapshot.value?.state.empty ? START : undefined),
);

export const START: Screen = { name: "start" };

export function visit(next: Screen): void {
  trail.value = [...trail.value, next];
}

/** Goes on to a screen from which Back skips this one. */
export function turnTo(next: Screen): void {
  trail.value = [...trail.value.slice(0, -1), next];
}

export function goBack(): void {
  trail.value = trail.value.slice(0, -1);
}

/** Colours stand for the digits. Zen mode is played that way. There are nine. */
export const inColour = computed(() => {
  const state = snapshot.value?.state;
  return (option("board.colourMode") || state?.status === "zen") && (state?.size ?? 0) <= 9;
});

/** What hides the grid, if anything. */
export const veil = computed(() => {
  const state = snapshot.value?.state;
  if (state?.room?.started === false) return "lobby";
  if (state?.status === "paused") return "paused";
  if (endingClosed.value) return undefined;
  if (state?.result) return "won";
  return state?.fullButWrong ? "wrong" : undefined;
});

/** Not even the clues may be seen. */
export function isHidden(): boolean {
  return veil.value === "paused" || veil.value === "lobby";
}

/** The game. Nothing that asks is drawn, or can be clicked, before there is one. */
export function game(): State {
  if (!snapshot.value) throw new Error("The game has not loaded yet.");
  return snapshot.value.state;
}

/** Whether a move applies now. Only those that do have a button. */
export function allows(move: MoveName): boolean {
  return game().moves.includes(move);
}

export function option(name: keyof Options): boolean {
  return snapshot.value?.options[name] ?? false;
}

/** Whether open cells without notes show what is still possible. */
export function showsCandidates(): boolean {
  return option("board.autoCandidates") || inColour.value;
}

/** A letter's key as a button names it, unless the letter is a digit of this grid. */
export function letterKey(letter: string): string | undefined {
  return isDigitLetter(letter, snapshot.value?.state.size ?? 0) ? undefined : letter;
}

export function digits(): number[] {
  return digitsOf(game());
}

/** The selected cells, or the one with the cursor before any is chosen. */
export function targets(): string[] {
  if (selected.value.length > 0) return selected.value;
  return cursor.value ? [cursor.value.name] : [];
}
