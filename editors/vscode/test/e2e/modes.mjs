import assert from "node:assert/strict";
import { test } from "node:test";
import { board } from "./support/board.mjs";
import { ide } from "./support/ide.mjs";
import { cellsOf, cli, framed, freshPuzzle, tour, withDigit } from "./support/puzzles.mjs";
import { becomes, fillsUpTo } from "../../../test/support/wait.mjs";

const candidate = (cell) => board.cell(cell).locator(`.note[data-digit="${cell.digit}"]`);

test("modes: a click places an automatic candidate, and the pop-up pad a digit", async () => {
  const puzzle = freshPuzzle();
  const [first, last] = [puzzle.open[0], puzzle.open.at(-1)];
  await board.open(puzzle.file());
  await board.turnOn("Pop-up pad", "popupPad");
  await board.cell(last).click();
  await board.find(".popup").getByRole("button", { name: last.digit }).click();
  await board.turnOn("Automatic candidates", "autoCandidates");
  await candidate(first).click();
  await becomes(
    board.grid,
    withDigit(withDigit(puzzle.givens, first, first.digit), last, last.digit),
  );
  assert.equal(await board.find(".popup").count(), 0);
});

test("modes: with Notes on, a click strikes an automatic candidate out", async () => {
  const puzzle = freshPuzzle("hard");
  const [cell] = puzzle.open;
  await ide.configure({ "sudoku.board.autoCandidates": true });
  await board.open(puzzle.file());
  await board.click("Notes");
  await candidate(cell).waitFor();
  const others = (await board.notes(cell)).filter((digit) => digit !== cell.digit);
  assert.ok(others.length > 0);
  await candidate(cell).click();
  await becomes(() => board.notes(cell), others);
});

test("modes: a pasted link opens on the start screen and on a blank grid, not over a game", async () => {
  const [first, second] = [freshPuzzle(), freshPuzzle()];
  const paste = async (text) => {
    await ide.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await board.ready();
    await ide.press("Control+v");
  };
  await board.open("");
  await paste(cli("convert --to url", first.givens));
  await becomes(board.grid, first.givens);
  await paste(second.givens);
  await board.find(".message", { hasText: "go to New game" }).waitFor();
  await board.click("New game", /^Blank grid/);
  await becomes(board.grid, ".".repeat(81));
  await paste(second.givens);
  await becomes(board.grid, second.givens);
});

test("modes: Zen has only the buttons that apply, marks a full grid, and is cleared", async () => {
  const { solution, cells } = freshPuzzle();
  await board.open(`mode: zen\n${framed(withDigit(solution, cells[0], "."))}`);
  assert.equal(await board.button(/^(Hint|Check|Pause)$/).count(), 0);
  await ide.press(cells[0].digit);
  await board.find(".chip", { hasText: "Complete" }).waitFor();
  await board.click("Clear the grid");
  await becomes(board.grid, ".".repeat(81));
});

test("modes: in colour, a mini-tile places and a placed tile clears", async () => {
  const puzzle = freshPuzzle();
  const [, other, cell] = puzzle.open;
  const styles = (name) =>
    board
      .find(".pad [data-digit]")
      .evaluateAll((keys, n) => keys.map((k) => getComputedStyle(k)[n]), name);
  await board.open(puzzle.file());
  await board.turnOn("Colour mode", "colourMode");
  // The click that selects a cell places nothing.
  await candidate(other).click();
  await candidate(cell).click();
  await board.find(`#${cell.name}.cursor`).waitFor();
  await candidate(cell).click();
  await becomes(board.grid, withDigit(puzzle.givens, cell, cell.digit));
  assert.equal(new Set(await styles("backgroundColor")).size, 9);
  assert.deepEqual(new Set(await styles("fontSize")), new Set(["0px"]));
  await board.cell(cell).click();
  await becomes(board.grid, puzzle.givens);
  await board.turnOn("Digits on colours", "colourDigits");
  await becomes(async () => (await styles("fontSize")).includes("0px"), false);
});

