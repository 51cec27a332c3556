// Keyboard layouts: the events that their keys send.

import { ide } from "./ide.mjs";

const row = (plain, shifted) => ({ plain: [...plain], shifted: [...shifted] });

/** For each layout, the digit row from 1 to 9, and the keys that stand for N, Z, `[` and `]`. */
export const LAYOUTS = {
  US: {
    ...row("123456789", "!@#$%^&*("),
    keys: {
      n: ["n", "KeyN"],
      z: ["z", "KeyZ"],
      "[": ["[", "BracketLeft"],
      "]": ["]", "BracketRight"],
    },
  },
  French: {
    ...row("&é\"'(-è_ç", "123456789"),
    keys: { n: ["n", "KeyN"], z: ["z", "KeyW"], "[": ["[", "Digit5"], "]": ["]", "Minus"] },
  },
  // AltGr shows as no modifier on Linux, and as Ctrl+Alt on Windows.
  German: {
    ...row("123456789", '!"§$%&/()'),
    keys: {
      n: ["n", "KeyN"],
      z: ["z", "KeyY"],
      "[": ["[", "Digit8", "AltGr"],
      "]": ["]", "Digit9"],
    },
  },
  Russian: {
    ...row("123456789", '!"№;%:?*('),
    keys: {
      n: ["т", "KeyN"],
      z: ["я", "KeyZ"],
      "[": ["х", "BracketLeft"],
      "]": ["ъ", "BracketRight"],
    },
  },
};

/** The key that types a digit, with Shift if the layout needs it. */
export function digitKey({ plain }, digit) {
  return plain[digit - 1] === String(digit)
    ? [`${digit}`, `Digit${digit}`]
    : [`${digit}`, `Digit${digit}`, "Shift"];
}

/** Presses keys, each given as its character, its place and any modifier. */
export async function pressKeys(...keys) {
  const session = await ide.page.context().newCDPSession(ide.page);
  for (const [key, code, modifier] of keys) {
    const latin = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.at(-1);
    const windowsVirtualKeyCode = KEY_CODES[code] ?? latin.charCodeAt(0);
    const event = { key, code, windowsVirtualKeyCode, modifiers: MODIFIERS[modifier] ?? 0 };
    const send = (type, more) =>
      session.send("Input.dispatchKeyEvent", { ...event, type, ...more });
    if (modifier === "AltGr") {
      await Promise.all([send("rawKeyDown"), send("char", { text: key, modifiers: 0 })]);
    } else {
      await send("keyDown", { text: modifier === "Control" ? undefined : key });
    }
    await send("keyUp");
  }
  await session.detach();
}

const MODIFIERS = { Shift: 8, Control: 2, AltGr: 3 };
const KEY_CODES = { BracketLeft: 219, BracketRight: 221, Minus: 219 };
