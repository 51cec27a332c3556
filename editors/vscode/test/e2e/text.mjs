import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { editor } from "./support/editor.mjs";
import { ide } from "./support/ide.mjs";
import { FIRST_ROW, framed, freshPuzzle, route, tour, withDigit } from "./support/puzzles.mjs";
import { becomes, fillsUpTo } from "../../../test/support/wait.mjs";

async function seconds() {
  const [, minutes, rest] = /(\d+):(\d\d)/.exec(await ide.status());
  return 60 * minutes + Number(rest);
}

test("text: a whole game by keys ends with its time, and asks for a name", async () => {
  const puzzle = freshPuzzle();
  await editor.open(puzzle.file());
  await becomes(() => ide.status(), `Easy · 0:00 · ${puzzle.open.length} left`);
  await ide.press(...tour(puzzle.open, ({ digit }) => [digit]));
  await ide
    .toast(/Solved.*\d:\d\d/)
    .getByRole("button", { name: "New Puzzle" })
    .waitFor();
  await ide.answer("Player", "Player one");
  await becomes(() => ide.settings()["sudoku.playerName"], "Player one");
  await becomes(() => ide.status(), /Solved$/);
  assert.equal(await ide.saved(), puzzle.file(puzzle.solution));

  await ide.command("Sudoku: History and Unfinished Games");
  await becomes(
    () => ide.page.locator(".quick-input-list").innerText(),
    /Easy \d:\d\d.*no help.*Player one/s,
  );
});

test("text: 200 keys at once all land, in order", async () => {
  const puzzle = freshPuzzle();
  // Each cell gets wrong digits first, so a key out of turn would show.
  const keys = tour(puzzle.open.slice(1), ({ wrong, digit }) => [wrong, "0", wrong, digit]);
  assert.ok(keys.length >= 200);
  await editor.open(puzzle.file());
  await ide.burst(keys);
  const grid = withDigit(puzzle.solution, puzzle.open[0], ".");
  await fillsUpTo(editor.grid, grid);
  await becomes(editor.text, puzzle.file(grid));
});

test("text: a conflict is squiggled, a given refuses, and erase and undo take a step each", async () => {
  const puzzle = freshPuzzle();
  const [cell] = puzzle.open;
  const given = puzzle.cells.find(({ given, name }) => given && name[1] === cell.name[1]);
  await editor.open(puzzle.file(), cell);
  await ide.press(given.digit);
  await becomes(async () => (await editor.find(".squiggly-error").count()) >= 2, true);
  await ide.press("Backspace");
  await becomes(() => editor.find(".squiggly-error").count(), 0);

  await ide.press(cell.wrong, "Delete", cell.digit, "Control+z", "Control+z");
  await ide.press(...route(cell.index, given.index), given.wrong);
  await becomes(() => ide.page.locator(".statusbar").innerText(), /given/);
  assert.equal(await editor.text(), puzzle.file(withDigit(puzzle.givens, cell, cell.wrong)));
});

test("text: notes and corner marks stay on their cell as its column widens", async () => {
  const puzzle = freshPuzzle();
  const [first, second] = puzzle.open;
  await editor.open(puzzle.file(), first);
  await ide.press(
    "n",
    "7",
    "2",
    "Shift+Digit1",
    ...route(first.index, second.index),
    "4",
    "m",
    "9",
  );
  await becomes(() => ide.status(), /Corner marks$/);
  await ide.press("m");
  const both = async () => (await editor.cells()).filter((cell) => cell.length > 1);
  await becomes(both, ["[27]{1}", "[4]{9}"]);
  await becomes(() => ide.status(), /left$/);
});

