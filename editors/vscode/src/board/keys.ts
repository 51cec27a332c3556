import type { Direction } from "../shared/cells";
import * as act from "./model/actions";
import { nextBrush } from "./model/paint";
import { away, dialog, endingClosed, screen, snapshot, veil } from "./model/store";
import { stepWatch, stopWatch, watch, watchPlaying } from "./model/watch";

/** The board's single keys, as its help lists them. A capital is typed with Shift. */
export const SHORTCUTS: Record<string, [label: string, action: () => void]> = {
  n: ["Notes mode", () => act.toggleEntry("note")],
  m: ["Corner marks mode", () => act.toggleEntry("corner")],
  o: ["Colour cells and candidates", act.togglePainting],
  O: ["Next colour", nextBrush],
  h: ["Hint", () => act.hint()],
  H: ["Hint: fill a cell", () => act.hint({ stage: "fill" })],
  l: ["List open steps", act.listSteps],
  c: ["Check", () => act.play({ move: "check" })],
  C: ["Check the selection", () => act.playOnSelection({ move: "check" })],
  S: ["Solve", () => act.play({ move: "solve" })],
  p: ["Pause or resume", act.togglePause],
  g: ["New game", () => (away.value = "start")],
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

type Action = (() => void) | undefined;

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

function actionFor(event: KeyboardEvent): Action {
  const target = event.target instanceof Element ? event.target : document.body;
  if (!snapshot.value || dialog.value || target.closest("input, select")) return undefined;
  if (["Enter", " "].includes(event.key) && target.closest("button")) return undefined;
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) return historyKey(event);
  if (screen.value !== "game") {
    return event.key === "Escape" ? () => (away.value = undefined) : undefined;
  }
  if (watch.value) return watchKey(event);
  // Going by Shift, not by the letter's case, keeps Caps Lock from turning S into Solve.
  const key = event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
  if (veil.value && !["p", "g", "b", "[", "]", "?"].includes(key)) {
    return event.key === "Escape" ? () => (endingClosed.value = true) : undefined;
  }
  return gridKey(event) ?? SHORTCUTS[key]?.[1];
}

function historyKey({ key, shiftKey }: KeyboardEvent): Action {
  if (key.toLowerCase() === "z") return () => act.run(shiftKey ? "redo" : "undo");
  return key === "y" ? () => act.run("redo") : undefined;
}

function watchKey({ key }: KeyboardEvent): Action {
  if (key === " " || key === "p") return () => (watchPlaying.value = !watchPlaying.value);
  if (key === "ArrowRight") return stepWatch;
  return key === "Escape" ? stopWatch : undefined;
}

function gridKey({ key, code, shiftKey }: KeyboardEvent): Action {
  if (/^\d$/.test(key)) return () => act.enter(Number(key));
  const direction = ARROWS[key];
  // With Num Lock off, the numpad's keys are arrows first.
  if (direction) return () => act.arrow(direction, shiftKey);
  if (key === "Delete" || key === "Backspace") return act.erase;
  const [, place, digit] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
  if (digit)
    return () => act.enter(Number(digit), shiftKey && place === "Digit" ? "corner" : undefined);
  if (key === "." || key === " ") return () => act.enter(0);
  if (key === "Enter") return act.commit;
  return key === "Escape" ? act.dismiss : undefined;
}
