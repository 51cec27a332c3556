// Where things are on the board, measured in cells from its top left corner.

import { arc, type Point } from "../../shared/arc";
import { cellNamed } from "../../shared/cells";
import type { Candidate, Cell, Diagram, Link } from "../../shared/protocol";

/** The centre of a digit's note within its cell. The sides are left to the corner marks. */
export function noteSpot(digit: number, size: number): Point {
  const across = Math.ceil(Math.sqrt(size));
  const along = (index: number, inset: number) =>
    inset + ((index + 0.5) * (1 - 2 * inset)) / across;
  return { x: along((digit - 1) % across, 0.12), y: along(Math.floor((digit - 1) / across), 0.08) };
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
  const [width, height, gap] = [3, 3.9, 0.12];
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
  const [cell, { x, y }] = [cellNamed(diagram, name), noteSpot(digit, diagram.size)];
  return cell && { x: cell.column + x, y: cell.row + y };
}
