import type { Unfinished } from "./protocol";

/** `4:07`, or `1:04:07` from an hour on. */
export function clock(ms: number): string {
  const total = Math.floor(ms / 1000);
  const two = (n: number) => String(n).padStart(2, "0");
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(total % 60)}`;
}

/** A digit as it is written: 10 to 16 are A to G. */
export function symbol(digit: number): string {
  return digit.toString(17).toUpperCase();
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** A game's difficulty, which it need not have, and its variant. */
export function level({ difficulty, variant }: Pick<Unfinished, "difficulty" | "variant">): string {
  return capitalised(difficulty ?? "unrated") + (variant === null ? "" : ` ${variant}`);
}

export function count(n: number, noun: string): string {
  return `${n} ${noun}${n === 1 ? "" : "s"}`;
}

export function describeUnfinished(game: Unfinished): string {
  return `${game.left} left · ${clock(game.elapsedMs)} · ${game.date}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
