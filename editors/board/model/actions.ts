// What the player's keys and clicks do. Each waits its turn, since it acts on the selection and
// the mode that the one before it leaves.

import type { BoardCommand } from "../../shared/bridge";
import { cellNamed, isMarked, neighbour, type Direction } from "../../shared/cells";
import { toggled, type Entry } from "../../shared/entry";
import type { Walk } from "../../shared/hint";
import type { Answer, Cell, Move } from "../../shared/protocol";
import { Queue } from "../../shared/queue";
import { messageOf } from "../../shared/words";
import { describeCell } from "../grid/describe";
import { call } from "../host";
import { playEffect, type Effect } from "../sound";
import * as paint from "./paint";
import * as store from "./store";

/** Runs a task after those before it, and shows why if it fails. */
export function inTurn(task: () => unknown): void {
  queue.run(task).catch(showError);
}

export function showError(error: unknown): void {
  store.message.value = { text: messageOf(error), refusal: true };
}

export function play(move: Move): void {
  inTurn(() => send(move));
}

/** Starts another puzzle. In a collection it is added to the others. */
export function start(move: Move): void {
  play({ ...move, add: true });
}

export function playOnSelection(move: Move): void {
  inTurn(() => send({ ...move, cells: store.targets() }));
}

export function run(command: BoardCommand): void {
  inTurn(() => call("run", command));
}

/** `only` selects one cell, `add` adds one, and `toggle` adds or drops one. */
export function select(cell: string, how: "only" | "add" | "toggle" = "only"): void {
  inTurn(() => choose(cell, how));
}

export function arrow(direction: Direction, extend: boolean): void {
  inTurn(() => {
    const from = store.cursor.value;
    const next = from && neighbour(store.game(), from, direction);
    if (!next) return;
    // A step back the way that the selection came shrinks it.
    const back = extend && store.targets().at(-2) === next.name;
    if (back) choose(from.name, "toggle");
    else choose(next.name, extend ? "add" : "only");
  });
}

/** A digit, or zero for a blank, in the mode that is on unless `as` names another. */
export function enter(digit: number, as?: Entry): void {
  void call("interrupt");
  inTurn(async () => {
    const cells = store.targets();
    if (paint.painting.value) return paint.apply(cells, digit === 0 ? undefined : digit);
    const pen = as ?? store.snapshot.value?.entry ?? "digit";
    if (pen === "digit" || digit === 0) store.popupOpen.value = false;
    await send({ move: "type", digit, pen, cells });
  });
}

/** A click on a candidate: with notes on it strikes the candidate out, and else enters it. */
export function pickCandidate(digit: number): void {
  if (store.snapshot.value?.entry === "note") playOnSelection({ move: "strike", digit });
  else enter(digit);
}

export function erase(move: "erase" | "backspace" = "erase"): void {
  void call("interrupt");
  inTurn(async () => {
    store.popupOpen.value = false;
    if (paint.painting.value) return paint.wipe(store.targets());
    await send({ move, cells: store.targets() });
  });
}

export function commit(): void {
  inTurn(async () => {
    if (paint.painting.value) return paint.apply(store.targets());
    await send({ move: "commit", cells: store.targets().slice(-1) });
  });
}

export function toggleEntry(mode: Entry): void {
  inTurn(async () => {
    const entry = paint.painting.value ? "digit" : (store.snapshot.value?.entry ?? "digit");
    paint.painting.value = false;
    await call("setEntry", toggled(entry, mode));
  });
}

export function togglePainting(): void {
  inTurn(async () => {
    paint.painting.value = !paint.painting.value;
    await call("setEntry", "digit");
  });
}

export function togglePause(): void {
  inTurn(() => send({ move: store.game().status === "paused" ? "resume" : "pause" }));
}

/** The search may be long, so the player's next keys do not wait for it. */
export function hint(fields: Omit<Move, "move"> = {}): void {
  inTurn(() => void (lastHint = send({ move: "hint", ...fields }).catch(showError)));
}

let lastHint: Promise<unknown> | undefined;

/** Goes to another part of the hint on show, if there is one that way. */
export function walkHint(walk: Walk): void {
  inTurn(async () => {
    await lastHint;
    const shown = store.game().hint;
    if (shown?.walks.includes(walk)) await send({ move: "hint", walk, shown: shown.id });
  });
}

export function listSteps(): void {
  inTurn(() => {
    call("steps").then(
      (found) => (store.steps.value = found?.steps.length ? found : undefined),
      showError,
    );
  });
}

export function review(): void {
  store.visit({ name: "review", of: store.snapshot.value?.place ?? {} });
}

/** Escape: puts away one thing, the most fleeting first. */
export function dismiss(): void {
  inTurn(async () => {
    const cursor = store.cursor.value;
    if (store.popupOpen.value) store.popupOpen.value = false;
    else if (store.steps.value) store.steps.value = undefined;
    else if (isMarked(store.game())) await send({ move: "dismiss" });
    else if (paint.painting.value) paint.painting.value = false;
    else if (cursor) choose(cursor.name, "only");
  });
}

/** Makes a move now. Call it from a task that has its turn. */
export async function send(move: Move): Promise<Answer | undefined> {
  const answer = await call("move", move);
  if (!answer) return undefined;
  const cell = move.cells?.length === 1 ? cellNamed(store.game(), move.cells[0]) : undefined;
  if (cell && answer.ok) store.announcement.value = describeCell(cell);
  playEffect(answer.ok ? effectOf(move, cell) : "refusal", move.digit);
  return answer;
}

const queue = new Queue();

function choose(cell: string, how: "only" | "add" | "toggle"): void {
  const before = how === "only" ? [] : store.targets();
  const others = before.filter((name) => name !== cell);
  const drop = how === "toggle" && others.length > 0 && others.length < before.length;
  store.selected.value = drop ? others : [...others, cell];
  store.popupOpen.value = false;
}

function effectOf({ move, digit }: Move, cell: Cell | undefined): Effect | undefined {
  if (move === "erase" || move === "backspace" || digit === 0) return "erase";
  if (!["type", "commit", "strike"].includes(move)) return undefined;
  if (!cell?.value) return "note";
  return cell.flags.includes("conflict") ? "refusal" : "place";
}
