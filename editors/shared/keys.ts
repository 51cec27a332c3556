// What a key means on any keyboard layout, in the text and on the board alike.

export interface Keystroke {
  /** The character that the key types. */
  text: string;
  /** The key's name on a US keyboard, such as `Digit5` or `KeyN`, if it is known. */
  code?: string;
  shift?: boolean;
}

export type PlayKey =
  /** Zero is a blank. */
  | { digit: number; corner: boolean }
  /** A Latin letter, as a capital if Shift is down, or any other character. */
  | { character: string };

/**
 * The character decides. The key's place counts only where the character means nothing. In a grid
 * whose `size` is over 9, the first letters are digits.
 */
export function readKey({ text, code = "", shift = false }: Keystroke, size = 9): PlayKey {
  if (/^\d$/.test(text)) return { digit: Number(text), corner: false };
  // Many layouts have these on the digit row, under AltGr.
  if (text === "[" || text === "]") return { character: text };
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit && (shift ? digit !== "0" : UNSHIFTED_DIGIT.test(text))) {
    return { digit: Number(digit), corner: shift };
  }
  if (text === "." || text === " ") return { digit: 0, corner: false };
  const latin = OTHER_ALPHABET.test(text) ? (usCharacter(code) ?? text) : text;
  if (isDigitLetter(latin, size)) return { digit: parseInt(latin, 17), corner: shift };
  // Going by Shift, not by the letter's case, keeps Caps Lock from turning S into Solve.
  return { character: shift ? latin.toUpperCase() : latin.toLowerCase() };
}

export function isDigitLetter(letter: string, size: number): boolean {
  return /^[a-g]$/i.test(letter) && parseInt(letter, 17) <= size;
}

/** Whether Ctrl+Alt with this character stands for AltGr, as on Windows, and is no shortcut. */
export function isAltGrCharacter(text: string): boolean {
  return /^[^a-z\d]$/iu.test(text) && !OTHER_ALPHABET.test(text);
}

/** What the digit row types on the layouts, such as French, whose digits need Shift. */
const UNSHIFTED_DIGIT = /^[\p{L}&"'(_-]$/u;

const OTHER_ALPHABET = /^(?!\p{Script=Latin}|\p{Script=Common})\p{L}$/u;

function usCharacter(code: string): string | undefined {
  if (code.startsWith("Bracket")) return code === "BracketLeft" ? "[" : "]";
  return /^Key(.)$/.exec(code)?.[1];
}
