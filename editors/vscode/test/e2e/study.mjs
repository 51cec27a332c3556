import assert from "node:assert/strict";
import { test } from "node:test";
import { board } from "./support/board.mjs";
import { editor } from "./support/editor.mjs";
import { ide } from "./support/ide.mjs";
import { freshPuzzle, route, tour, withDigit } from "./support/puzzles.mjs";
import { becomes } from "../../../test/support/wait.mjs";

const verdicts = () =>
  board.find(".timeline i").evaluateAll((bars) => bars.map((bar) => bar.dataset.verdict));

test("study: a review opens from the win and the history, is scrubbed, and plays on", async () => {
  const puzzle = freshPuzzle();
  const last = puzzle.open.slice(0, 3);
  const [a, b] = last;
  const grid = last.reduce((before, cell) => withDigit(before, cell, "."), puzzle.solution);
  await ide.configure({ "sudoku.playerName": "Player three" });
  await editor.open(puzzle.file(grid));
  await ide.press(...tour(last, (cell) => (cell === b ? [b.wrong, b.digit] : [cell.digit])));
  await ide.toasts.getByRole("button", { name: "Review" }).click();
  await becomes(verdicts, ["logic", "mistake", "logic", "logic"]);
  const first = withDigit(grid, a, a.digit);
  await becomes(board.grid, first);
  await board.ready();
  await ide.press("ArrowRight");
  await becomes(board.grid, withDigit(first, b, b.wrong));
  const { width } = await board.find(".timeline").boundingBox();
  await board.find(".timeline").click({ position: { x: width - 2, y: 20 } });
  await becomes(board.grid, puzzle.solution);
  await board.find("[aria-label='First mistake'] button").click();
  await becomes(() => board.find(".move-text").innerText(), /^Move 2 of 4/);

  await board.click("Back", "More", "History");
  await board.find("[aria-label='Recent games'] button").first().click();
  await becomes(verdicts, ["logic", "mistake", "logic", "logic"]);
  await board.click("Next move", "Play on from here");
  await board.button("Hint").waitFor();
  await becomes(board.grid, first);
  await board.place(b, b.digit);
  await becomes(board.grid, withDigit(first, b, b.digit));
});

test("study: a lesson is walked in parts, and its drills are answered by click and by key", async () => {
  await ide.command("Sudoku: Lessons and Profile");
  await board.click(/^X-Wing not started/);
  await board.find(".note[data-role=elimination]").first().waitFor();
  await board.ready();
  await ide.press("j");
  await becomes(() => board.find(".card h2").innerText(), /part 1 of/);
  await board.click("Start a drill", "Mark candidates");
  await board.find(".note").first().click();
  await board.click("Mark cells");
  await board.find(".cell:has(.note)").last().click();
  await becomes(() => board.find(".note[data-paint], .cell[data-paint]").count(), 2);
  await board.click("Show me");
  await board.find(".message.refusal", { hasText: /./ }).waitFor();
  await board.find(".note[data-role=elimination]").first().waitFor();

  await ide.press("Escape", "Escape");
  await board.click(/^Naked single not started/i, "Start a drill");
  /** A cell that sees eight digits, and the one that it lacks. */
  const single = async () => {
    await board.button("Answer").waitFor();
    const grid = [...(await board.grid())];
    const houses = (i) => [
      Math.floor(i / 9),
      i % 9,
      Math.floor(i / 27) * 3 + Math.floor((i % 9) / 3),
    ];
    const sees = (a, b) => houses(a).some((house, kind) => house === houses(b)[kind]);
    const left = (cell) =>
      [..."123456789"].filter((digit) => !grid.some((at, i) => at === digit && sees(cell, i)));
    const index = grid.findIndex((at, cell) => at === "." && left(cell).length === 1);
    const [row, column] = houses(index);
    return {
      index,
      name: `r${row + 1}c${column + 1}`,
      digit: left(index)[0],
      first: grid.indexOf("."),
    };
  };
  const cell = await single();
  await board.cell(cell).click();
  await board.click(cell.digit, "Answer");
  await board.find(".message.right").waitFor();
  await ide.press("Enter");
  const { first, index, digit } = await single();
  await board.ready();
  await ide.press(...route(first, index), digit, "Enter");
  await board.find(".message.right").waitFor();
  assert.match(await board.find(".chip").innerText(), /^2 of/);
});