test("text: arrows leave at the edges, and keys are the editor's own off the cells", async () => {
  const puzzle = freshPuzzle();
  await editor.open(puzzle.file());
  await ide.press("ArrowLeft", ...route(0, 30));
  await becomes(editor.cursor, `Ln ${FIRST_ROW + 4}, Col 11`);
  await ide.press(...Array(6).fill("ArrowDown"));
  await becomes(editor.cursor, `Ln ${FIRST_ROW + 11}, Col 11`);
  await editor.goTo(FIRST_ROW, 3, true);
  await ide.press("ArrowUp");
  await becomes(editor.cursor, `Ln ${FIRST_ROW - 1}, Col 3`);

  await editor.goTo(1, 8, false);
  await ide.page.keyboard.type("no 5 [");
  await becomes(editor.text, /^title: no 5 \[Morning puzzle\n/);
  assert.equal(await editor.find(".suggest-widget.visible").count(), 0);

  await editor.goTo(FIRST_ROW, 3, true);
  await ide.press("Control+Alt+k");
  await becomes(() => ide.status(), /Play keys off/);
  await ide.press("5");
  await becomes(editor.grid, `5${puzzle.givens}`);
  await ide.press("Control+Alt+k");
  await becomes(() => ide.status(), /Not playable$/);
  // The row now has ten cells, so Backspace is the editor's own, and mends it.
  await ide.press("Backspace");
  await becomes(editor.grid, puzzle.givens);
});

test("text: the completion menu keeps its own arrows", async () => {
  const puzzle = freshPuzzle();
  await editor.open(puzzle.file(), puzzle.open[0]);
  await ide.press("Control+Space");
  await editor.find(".suggest-widget.visible .monaco-list-row").first().waitFor();
  // The last item writes all the candidates as notes.
  await ide.press("ArrowUp", "Enter");
  await becomes(
    async () => (await editor.cells())[puzzle.open[0].index],
    new RegExp(`^\\[\\d*${puzzle.open[0].digit}\\d*\\]$`),
  );
});

test("text: a newspaper puzzle is typed straight through, and started", async () => {
  const { givens, open } = freshPuzzle();
  await ide.open(`mode: set\n${framed(".".repeat(81))}`);
  await editor.goTo(3, 3, true);
  await ide.page.keyboard.type(givens);
  await becomes(editor.grid, givens);
  await becomes(() => ide.status(), new RegExp(`^Setting · ${81 - open.length} clues`));
  await ide.command("Sudoku: Start Game");
  await becomes(async () => (await editor.text()).includes(`givens: ${givens}`), true);
});

test("text: in a collection, only the clock of the puzzle with the cursor runs", async () => {
  const [first, second] = [freshPuzzle(), freshPuzzle("hard")];
  await editor.open(`${first.file()}\n${second.file()}`, first.open[0]);
  await ide.press(first.open[0].digit, "]", second.open[0].digit);
  await becomes(() => ide.status(), /^Hard · 0:(?!00)/);
  const leftAt = Date.now();
  const before = await seconds();
  await ide.press("[");
  await becomes(() => ide.status(), /^Easy/);
  const resumed = await seconds();
  await becomes(async () => (await seconds()) >= resumed + 4, true);
  await ide.press("]");
  await becomes(() => ide.status(), /^Hard/);
  assert.ok((await seconds()) - before < (Date.now() - leftAt) / 1000 - 2);
});

test("text: the timer ticks, stops when paused or out of sight, and can be hidden", async () => {
  const puzzle = freshPuzzle();
  await editor.open(puzzle.file(), puzzle.open[0]);
  await ide.press(puzzle.open[0].digit);
  await becomes(async () => (await seconds()) >= 2, true);
  await ide.press("p");
  await becomes(() => ide.status(), /Paused/);
  const [paused, resumedAt] = [await seconds(), Date.now()];
  await ide.press("p");
  await becomes(() => ide.status(), /left/);

  await ide.openOnly("elsewhere", "other.txt");
  await becomes(() => ide.status(), "");
  await sleep(5000);
  await ide.page.locator(".tab").first().click();
  await becomes(() => ide.status(), /left/);
  assert.ok((await seconds()) - paused < (Date.now() - resumedAt) / 1000 - 3);

  await ide.configure({ "sudoku.showTimer": false });
  await becomes(() => ide.status(), /^Easy · \d+ left$/);
});
