// The colours of a hint's candidates and sets in the text, and their legend.

import * as vscode from "vscode";
import { cellNamed } from "../../../../shared/cells";
import { onShow, setSwatch, swatch } from "../../../../shared/hint";
import type { Hint, State } from "../../../../shared/protocol";
import { symbol } from "../../../../shared/words";
import { gridLines } from "./coach";
import { toRange } from "./coordinates";

/** The places of each style, by its name. */
export type Marks = Partial<Record<string, vscode.DecorationOptions[]>>;

/** The colours of a hint's candidates and sets, as on the board. All carry dark text. */
const SWATCHES = {
  pattern: "#8fc0ff",
  fin: "#cdb0ff",
  on: "#7be0a4",
  off: "#ffd27a",
  set0: "#8fc0ff",
  set1: "#f9b070",
  set2: "#cdb0ff",
  set3: "#6fdde0",
  set4: "#e6e27a",
};

const INK = "#10151c";

export const SWATCH_STYLES = Object.entries(SWATCHES).flatMap(
  ([name, fill]): [string, vscode.DecorationRenderOptions][] => [
    [`${name} cell`, { backgroundColor: `${fill}50` }],
    // On the character itself: a background colour would lie under the cell's, and mix with it.
    [`${name} digit`, { color: INK, textDecoration: `none; background: ${fill}` }],
    [`${name} legend`, { after: { color: INK, backgroundColor: fill, margin: "0 0 0 1ch" } }],
  ],
);

/** Colours the sets' cells and the marked notes, and writes the legend after the grid's last line. */
export function swatches(document: vscode.TextDocument, state: State, hint: Hint): Marks {
  const marks: Marks = {};
  const add = (name: string, place: vscode.DecorationOptions) => (marks[name] ??= []).push(place);
  for (const { name, range } of state.cells) {
    const set = setSwatch(hint, name);
    if (set && range) add(`${set} cell`, { range: toRange(range) });
  }
  for (const mark of onShow(hint).marks) {
    const { range, notes } = cellNamed(state, mark.cell) ?? {};
    if (!range || !notes?.includes(mark.digit)) continue;
    const written = toRange(range);
    const start = written.start.translate(0, document.getText(written).indexOf(symbol(mark.digit)));
    add(`${swatch(mark)} digit`, { range: new vscode.Range(start, start.translate(0, 1)) });
  }
  const { end } = document.lineAt(gridLines(document, state)[1]).range;
  for (const entry of hint.legend) {
    const after = { contentText: `\u00a0${entry.label}\u00a0` };
    add(`${swatch(entry)} legend`, { range: new vscode.Range(end, end), renderOptions: { after } });
  }
  return marks;
}
