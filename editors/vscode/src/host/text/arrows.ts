import * as vscode from "vscode";
import { arc } from "../../../../shared/arc";
import { cellNamed } from "../../../../shared/cells";
import type { Candidate, Link, State } from "../../../../shared/protocol";
import { symbol } from "../../../../shared/words";

/**
 * A chain's links as arrows over the text. VS Code has no way to draw across lines, so this is a
 * picture hung from the grid's first row, with its CSS passed in through `textDecoration`. Where
 * characters are not all one width there is no picture, and the captions alone give the links.
 */
export function arrows(
  document: vscode.TextDocument,
  state: State,
  links: Link[],
  earlier: Link[],
): vscode.DecorationOptions[] {
  const lines = state.cells.flatMap(({ range }) => range?.start.line ?? []);
  if (links.length + earlier.length === 0 || lines.length === 0) return [];
  const [first, last] = [Math.min(...lines), Math.max(...lines)];
  const rows = lines.map((line) => document.lineAt(line).text);
  if (!rows.every((row) => NARROW.test(row))) return [];

  const points = (node: Candidate[]) =>
    node.flatMap(({ cell, digit }) => {
      const range = cellNamed(state, cell)?.range;
      if (!range) return [];
      const { line, character } = range.start;
      // The arrow points at the digit itself if the cell's notes show it.
      const written = document.lineAt(line).text.slice(character, range.end.character);
      const column = character + Math.max(0, written.indexOf(symbol(digit)));
      return { x: (column + 0.5) * CHARACTER_WIDTH, y: line - first + 1.5 };
    });
  const draw = ({ from, to, strong }: Link) => {
    // Within a cell there is no room for an arrow.
    if (new Set([...from, ...to].map(({ cell }) => cell)).size === 1) return [];
    const path = arc(points(from), points(to), 0.42);
    return path ? `<path d="${path}"${strong ? "" : ' stroke-dasharray=".2 .16"'}/>` : [];
  };
  const paths = [`<g opacity=".35">${earlier.flatMap(draw).join("")}</g>`, ...links.flatMap(draw)];

  // The picture has a spare line above and below, for arcs to swing into.
  const [width, height] = [Math.max(...rows.map((row) => row.length)) + 2, last - first + 3];
  const image = encodeURIComponent(picture(paths, width * CHARACTER_WIDTH, height));
  const css = [
    "none; position: absolute; left: 0; top: -1lh; pointer-events: none",
    `width: ${width}ch; height: ${height}lh`,
    `background: url("data:image/svg+xml,${image}") 0 0 / 100% 100%`,
  ];
  const before = { contentText: "", textDecoration: css.join("; ") };
  return [{ range: new vscode.Range(first, 0, first, 0), renderOptions: { before } }];
}

/** ASCII and box drawing. */
const NARROW = /^[ -~\u2500-\u257f]*$/;

/** In line heights, roughly. The picture is stretched to fit, so an error only skews its arcs. */
const CHARACTER_WIDTH = 0.44;

/** Stands out on light and on dark, since a picture cannot follow the theme. */
const COLOUR = "#e056c1";

function picture(paths: string[], width: number, height: number): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" preserveAspectRatio="none">
    <marker id="tip" viewBox="0 0 6 6" refX="5" refY="3" markerWidth="4" markerHeight="4" orient="auto">
      <polygon points="0,0 6,3 0,6" fill="${COLOUR}"/>
    </marker>
    <g fill="none" stroke="${COLOUR}" stroke-width=".07" marker-end="url(#tip)">${paths.join("")}</g>
  </svg>`;
}
