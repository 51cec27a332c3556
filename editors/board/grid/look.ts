// Decides how each cell looks, from the diagram and what the player has chosen.

import { digitsOf, hintedHouses } from "../../shared/cells";
import { earlierParts, onShow, setSwatch, swatch, type Drawing } from "../../shared/hint";
import type { Candidate, Cell, Diagram, Hint, Verdict } from "../../shared/protocol";
import { symbol } from "../../shared/words";
import type { Brush } from "../model/paint";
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
  /** In a review, that of the move on show. */
  verdict?: Verdict;
  /** The colour of another player who has selected it. */
  player?: number;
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

/** What is shown on a diagram besides its own digits. */
export interface Viewing {
  hint: Hint | null;
  /** The names of the selected cells. The last has the cursor. */
  selected?: string[];
  /** Its peers, and its digit elsewhere, light up. */
  focus?: Cell | undefined;
  /** Open cells without notes show what is still possible. */
  automatic?: boolean;
  colourOf?: (cell: string, digit?: number) => Brush | undefined;
}

export function cellLooks(diagram: Diagram, viewing: Viewing): CellLook[] {
  const { hint, selected = [], focus, colourOf } = viewing;
  const digits = digitsOf(diagram);
  const houses = diagram.houses.filter(({ cells }) => focus && cells.includes(focus.name));
  const peers = new Set(houses.flatMap(({ cells }) => cells));
  const hinted = hint && hintedHouses(diagram, onShow(hint));
  const same = (digit: number | null) => digit !== null && digit === focus?.value;

  return diagram.cells.map((cell) => {
    const { name, value } = cell;
    const notes = shownNotes(cell, digits, viewing).map((digit) => ({
      digit,
      ...hintRole(hint, { cell: name, digit }),
      paint: colourOf?.(name, digit),
      automatic: !cell.notes.includes(digit),
      same: same(digit),
    }));
    const reasons = {
      peer: peers.has(name),
      same: same(value),
      cursor: name === selected.at(-1),
      "hint-house": hinted?.has(name),
      "hint-cell": hint !== null && onShow(hint).cells.includes(name),
    };
    const paint = colourOf?.(name);
    const colours = [
      ...(paint ? [`coloured ${paint}`] : []),
      ...notes.flatMap((note) =>
        note.paint ? `${symbol(note.digit)} coloured ${note.paint}` : [],
      ),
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
      label: [describeCell(cell, candidates, colours), ...rulesOn(diagram, name)].join(". "),
    };
  });
}

/** What the drawings on a cell say, for those who cannot see them. */
function rulesOn({ rules }: Diagram, cell: string): string[] {
  return rules.flatMap(({ look, cells, text }) =>
    look !== "none" && cells.includes(cell) ? text : [],
  );
}

function shownNotes(cell: Cell, digits: number[], viewing: Viewing): number[] {
  if (cell.value !== null) return [];
  const { hint, automatic, colourOf } = viewing;
  const own = cell.notes.length === 0 && automatic ? cell.candidates : cell.notes;
  // A single is plain to see from the digits alone; anything more needs the candidates.
  const needsAll = hint !== null && hint.eliminations.length + hint.links.length > 0;
  const shown = (needsAll ? hint.candidates[cell.name] : undefined) ?? own;
  const marked = (digit: number) =>
    colourOf?.(cell.name, digit) ?? hintRole(hint, { cell: cell.name, digit }).role;
  return digits.filter((digit) => shown.includes(digit) || marked(digit));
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

/** A cell with a digit at most. */
export function bareLook(cell: Cell, value: number | null, classes: string[]): CellLook {
  const label = describeCell({ ...cell, value, notes: [], corner: [], flags: [] });
  const { name } = cell;
  return { name, value, notes: [], corner: [], classes, paint: undefined, selected: false, label };
}
