// Where things are on the board, measured in cells from its top left corner.

import { arc, type Point } from "../../shared/arc";
import { cellNamed } from "../../shared/cells";
import type { Candidate, Cell, Diagram, Link } from "../../shared/protocol";

/** The CSS variables by which a screen is laid out for a grid of this size. */
export function sizeStyle(size: number) {
  return {
    "--size": size,
    "--across": across(size),
    "--keys": size > 9 ? Math.ceil(size / 2) : size,
  };
}

/** The centre of a digit's note within its cell. The sides are left to the corner marks. */
export function noteSpot(digit: number, diagram: Diagram): Point {
  const columns = across(diagram.size);
  const rows = Math.ceil(diagram.size / columns);
  const [left, top, bottom] = hasCages(diagram) ? [0.16, 0.27, 0.11] : [0.12, 0.08, 0.08];
  return {
    x: left + ((((digit - 1) % columns) + 0.5) * (1 - 2 * left)) / columns,
    y: top + ((Math.floor((digit - 1) / columns) + 0.5) * (1 - top - bottom)) / rows,
  };
}

/** Notes then keep clear of the cells' edges, and of the corner where a sum stands. */
export function hasCages({ rules }: Diagram): boolean {
  return rules.some(({ look }) => look === "cage");
}

/** How many notes stand side by side. */
function across(size: number): number {
  return Math.ceil(Math.sqrt(size));
}

/** SVG paths of the lines inside the grid: between boxes, and between the cells of one. */
export function gridLines(diagram: Diagram): { thick: string; thin: string } {
  const boxes = diagram.houses.filter(({ kind }) => kind === "box");
  const boxOf = (cell: Cell) => boxes.find(({ cells }) => cells.includes(cell.name));
  const lines = { thick: "", thin: "" };
  diagram.cells.forEach((cell, index) => {
    const { row, column } = cell;
    const add = (other: Cell | undefined, path: string) => {
      if (other) lines[boxOf(other) === boxOf(cell) ? "thin" : "thick"] += path;
    };
    if (column > 0) add(diagram.cells[index - 1], `M${column} ${row}v1`);
    if (row > 0) add(diagram.cells[index - diagram.size], `M${column} ${row}h1`);
  });
  return lines;
}

export function linkPath(diagram: Diagram, link: Link): string | undefined {
  const points = (node: Candidate[]) => node.flatMap((candidate) => spot(diagram, candidate) ?? []);
  return arc(points(link.from), points(link.to), RING);
}

/** The pop-up pad's rectangle: beside the cell, and wholly on the board. */
export function popupBox(cell: Pick<Cell, "row" | "column">, size: number) {
  const [width, height, gap] = [size / 3, size * 0.43, size / 75];
  const fitsRight = cell.column + 1 + 2 * gap + width <= size;
  const x = fitsRight ? cell.column + 1 + gap : cell.column - gap - width;
  const y = Math.min(Math.max(cell.row + 0.5 - height / 2, gap), size - gap - height);
  return { x, y, width, height };
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}

/** The radius of the ring around a marked candidate. */
const RING = 0.15;

function spot(diagram: Diagram, { cell: name, digit }: Candidate): Point | undefined {
  const [cell, { x, y }] = [cellNamed(diagram, name), noteSpot(digit, diagram)];
  return cell && { x: cell.column + x, y: cell.row + y };
}