test("modes: watching a solve changes the file only at the end, in one edit", async () => {
  const puzzle = freshPuzzle();
  await board.open(puzzle.file());
  for (const method of ["Logic", "Dancing links", "Backtracking"]) {
    await board.click("More", method, "Hold");
    const step = async () => Number(/Step (\d+) of/.exec(await board.find(".card").innerText())[1]);
    const held = await step();
    await board.click("Step");
    await becomes(step, held + 1);
    assert.equal(await ide.page.locator(".tab.dirty").count(), 0);
    await ide.press("Escape");
    await becomes(board.grid, puzzle.givens);
  }
  await board.click("More", "Logic", "Blur");
  await board.heading("Solved").waitFor();
  assert.equal(cellsOf(await ide.saved()).join(""), puzzle.solution);
  await board.click("Undo");
  await becomes(board.grid, puzzle.givens);
});

test("modes: the solver races on a side board, without digits", async () => {
  const puzzle = freshPuzzle();
  await board.open(puzzle.file());
  await board.click("More", /^1 s/, "Start the race");
  await becomes(async () => (await board.find(".mini .won").count()) >= 2, true);
  assert.equal(await board.find(".mini").textContent(), "");
  assert.equal(await board.grid(), puzzle.givens);
});

test("modes: a race starts from the player's position, and help wins none", async () => {
  const puzzle = freshPuzzle();
  const [a, b, c] = puzzle.open;
  const grid = [a, b, c].reduce((before, cell) => withDigit(before, cell, "."), puzzle.solution);
  await board.open(puzzle.file(grid));
  await board.click("More", /^20 s/, "Start the race");
  await becomes(() => board.find(".race").innerText(), /You: 3 left\s+Solver: 3 left/);
  await ide.press("Shift+H", "Shift+H", "Shift+H");
  await becomes(() => board.find(".race .verdict").innerText(), /^No win.*3 hints/);
});

test("modes: a challenge code starts the same puzzle, with the time to beat", async () => {
  const puzzle = freshPuzzle();
  const [last, ...others] = puzzle.open;
  await board.open(puzzle.file());
  await board.cell(puzzle.cells[0]).click();
  await ide.burst(tour(others, ({ digit }) => [digit]));
  await fillsUpTo(board.grid, withDigit(puzzle.solution, last, "."));
  await becomes(() => board.find("[role=timer]").innerText(), /[1-9]/);
  await board.place(last, last.digit);
  const time = await board.find(".veil dd").first().innerText();
  await board.click("Challenge a friend");
  await board.find(".message", { hasText: "copied" }).waitFor();
  const code = await ide.clipboard();

  await board.open("");
  await board.click("Open a challenge");
  await ide.answer("Challenge", code);
  await becomes(board.grid, puzzle.givens);
  await board.find(".chip", { hasText: `Beat ${time}` }).waitFor();
  await board.click("Solve");
  await board.find(".veil .verdict", { hasText: `did not beat the challenge's ${time}` }).waitFor();
});

test("modes: the start screen has the daily puzzle, and resumes the game it replaced", async () => {
  const puzzle = freshPuzzle();
  const [cell] = puzzle.open;
  await board.open(puzzle.file(undefined, "Half done"));
  await board.place(cell, cell.digit);
  await board.click("New game");
  await board.button(/^Daily puzzle/).click();
  await becomes(board.grid, cli("new --daily --to line").trim());
  await board.click("New game");
  await board.button("Daily puzzle One for everyone, each day").waitFor();
  await board.button(/^Half done/).click();
  await becomes(board.grid, withDigit(puzzle.givens, cell, cell.digit));

  await board.click("New game", "Easy", "New game", "Remove Half done");
  await board.button(/^Half done/).waitFor({ state: "detached" });
});

test("modes: there is no sound until it is turned on", async () => {
  const puzzle = freshPuzzle();
  const [cell] = puzzle.open;
  const tones = () => board.find("body").evaluate(() => window.tones);
  await board.open(puzzle.file());
  await board.find("body").evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (time) {
      window.tones += 1;
      start.call(this, time);
    };
  });
  await board.place(cell, cell.digit);
  await becomes(board.grid, withDigit(puzzle.givens, cell, cell.digit));
  await board.turnOn("Sound effects", "soundEffects");
  assert.equal(await tones(), 0);
  await board.click("Erase");
  await becomes(tones, 1);
  await board.turnOn("Music", "music");
  await becomes(async () => (await tones()) > 3, true);
});
