// The player's own colours on cells and candidates, for following a chain. They are scratch
// work, so they stay on the board and out of the file.

import { signal } from "@preact/signals";

export const BRUSHES = ["blue", "orange", "green", "pink", "yellow", "violet"] as const;

export type Brush = (typeof BRUSHES)[number];

export const painting = signal(false);
export const brush = signal<Brush>("blue");

export function colourOf(cell: string, digit?: number): Brush | undefined {
  return colours.value.get(key(cell, digit));
}

/** Colours the cells, or a candidate in each; clears them if all have this colour already. */
export function apply(cells: string[], digit?: number): void {
  const clearing = cells.every((cell) => colourOf(cell, digit) === brush.value);
  const next = new Map(colours.value);
  for (const cell of cells) {
    if (clearing) next.delete(key(cell, digit));
    else next.set(key(cell, digit), brush.value);
  }
  colours.value = next;
}

/** Clears the cells and their candidates. */
export function wipe(cells: string[]): void {
  const kept = [...colours.value].filter(([at]) => !cells.some((cell) => at.startsWith(key(cell))));
  colours.value = new Map(kept);
}

export function wipeAll(): void {
  colours.value = new Map();
}

export function nextBrush(): void {
  brush.value = BRUSHES[BRUSHES.indexOf(brush.value) + 1] ?? BRUSHES[0];
}

const colours = signal(new Map<string, Brush>());

function key(cell: string, digit?: number): string {
  return `${cell}:${digit ?? ""}`;
}
