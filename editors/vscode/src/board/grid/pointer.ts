// The mouse, a pen or a finger on the grid: a press selects, a drag selects more, and a click acts.

import { cellNamed } from "../../shared/cells";
import * as act from "../model/actions";
import * as paint from "../model/paint";
import * as store from "../model/store";
import { watch } from "../model/watch";
import { showsCandidates } from "./look";

export function onPointerDown(event: PointerEvent): void {
  const at = under(event);
  if (!at || event.button !== 0 || watch.value) return;
  const extending = event.shiftKey || event.ctrlKey || event.metaKey;
  // A finger is too blunt for the candidates of a cell that it only means to select.
  const aimed = event.pointerType !== "touch" || store.cursor.value?.name === at.cell;
  press = { cell: at.cell, digit: aimed ? at.digit : undefined, aimed, isClick: !extending };
  act.select(at.cell, extending ? "toggle" : "only");
}

export function onPointerMove(event: PointerEvent): void {
  if (event.buttons === 0) press = undefined;
  const at = press && under(event);
  if (!press || !at || at.cell === press.cell) return;
  press = { ...press, cell: at.cell, isClick: false };
  act.select(at.cell, "add");
}

export function onPointerUp(): void {
  const ended = press;
  press = undefined;
  if (ended?.isClick) click(ended);
}

interface Press {
  cell: string;
  /** The candidate under the pointer. */
  digit: number | undefined;
  aimed: boolean;
  isClick: boolean;
}

let press: Press | undefined;

function click({ cell: name, digit, aimed }: Press): void {
  if (paint.painting.value) return act.inTurn(() => paint.apply([name], digit));
  if (digit !== undefined && showsCandidates() && !store.game().hint) return act.enter(digit);
  const cell = cellNamed(store.game(), name);
  if (!cell || cell.flags.includes("given")) return;
  if (store.inColour.value && cell.value !== null) return aimed ? act.erase() : undefined;
  act.inTurn(() => (store.popupOpen.value = store.option("board.popupPad")));
}

/** Looks by position, since a touch stays bound to the element that it began on. */
function under({ clientX, clientY }: PointerEvent) {
  const element = document.elementFromPoint(clientX, clientY);
  const cell = element?.closest("[role=gridcell]")?.id;
  const digit = element?.closest<HTMLElement>(".note")?.dataset.digit;
  return cell === undefined ? undefined : { cell, digit: digit ? Number(digit) : undefined };
}
