import assert from "node:assert/strict";
import { test } from "node:test";
import { board } from "./support/board.mjs";
import { editor } from "./support/editor.mjs";
import { ide } from "./support/ide.mjs";
import { cellsOf, cli, freshPuzzle, route, tour, withDigit } from "./support/puzzles.mjs";
import { becomes, eventually, fillsUpTo } from "../../../test/support/wait.mjs";

test("board: the mouse alone plays from the start screen to the win screen", async () => {
  await board.open("");
  await board.click("Easy");
  const givens = await eventually(async () => /^[\d.]{81}$/.exec(await board.grid())[0]);
  const solution = cli("solve --to line", givens).trim();
  for (const [index, digit] of [...solution].entries()) {
    const name = `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`;
    if (givens[index] === ".") await board.place({ name }, digit);
  }
  await becomes(
    () => board.find(".veil .figures dd").allInnerTexts().then(String),
    /^\d+:\d\d,\d+,#\d$/,
  );
  assert.equal(await board.find("[role=progressbar]").getAttribute("aria-valuenow"), "100");

  await board.click("Play again", "History");
  await becomes(
    () => board.find("[aria-label='Best times']").innerText(),
    /Easy\s+\d+:\d\d\s+no help/,
  );
  await board.frame().getByLabel("Your name").fill("Player two");
  // A name counts without Save.
  await board.click("Back");
  await becomes(() => ide.settings()["sudoku.playerName"], "Player two");
  await board.click("Back", "Zen mode");
  await becomes(board.grid, ".".repeat(81));
  assert.equal(await board.find("[role=timer]").count(), 0);
});

test("board: the keyboard alone plays a game, through the full but wrong screen", async () => {
  const puzzle = freshPuzzle();
  const last = puzzle.open.at(-1);
  await editor.open(puzzle.file());
  await ide.press("b");
  await board.ready();
  const keyOf = (cell) => (cell.index % 2 ? cell.digit : `Shift+Numpad${cell.digit}`);
  await ide.press(...tour(puzzle.open, (cell) => [cell === last ? cell.wrong : keyOf(cell)]));
  await board.heading("Not quite").waitFor();
  await board.button("Play again").waitFor();
  await board.ready();
  await ide.press("Enter", "Backspace", "n", last.digit, "n", "Enter");
  await board.heading("Solved").waitFor();
  assert.equal(cellsOf(await ide.saved()).join(""), puzzle.solution);
  await ide.press("Enter");
  await board.heading("New game").waitFor();
  await board.ready();
  await ide.press("Enter");
  await becomes(() => ide.status(), /^Normal/);
});

test("board: 200 keys at once all land, in order", async () => {
  const puzzle = freshPuzzle();
  const keys = tour(puzzle.open.slice(1), ({ wrong, digit }) => [wrong, "0", wrong, digit]);
  assert.ok(keys.length >= 200);
  await board.open(puzzle.file());
  await board.cell(puzzle.cells[0]).click();
  await ide.burst(keys);
  await fillsUpTo(board.grid, withDigit(puzzle.solution, puzzle.open[0], "."));
});

test("board: undo, redo, the selection and the text stay in step", async () => {
  const puzzle = freshPuzzle();
  const [first, second] = puzzle.open;
  const placed = withDigit(puzzle.givens, first, first.digit);
  await board.open(puzzle.file());
  await board.place(first, first.digit);
  const left = 9 - placed.split(first.digit).length + 1;
  await board.button(`${first.digit}, ${left} left`).waitFor();
  await board.click("Undo");
  await becomes(board.grid, puzzle.givens);
  await board.click("Redo");
  await becomes(board.grid, placed);
  await ide.press(...route(first.index, second.index), second.wrong, "Control+z", "b");
  await becomes(editor.grid, placed);
  await becomes(() => editor.marks("outlineStyle"), 1);
  await ide.press(second.digit, "b");
  await becomes(board.grid, withDigit(placed, second, second.digit));
  await board.click("Reset");
  await becomes(board.grid, puzzle.givens);
  await board.click("Solve");
  await becomes(board.grid, puzzle.solution);
  await becomes(() => board.find(".veil").innerText(), /Not ranked/);
  await ide.saved();
  await board.click("Close");
  await becomes(() => ide.page.locator("iframe.webview").count(), 0);
});

test("board: several cells take a note at once, and the selected digit lights up", async () => {
  const puzzle = freshPuzzle();
  const [a, b, c] = puzzle.open;
  const given = puzzle.cells.find(({ given }) => given);
  await board.open(puzzle.file());
  await board.cell(a).click();
  await board.cell(b).click({ modifiers: ["Control"] });
  await ide.press(given.digit);
  await board.cell(c).click();
  await board.click("Notes");
  await becomes(() => board.button("Notes").innerText(), /on$/);
  await ide.press("9", "1", "Shift+Digit3", "n");
  await becomes(() => board.label(c), /empty, notes 1 9, corner marks 3$/);
  assert.deepEqual([await board.notes(a), await board.notes(b)], [[given.digit], [given.digit]]);

  await board.cell(given).click();
  await board.cell(a).locator(".note.same").waitFor();
  assert.equal(await board.find(".cell.peer").count(), 21);
  assert.equal(await board.find(".cell.same").count(), puzzle.givens.split(given.digit).length - 1);

  await board.cell({ name: "r5c1" }).dragTo(board.cell({ name: "r5c4" }), { steps: 1 });
  await becomes(() => board.find("[aria-selected=true]").count(), 4);
  await ide.press("Shift+ArrowLeft", "Shift+ArrowLeft");
  await becomes(() => board.find("[aria-selected=true]").count(), 2);
});

