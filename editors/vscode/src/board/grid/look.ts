// Decides how each cell looks, from the game and what the player has chosen.

import { hintedHouses } from "../../shared/cells";
import { earlierParts, onShow, setSwatch, swatch, type Drawing } from "../../shared/hint";
import type { Candidate, Cell, Hint, State } from "../../shared/protocol";
import { colourOf, type Brush } from "../model/paint";
import * as store from "../model/store";
import { watch, type Watch } from "../model/watch";
import { describeCell } from "./describe";

export interface CellLook {
  name: string;
  value: number | null;
  notes: NoteLook[];
  corner: { digit: number; same: boolean }[];
  /** The cell's flags, and the reasons that it is highlighted. */
  classes: string[];
  /** The colour of the hint's set that it is in. */
  set?: string | undefined;
  paint: Brush | undefined;
  selected: boolean;
  label: string;
}

export interface NoteLook {
  digit: number;
  /** Its part in the hint. */
  role: string | undefined;
  /** The role is from an earlier part of the hint. */
  faint: boolean;
  paint: Brush | undefined;
  /** Worked out by the server, not written by the player. */
  automatic: boolean;
  /** The digit of the selected cell. */
  same: boolean;
}

export function cellLooks(state: State): CellLook[] {
  const watching = watch.value;
  if (watching) return state.cells.map((cell) => watchedLook(cell, watching));
  if (state.status === "paused") return state.cells.map((cell) => bareLook(cell, null, []));

  const { hint } = state;
  const [cursor, selected] = [store.cursor.value, store.targets()];
  // A hint's own colours are easier to read without the selection's.
  const focus = selected.length === 1 && !hint && !state.result ? cursor : undefined;
  const houses = state.houses.filter(({ cells }) => focus && cells.includes(focus.name));
  const peers = new Set(houses.flatMap(({ cells }) => cells));
  const hinted = hint && hintedHouses(state, onShow(hint));
  const same = (digit: number | null) => digit !== null && digit === focus?.value;

  return state.cells.map((cell) => {
    const { name, value } = cell;
    const notes = shownNotes(cell, hint).map((digit) => ({
      digit,
      ...hintRole(hint, { cell: name, digit }),
      paint: colourOf(name, digit),
      automatic: !cell.notes.includes(digit),
      same: same(digit),
    }));
    const reasons = {
      peer: peers.has(name),
      same: same(value),
      cursor: cell === cursor,
      "hint-house": hinted?.has(name),
      "hint-cell": hint !== null && onShow(hint).cells.includes(name),
    };
    const paint = colourOf(name);
    const colours = [
      ...(paint ? [`coloured ${paint}`] : []),
      ...notes.flatMap((note) => (note.paint ? `${note.digit} coloured ${note.paint}` : [])),
    ];
    const candidates = notes.some((note) => note.automatic) ? notes.map((note) => note.digit) : [];
    return {
      name,
      value,
      notes,
      corner: cell.corner.map((digit) => ({ digit, same: same(digit) })),
      classes: [...cell.flags, ...Object.entries(reasons).flatMap(([key, on]) => (on ? key : []))],
      set: hint ? setSwatch(hint, name) : undefined,
      paint,
      selected: selected.includes(name),
      label: describeCell(cell, candidates, colours),
    };
  });
}

/** Whether open cells without notes show what is still possible. */
export function showsCandidates(): boolean {
  return store.option("board.autoCandidates") || store.inColour.value;
}

function shownNotes(cell: Cell, hint: Hint | null): number[] {
  if (cell.value !== null) return [];
  const own = cell.notes.length === 0 && showsCandidates() ? cell.candidates : cell.notes;
  // A single is plain to see from the digits alone; anything more needs the candidates.
  const needsAll = hint !== null && hint.eliminations.length + hint.links.length > 0;
  const shown = (needsAll ? hint.candidates[cell.name] : undefined) ?? own;
  const marked = (digit: number) =>
    colourOf(cell.name, digit) ?? hintRole(hint, { cell: cell.name, digit }).role;
  return store.digits().filter((digit) => shown.includes(digit) || marked(digit));
}

function hintRole(hint: Hint | null, candidate: Candidate): Pick<NoteLook, "role" | "faint"> {
  const drawings = hint ? [...earlierParts(hint), onShow(hint)] : [];
  const roles = drawings.map((drawing) => roleIn(drawing, candidate));
  return { role: roles.findLast(Boolean), faint: roles.some(Boolean) && !roles.at(-1) };
}

function roleIn(hint: Drawing, { cell, digit }: Candidate): string | undefined {
  const is = (other: Candidate) => other.cell === cell && other.digit === digit;
  if (hint.placements.some(is)) return "placement";
  if (hint.eliminations.some(is)) return "elimination";
  const linked = hint.links.some(({ from, to }) => from.some(is) || to.some(is));
  const mark = hint.marks.find(is);
  return mark ? swatch(mark) : linked ? "pattern" : undefined;
}

function watchedLook(cell: Cell, { values, frames, shown }: Watch): CellLook {
  if (cell.flags.includes("given")) return bareLook(cell, cell.value, ["given"]);
  const frame = frames[shown - 1];
  const classes = frame?.cell === cell.name ? [frame.filled ? "same" : "taken-back"] : [];
  return bareLook(cell, values.get(cell.name) ?? null, classes);
}

function bareLook(cell: Cell, value: number | null, classes: string[]): CellLook {
  const label = describeCell({ ...cell, value, notes: [], corner: [], flags: [] });
  const { name } = cell;
  return { name, value, notes: [], corner: [], classes, paint: undefined, selected: false, label };
}
