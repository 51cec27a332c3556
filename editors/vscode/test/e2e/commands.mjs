import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { editor } from "./support/editor.mjs";
import { ide } from "./support/ide.mjs";
import { cellsOf, freshPuzzle, withDigit } from "./support/puzzles.mjs";
import { becomes, eventually } from "./support/wait.mjs";

test("commands: a game starts with no file open, and is saved as it goes", async () => {
  await ide.command("Sudoku: New Puzzle…");
  await becomes(() => ide.page.locator(".quick-input-list .focused").innerText(), /^Normal/);
  await ide.choose("30 blanks");
  await becomes(() => ide.status(), /30 left/);
  await becomes(() => editor.marks("outlineStyle"), 1);
  await ide.press("Shift+H");
  await becomes(() => ide.status(), /29 left/);

  const data = join(ide.home, "data");
  const name = await ide.page.locator(".tab.active .label-name").innerText();
  const file = readdirSync(data, { recursive: true }).find((path) => path.endsWith(name));
  await becomes(
    () => cellsOf(readFileSync(join(data, file), "utf8")).join(""),
    await editor.grid(),
  );
});

test("commands: code actions hint, solve and replace, each in one undo step", async () => {
  const puzzle = freshPuzzle();
  const action = async (title) => {
    const row = ide.page.locator(".action-widget .monaco-list-row", { hasText: title }).first();
    // VS Code drops the request if the cursor moves meanwhile, as it does after a hint.
    await eventually(async () => {
      if (!(await row.isVisible())) await ide.press("Control+.");
      await row.waitFor({ timeout: 3000 });
    });
    // The menu ignores the mouse until it has moved.
    await ide.page.mouse.move(0, 0);
    await row.hover({ force: true });
    await row.click();
  };
  await editor.open(puzzle.file());
  await action("Hint: fill a cell");
  await becomes(() => ide.status(), new RegExp(` ${puzzle.open.length - 1} left`));
  const hinted = await editor.text();
  await action("Solve");
  await becomes(editor.grid, puzzle.solution);
  await ide.press("Control+z");
  await becomes(editor.text, hinted);
  await action("New puzzle: hard");
  await becomes(() => ide.status(), /^Hard/);
  await ide.press("Control+z");
  await becomes(editor.text, hinted);
});

test("commands: keys check, solve and replace, and the old game can be resumed", async () => {
  const puzzle = freshPuzzle();
  const [cell] = puzzle.open;
  await editor.open(puzzle.file(undefined, "Left for later"), cell);
  await ide.press(cell.digit, "c");
  await becomes(() => editor.marks("backgroundColor"), 1);
  await ide.press("g");
  await ide.choose("Hard");
  await becomes(() => ide.status(), /^Hard/);
  await ide.command("Sudoku: History and Unfinished Games");
  await ide.choose("Resume Left for later");
  await becomes(editor.grid, withDigit(puzzle.givens, cell, cell.digit));
  await ide.press("Shift+S");
  await becomes(editor.grid, puzzle.solution);
});

test("commands: next and previous puzzle, copy as, export and print", async () => {
  const [first, second] = [freshPuzzle(), freshPuzzle("hard")];
  await editor.open(`${first.file()}\n${second.file()}`);
  await ide.press("]");
  await becomes(() => ide.status(), /^Hard/);
  await ide.command("Sudoku: Copy As…");
  await ide.page.locator(".quick-input-list .monaco-list-row", { hasText: /81/ }).first().click();
  await ide.choose("This puzzle");
  await becomes(async () => (await ide.clipboard()).trim(), second.givens);
  await ide.command("Sudoku: Previous Puzzle");
  await becomes(() => ide.status(), /^Easy/);

  const saveAs = async (name, expected) => {
    await becomes(
      () => ide.page.locator(".quick-input-box input").inputValue(),
      new RegExp(`\\.${name}$`),
    );
    await ide.press("Enter");
    await becomes(() => readFileSync(ide.file.replace(/sudoku$/, name), "latin1"), expected);
  };
  await ide.command("Sudoku: Export…");
  await ide.page
    .locator(".quick-input-list .monaco-list-row", { hasText: /json/i })
    .first()
    .click();
  await ide.choose("This puzzle");
  await saveAs("json", /Morning puzzle/);
  await ide.command("Sudoku: Print…");
  for (const label of ["All 2", "Letter", "2 puzzles to a page", "With solution pages"])
    await ide.choose(label);
  await saveAs("pdf", /^%PDF.*\/Count 2\b.*%%EOF/s);
  assert.equal(await ide.saved(), `${first.file()}\n${second.file()}`);
});