test("board: mistakes show only when asked for, and reveal and rewind mend them", async () => {
  const puzzle = freshPuzzle();
  const [right, wrong, later] = puzzle.open;
  await board.open(puzzle.file());
  await board.place(right, right.digit);
  await board.place(wrong, wrong.wrong);
  await becomes(() => board.label(wrong), new RegExp(`, ${wrong.wrong}(, in conflict)?$`));
  await ide.press("Enter");
  await becomes(() => board.label(wrong), /wrong/);
  assert.doesNotMatch(await board.label(right), /right/);
  await board.click("Check");
  await becomes(() => board.label(right), /right/);

  await board.cell(later).click();
  await board.click("More", "Reveal this cell");
  await becomes(() => board.label(later), new RegExp(`, ${later.digit}`));
  await board.click("More", "Rewind to before a mistake");
  await becomes(board.grid, withDigit(puzzle.givens, right, right.digit));
  await board.click("More", later.digit);
  await board.button(`${later.digit}, 0 left`).waitFor();
});

test("board: after Check, a wrong entry stands out from the right one that it clashes with", async () => {
  const puzzle = freshPuzzle();
  const row = ({ name }) => name[1];
  const right = puzzle.open.find((cell, i) => row(cell) === row(puzzle.open[i + 1]));
  const wrong = puzzle.open[puzzle.open.indexOf(right) + 1];
  const look = (cell) =>
    board
      .cell(cell)
      .locator(".value")
      .evaluate((value) => {
        const { color, textDecorationLine } = getComputedStyle(value);
        return { color, struck: textDecorationLine === "line-through" };
      });
  await board.open(puzzle.file());
  await board.place(right, right.digit);
  await board.place(wrong, right.digit);
  await board.click("Check");
  await becomes(async () => (await look(wrong)).struck, true);
  assert.equal((await look(right)).struck, false);
  assert.notEqual((await look(right)).color, (await look(wrong)).color);

  await board.find(".message", { hasText: /wrong/ }).waitFor();
  await board.click("New game");
  await board.heading("New game").waitFor();
  assert.equal(await board.find(".message").textContent(), "");
});

test("board: pause hides the grid", async () => {
  const puzzle = freshPuzzle();
  const [cell] = puzzle.open;
  await board.open(puzzle.file());
  await board.place(cell, cell.digit);
  await becomes(() => board.find("[role=timer]").innerText(), /[1-9]/);
  await board.click("Pause");
  await becomes(board.grid, ".".repeat(81));
  await board.find(".veil").getByRole("button", { name: "Resume" }).click();
  await becomes(board.grid, withDigit(puzzle.givens, cell, cell.digit));
});

test("board: a setting opens it first, and it turns the pages of a collection", async () => {
  const [first, second] = [freshPuzzle(), freshPuzzle()];
  await ide.configure({ "sudoku.openWith": "board" });
  await becomes(() => ide.settings()["workbench.editorAssociations"], {
    "*.sudoku": "sudoku.board",
  });
  await ide.open(`${first.givens}\n${second.givens}\n`);
  await becomes(board.grid, first.givens);
  await board.click("Next puzzle");
  await becomes(board.grid, second.givens);
  const [cell] = second.open;
  await board.place(cell, cell.digit);
  await becomes(board.grid, withDigit(second.givens, cell, cell.digit));
  await board.click("Previous puzzle");
  await becomes(board.grid, first.givens);
});

test("board: an untitled file in another program's format is converted and played", async () => {
  const puzzle = freshPuzzle();
  const [cell] = puzzle.open;
  await ide.command("File: New Untitled Text File");
  await ide.page.locator(".editor-instance .monaco-editor.focused").waitFor();
  await ide.page.keyboard.insertText(cli("convert --to url", puzzle.givens).trim());
  await becomes(editor.text, /^https/);
  await ide.command("Change Language Mode");
  await ide.page.locator(".quick-input-box input[placeholder*='Language']").fill("Sudoku");
  await ide.choose("Sudoku");
  await becomes(() => ide.status(), /./);
  await board.show();
  await board.click("Convert");
  await becomes(board.grid, puzzle.givens);
  await board.place(cell, cell.digit);
  await becomes(board.grid, withDigit(puzzle.givens, cell, cell.digit));
  await board.click("Show the text");
  await becomes(editor.grid, withDigit(puzzle.givens, cell, cell.digit));
});
