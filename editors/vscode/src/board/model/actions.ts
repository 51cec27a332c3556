// What the player's keys and clicks do. Each waits its turn, since it acts on the selection and
// the mode that the one before it leaves.

import type { BoardCommand } from "../../shared/bridge";
import { cellNamed, isMarked, neighbour, type Direction } from "../../shared/cells";
import { digitMove, toggled, type Entry } from "../../shared/entry";
import type { Answer, Move } from "../../shared/protocol";
import { Queue } from "../../shared/queue";
import { messageOf } from "../../shared/words";
import { describeCell } from "../grid/describe";
import { call } from "../host";
import { playEffect } from "../sound";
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
    if (next) choose(next.name, extend ? "add" : "only");
  });
}

/** A digit, or zero for a blank, in the mode that is on unless `as` names another. */
export function enter(digit: number, as?: Entry): void {
  void call("interrupt");
  inTurn(async () => {
    const cells = store.targets();
    if (paint.painting.value) return paint.apply(cells, digit === 0 ? undefined : digit);
    const entry = as ?? store.snapshot.value?.entry ?? "digit";
    const move = digitMove(entry === "digit" && cells.length > 1 ? "note" : entry, digit);
    if (move.move !== "note") store.popupOpen.value = false;
    await send(onCells(move, cells));
  });
}

export function erase(): void {
  void call("interrupt");
  inTurn(async () => {
    store.popupOpen.value = false;
    if (paint.painting.value) return paint.wipe(store.targets());
    await send(onCells({ move: "erase" }, store.targets()), false);
  });
}

export function commit(): void {
  inTurn(async () => {
    if (paint.painting.value) return paint.apply(store.targets());
    await send({ move: "commit", cell: store.cursor.value?.name });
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
export function hint(fields: Pick<Move, "stage" | "step"> = {}): void {
  inTurn(() => void send({ move: "hint", ...fields }).catch(showError));
}

export function listSteps(): void {
  inTurn(() => {
    call("steps").then(
      (found) => (store.steps.value = found?.length ? found : undefined),
      showError,
    );
  });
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
export async function send(move: Move, advance = true): Promise<Answer | undefined> {
  const answer = await call("move", move);
  if (!answer) return undefined;
  const cell = cellNamed(store.game(), move.cell);
  if (cell && answer.ok) store.announcement.value = describeCell(cell);
  const faulty = move.move === "place" && cell?.flags.includes("conflict");
  playEffect(!answer.ok || faulty ? "refusal" : move.move, move.digit);
  if (advance && answer.next !== null) choose(answer.next, "only");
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

function onCells(move: Move, cells: string[]): Move {
  return cells.length === 1 ? { ...move, cell: cells[0] } : { ...move, cells };
}
