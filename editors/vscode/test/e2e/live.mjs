import { join } from "node:path";
import { test } from "node:test";
import { board } from "./support/board.mjs";
import { editor } from "./support/editor.mjs";
import { ide } from "./support/ide.mjs";
import { cellsOf, freshPuzzle } from "./support/puzzles.mjs";
import { startRelay } from "../../../test/support/native.mjs";
import { startNeovim } from "../../../test/support/neovim.mjs";
import { visitor, withDigits } from "../../../test/support/tab.mjs";
import { becomes } from "../../../test/support/wait.mjs";

async function host(mode) {
  await ide.command("Sudoku: Host a Room…");
  await ide.choose(mode);
  await ide.command("Sudoku: Copy the Room's Link");
  await becomes(() => ide.clipboard(), /#room=/);
  return ide.clipboard();
}

test("live: VS Code, Neovim and the page solve one grid together", async (t) => {
  const puzzle = freshPuzzle();
  const [a, b, c, ...rest] = puzzle.open;
  await ide.configure({ "sudoku.relay": (await startRelay(t)).address });
  await editor.open(puzzle.file(), a);
  const link = await host("Together");
  const page = await (await visitor(t, ide.browser)).open(link);
  const nvim = await startNeovim(t, join(ide.home, "neovim"));
  await nvim.type(`:Sudoku join ${link}<CR>`);
  const allShow = async (...cells) => {
    const nvimGrid = async () => cellsOf(await nvim.text()).join("");
    for (const grid of [editor.grid, nvimGrid, () => page.grid()])
      await becomes(grid, withDigits(puzzle.givens, ...cells));
  };
  await allShow();

  await ide.press(a.digit);
  await page.place(b);
  await allShow(a, b);
  const [down, right] = [Math.floor(c.index / 9), c.index % 9];
  await nvim.type(`:Sudoku board<CR>g${"j".repeat(down)}${"l".repeat(right)}${c.digit}`);
  await allShow(a, b, c);
  await ide.press("Control+z");
  await allShow(b, c);
  await ide.press(a.digit);
  await ide.screenshot("live-text");

  await board.show();
  await board.find(`#${c.name}[data-player]`).waitFor();
  await ide.screenshot("live-board");
  for (const cell of rest) await page.place(cell);
  await board.heading("Solved together").waitFor();
  await becomes(async () => cellsOf(await nvim.text()).join(""), puzzle.solution);
});

test("live: a race is hosted with no relay set, and Neovim joins it", async (t) => {
  const puzzle = freshPuzzle();
  await board.open(puzzle.file());
  await ide.page.evaluate(() => navigator.clipboard.writeText(""));
  const link = await host("Race");
  const nvim = await startNeovim(t, join(ide.home, "racer"));
  await nvim.type(`:Sudoku join ${link}<CR>`);
  await becomes(() => board.find(".players").innerText(), /here[^]*here/);
  await board.click("Start the race");
  await board.place(puzzle.open[0], puzzle.open[0].digit);
  await nvim.type(":Sudoku solve<CR>");
  await becomes(() => board.find(".players").innerText(), /saw the solution/);
  await becomes(board.grid, withDigits(puzzle.givens, puzzle.open[0]));
});
