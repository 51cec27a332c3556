// Puzzles for the tests.

import * as native from "../../../../test/support/native.mjs";

export function cli(args, input) {
  return native.cli(args.split(" "), input);
}

/** A puzzle that no other test has, since the server knows a game by its givens. */
export function freshPuzzle(difficulty = "easy") {
  const givens = cli(`new --difficulty ${difficulty} --seed ${(seed += 1)} --to line`).trim();
  const solution = cli("solve --to line", givens).trim();
  const cells = [...givens].map((given, index) => ({
    index,
    name: `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`,
    given: given !== ".",
    digit: solution[index],
    wrong: String((Number(solution[index]) % 9) + 1),
  }));
  return {
    givens,
    solution,
    cells,
    open: cells.filter(({ given }) => !given),
    /** The game's file, with the grid from `FIRST_ROW` on. */
    file: (grid = givens, title = "Morning puzzle") =>
      `title: ${title}\ndifficulty: ${difficulty}\ngivens: ${givens}\n\n${framed(grid)}`,
  };
}

/** The line of the first row in a game's file, from 1. */
export const FIRST_ROW = 6;

export function framed(grid) {
  const rule = "+-------+-------+-------+\n";
  const row = (cells) =>
    `| ${cells
      .match(/.../g)
      .map((three) => [...three].join(" "))
      .join(" | ")} |\n`;
  return (
    rule +
    grid
      .match(/.{27}/g)
      .map((band) => band.match(/.{9}/g).map(row).join("") + rule)
      .join("")
  );
}

/** The cells of a framed grid's text. */
export function cellsOf(text) {
  const rows = text.split("\n").filter((line) => line.startsWith("|"));
  return rows.flatMap((row) => row.match(/[^|\s]+/g));
}

export function withDigit(grid, { index }, digit) {
  return grid.slice(0, index) + digit + grid.slice(index + 1);
}

/** The arrow keys from one cell to another, by index. */
export function route(from, to) {
  const [down, right] = [Math.floor(to / 9) - Math.floor(from / 9), (to % 9) - (from % 9)];
  return [
    ...Array(Math.abs(down)).fill(down > 0 ? "ArrowDown" : "ArrowUp"),
    ...Array(Math.abs(right)).fill(right > 0 ? "ArrowRight" : "ArrowLeft"),
  ];
}

/** The keys that type `keysFor` each cell, starting from the first cell of the grid. */
export function tour(cells, keysFor) {
  return cells.flatMap((cell, i) => [
    ...route(cells[i - 1]?.index ?? 0, cell.index),
    ...keysFor(cell),
  ]);
}

/** A position, with its notes, in which a chain is the next step. */
export function chainPosition() {
  return cli("new --technique xy-chain --seed 3");
}

let seed = 0;
