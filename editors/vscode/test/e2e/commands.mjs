import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { editor } from "./support/editor.mjs";
import { ide } from "./support/ide.mjs";
import { cellsOf, freshPuzzle, withDigit } from "./support/puzzles.mjs";
import { becomes, eventually } from "../../../test/support/wait.mjs";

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

test("commands: a custom puzzle combines its choices, and keeps them after a refusal", async () => {
  await ide.command("Sudoku: Custom Puzzle…");
  for (const label of ["Levels", "Hard"]) await ide.choose(label);
  await ide.page.getByRole("button", { name: "OK", exact: true }).click();
  for (const label of ["Symmetry", /^diagonal symmetry$/i, "Rating"]) await ide.choose(label);
  await ide.answer("Rating", "1.2");
  await ide.choose("Make the puzzle");
  await ide.toast(/rating/).waitFor();

  await ide.command("Sudoku: Custom Puzzle…");
  await ide.choose("Rating");
  await ide.answer("Rating", "");
  for (const label of ["Technique", /^pointing/i, "Make the puzzle"]) await ide.choose(label);
  await becomes(editor.text, /pointing/i);
  const text = await editor.text();
  const clues = [.../givens: (\S+)/.exec(text)[1]].map((given) => given !== ".");
  const mirrored = clues.map((_, index) => clues[(index % 9) * 9 + Math.floor(index / 9)]);
  assert.deepEqual(mirrored, clues);
  assert.match(text, /difficulty: hard/);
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
  for (const label of ["Puzzles", "Paper", "US Letter", "Layout", /^2 /, "Solutions", /^Save/]) {
    await ide.choose(label);
  }
  await saveAs("pdf", /^%PDF(?=.*\/Count 2\b)(?=.*0 0 612 792).*%%EOF/s);
  rmSync(ide.file.replace(/sudoku$/, "pdf"));
  await ide.command("Sudoku: Print a Booklet…");
  await ide.choose("Title");
  await ide.answer("Title", "Winter book");
  await ide.choose(/^Save/);
  await saveAs("pdf", /^%PDF(?=.*\/Count 8\b)(?=.*Winter book).*%%EOF/s);
  assert.equal(await ide.saved(), `${first.file()}\n${second.file()}`);
});
