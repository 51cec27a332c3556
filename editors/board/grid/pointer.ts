// The mouse, a pen or a finger on the grid: a press selects, a drag selects more, and a click acts.

import { cellNamed } from "../../shared/cells";
import * as act from "../model/actions";
import * as paint from "../model/paint";
import * as store from "../model/store";
import { watch } from "../model/watch";

export function onPointerDown(event: PointerEvent): void {
  const at = under(event);
  if (!at || event.button !== 0 || watch.value) return;
  const extending = event.shiftKey || event.ctrlKey || event.metaKey;
  // Under a finger, or among tiles that fill the cell, the first click only selects.
  const blunt = event.pointerType === "touch" || (store.inColour.value && !paint.painting.value);
  const aimed = !blunt || store.cursor.value?.name === at.cell;
  const digit = aimed ? at.digit : undefined;
  press = { cell: at.cell, point: event, digit, aimed, isClick: !extending };
  act.select(at.cell, extending ? "toggle" : "only");
}

export function onPointerMove(event: PointerEvent): void {
  if (event.buttons === 0) press = undefined;
  if (!press) return;
  for (const point of path(press.point, event)) {
    const cell = under(point)?.cell;
    if (cell === undefined || cell === press.cell || isInCorner(point, cell)) continue;
    press = { ...press, cell, isClick: false };
    act.select(cell, "add");
  }
  press.point = event;
}

export function onPointerUp(): void {
  const ended = press;
  press = undefined;
  if (ended?.isClick) click(ended);
}

type Point = Pick<PointerEvent, "clientX" | "clientY">;

interface Press {
  cell: string;
  point: Point;
  /** The candidate under the pointer. */
  digit: number | undefined;
  aimed: boolean;
  isClick: boolean;
}

let press: Press | undefined;

function click({ cell: name, digit, aimed }: Press): void {
  if (paint.painting.value) return act.inTurn(() => paint.apply([name], digit));
  if (digit !== undefined && store.showsCandidates() && !store.game().hint)
    return act.pickCandidate(digit);
  const cell = cellNamed(store.game(), name);
  if (!cell || cell.flags.includes("given")) return;
  if (store.inColour.value && cell.value !== null) return aimed ? act.erase() : undefined;
  act.inTurn(() => (store.popupOpen.value = store.option("board.popupPad")));
}

/** Points along a move, closer than any cell is wide, since a fast pointer reports only a few. */
function path(from: Point, to: Point): Point[] {
  const [across, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
  const steps = Math.ceil(Math.hypot(across, down) / PATH_STEP_PX);
  return Array.from({ length: steps }, (_, step) => ({
    clientX: from.clientX + (across * (step + 1)) / steps,
    clientY: from.clientY + (down * (step + 1)) / steps,
  }));
}

const PATH_STEP_PX = 6;

/** A diagonal drag, as for a line, brushes the corners of cells that it does not mean. */
function isInCorner({ clientX, clientY }: Point, cell: string): boolean {
  const box = document.getElementById(cell)?.getBoundingClientRect();
  if (!box) return false;
  const offCentre = (at: number, start: number) => Math.abs((at - start) / box.width - 0.5);
  return offCentre(clientX, box.left) + offCentre(clientY, box.top) > 0.7;
}

/** Looks by position, since a touch stays bound to the element that it began on. */
export function under({ clientX, clientY }: Point) {
  const element = document.elementFromPoint(clientX, clientY);
  const cell = element?.closest("[role=gridcell]")?.id;
  const digit = element?.closest<HTMLElement>(".note")?.dataset.digit;
  return cell === undefined ? undefined : { cell, digit: digit ? Number(digit) : undefined };
}
