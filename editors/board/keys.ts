import { useLayoutEffect } from "preact/hooks";
import type { Direction } from "../shared/cells";
import { isAltGrCharacter, readKey, type PlayKey } from "../shared/keys";
import * as act from "./model/actions";
import { nextBrush } from "./model/paint";
import {
  dialog,
  endingClosed,
  game,
  goBack,
  screen,
  snapshot,
  START,
  veil,
  visit,
} from "./model/store";
import { stepWatch, stopWatch, watch, watchPlaying } from "./model/watch";

/** The board's single keys, as its help lists them. A capital is typed with Shift. */
export const SHORTCUTS: Record<string, [label: string, action: () => void]> = {
  n: ["Notes mode", () => act.toggleEntry("note")],
  m: ["Corner marks mode", () => act.toggleEntry("corner")],
  o: ["Colour cells and candidates", act.togglePainting],
  O: ["Next colour", nextBrush],
  h: ["Hint", () => act.hint()],
  H: ["Hint: fill a cell", () => act.hint({ stage: "fill" })],
  j: ["The hint's next part", () => act.walkHint("next")],
  k: ["The part before", () => act.walkHint("back")],
  i: ["Look inside a nested chain", () => act.walkHint("into")],
  u: ["Come out of it", () => act.walkHint("out")],
  l: ["List open steps", act.listSteps],
  c: ["Check", () => act.play({ move: "check" })],
  C: ["Check the selection", () => act.playOnSelection({ move: "check" })],
  v: ["Check, also where C is a digit", () => act.play({ move: "check" })],
  V: ["Check the selection, likewise", () => act.playOnSelection({ move: "check" })],
  S: ["Solve", () => act.play({ move: "solve" })],
  p: ["Pause or resume", act.togglePause],
  g: ["New game", () => visit(START)],
  b: ["Show the text", () => act.run("text")],
  "[": ["Previous puzzle", () => act.run("previousPuzzle")],
  "]": ["Next puzzle", () => act.run("nextPuzzle")],
  "?": ["These keys", () => (dialog.value = "keys")],
};

export function onKeyDown(event: KeyboardEvent): void {
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  // VS Code listens on the window, and would act on the key as well.
  event.stopPropagation();
  action();
}

export type Action = (() => void) | undefined;

/** What a key does on a screen other than the game's. `name` is as in `KeyboardEvent.key`. */
export type ScreenKeys = (name: string, key: PlayKey) => Action;

/** Gives the keys to a screen for as long as it is on show. */
export function useKeys(keys: ScreenKeys): void {
  useLayoutEffect(() => {
    screenKeys = keys;
    return () => (screenKeys = undefined);
  });
}

let screenKeys: ScreenKeys | undefined;

export const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

function actionFor(event: KeyboardEvent): Action {
  const target = event.target instanceof Element ? event.target : document.body;
  if (!snapshot.value || dialog.value || isForField(event)) return undefined;
  if (["Enter", " "].includes(event.key) && target.closest("button, summary")) return undefined;
  const altGr = event.ctrlKey && event.altKey && isAltGrCharacter(event.key);
  // Option types the brackets on many of Apple's layouts.
  if (!altGr && event.altKey && !"[]".includes(event.key)) return undefined;
  const playing = !screen.value && !veil.value && !watch.value;
  const stroke = { text: event.key, code: event.code, shift: event.shiftKey };
  const key = readKey(stroke, playing ? game().size : undefined);
  const character = "character" in key ? key.character : "";
  if (!altGr && (event.ctrlKey || event.metaKey)) return HISTORY_KEYS[character];
  if (screen.value) return event.key === "Escape" ? goBack : screenKeys?.(event.key, key);
  if (watch.value) return watchKey(event.key, character);
  if (veil.value && !["p", "g", "b", "[", "]", "?"].includes(character)) {
    return event.key === "Escape" ? () => (endingClosed.value = true) : undefined;
  }
  if ("digit" in key) return () => act.enter(key.digit, key.corner ? "corner" : undefined);
  // A character typed with AltGr must not reach VS Code as one of its Ctrl+Alt keys.
  return gridKey(event) ?? SHORTCUTS[character]?.[1] ?? (altGr ? () => undefined : undefined);
}

function isForField({ target }: Event): boolean {
  return target instanceof Element && target.closest("input[type=text], select, dialog") !== null;
}

const HISTORY_KEYS: Partial<Record<string, Action>> = {
  z: () => act.run("undo"),
  Z: () => act.run("redo"),
  y: () => act.run("redo"),
};

function watchKey(key: string, character: string): Action {
  if (key === " " || character === "p") return () => (watchPlaying.value = !watchPlaying.value);
  if (key === "ArrowRight") return stepWatch;
  return key === "Escape" ? stopWatch : undefined;
}

function gridKey({ key, code, shiftKey }: KeyboardEvent): Action {
  const direction = ARROWS[key];
  // With Num Lock off, the numpad's keys are arrows first.
  if (direction) return () => act.arrow(direction, shiftKey);
  if (key === "Delete") return () => act.erase();
  if (key === "Backspace") return () => act.erase("backspace");
  const digit = /^Numpad(\d)$/.exec(code)?.[1];
  if (digit) return () => act.enter(Number(digit));
  if (key === "Enter") return act.commit;
  return key === "Escape" ? act.dismiss : undefined;
}

/** A pasted puzzle, link or challenge code opens where it overwrites nothing in sight. */
export function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!snapshot.value || isForField(event) || text.trim() === "") return;
  event.preventDefault();
  const blank = game().cells.every(({ value }) => value === null);
  if (screen.value ? screen.value.name === "start" : blank) act.start({ move: "open", text });
  else act.showError("To open a pasted puzzle, go to New game and paste it there.");
}
