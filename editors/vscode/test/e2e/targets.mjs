import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { board } from "./support/board.mjs";
import { editor } from "./support/editor.mjs";
import { ide } from "./support/ide.mjs";
import { cellsOf, freshPuzzle, withDigit } from "./support/puzzles.mjs";
import { clickText, openSideBySide, tabs } from "./support/split.mjs";
import { becomes } from "../../../test/support/wait.mjs";

test("targets: each of a board's commands acts on it while another file has the focus", async () => {
  const [left, right, next] = [freshPuzzle(), freshPuzzle(), freshPuzzle()];
  const [mine, theirs] = [right.open[0], left.open[0]];
  await openSideBySide(left.file(), `${right.file()}\n${next.file()}`);
  await board.place(mine, mine.digit);
  await clickText(theirs);
  await ide.press(theirs.digit);
  const leftText = left.file(withDigit(left.givens, theirs, theirs.digit));
  await becomes(editor.text, leftText);
  const fromLeft = async (...buttons) => {
    await board.click(...buttons.slice(0, -1));
    await clickText(theirs);
    await board.click(buttons.at(-1));
  };

  await fromLeft("Undo");
  await becomes(board.grid, right.givens);
  await fromLeft("Redo");
  await becomes(board.grid, withDigit(right.givens, mine, mine.digit));
  await fromLeft("Next puzzle");
  await becomes(board.grid, next.givens);
  await fromLeft("Previous puzzle");
  await becomes(() => board.find(".pager").innerText(), /1 of 2/);
  await fromLeft("Notes");
  await clickText(theirs);
  await becomes(() => ide.status(), new RegExp(`${left.open.length - 1} left$`));
  await fromLeft("More", "Copy as…");
  await ide.page.locator(".quick-input-list .monaco-list-row", { hasText: /81/ }).first().click();
  await ide.choose("All 2");
  await becomes(() => ide.clipboard(), new RegExp(next.givens));
  await fromLeft("New game", "Other puzzles");
  await ide.choose("30 blanks");
  await becomes(async () => (await board.grid()).split(".").length - 1, 30);
  await fromLeft("New game", /^Practise/);
  await ide.choose(/^pointing/i);
  await board.find(".note").first().waitFor();
  assert.equal(await editor.text(), leftText);

  const [leftTab, rightText] = await tabs();
  // Either side may have the focus after a picker, and an unsaved board would ask before closing.
  await ide.command("File: Save All Files");
  await becomes(() => ide.page.locator(".tab.dirty").count(), 0);
  await fromLeft("Close");
  await becomes(tabs, [leftTab, rightText]);
});

test("targets: a message's button does nothing once the grid has changed, and says so", async () => {
  const [puzzle, other] = [freshPuzzle(), freshPuzzle()];
  const button = (name) => ide.toasts.getByRole("button", { name, exact: true });
  await editor.open(puzzle.file());
  await ide.press("h");
  await button("Explain").click();
  await becomes(editor.captions, /r\dc\d = \d/);
  assert.doesNotMatch(await ide.toasts.allInnerTexts().then(String), /(\w+ \w+): \1/i);
  const [, name] = /(r\dc\d) = /.exec(await editor.captions());
  const cell = puzzle.open.find((open) => open.name === name);
  await editor.click(cell);
  await ide.press(cell.digit);
  const played = puzzle.file(withDigit(puzzle.givens, cell, cell.digit));
  await becomes(editor.text, played);

  await editor.open(other.file());
  await button("Apply").click();
  await ide.toast("so nothing was done").waitFor();
  await becomes(editor.text, played);
  await ide.press("Delete");
  await becomes(editor.text, puzzle.file());
  assert.equal(await ide.page.locator(".tab.dirty").count(), 1);
});

test("targets: watching a solve waits behind the start screen", async () => {
  const puzzle = freshPuzzle();
  await board.open(puzzle.file());
  await board.click("More", "Logic", "Hold", "Blur", "New game");
  await board.heading("New game").waitFor();
  await board.click("Back");
  // Both in one go, since at this speed the solve is over in two ticks.
  await board.find("body").evaluate(async () => {
    document.querySelector("[title='Play (Space)']").click();
    document.querySelector("[aria-label='New game']").click();
    await new Promise((resolve) => setTimeout(resolve, 500));
  });
  assert.equal(await ide.saved(), puzzle.file());
  await board.click("Back");
  await board.heading("Solved").waitFor();
});

test("targets: Git's old copy of a game takes no move, and costs the game nothing", async () => {
  const puzzle = freshPuzzle();
  const [cell] = puzzle.open;
  await editor.open(puzzle.file(undefined, "Under Git"), cell);
  for (const args of [["init"], ["add", ide.file]]) {
    execFileSync("git", args, { cwd: ide.folder, stdio: "pipe" });
  }
  await ide.press(cell.digit);
  const played = withDigit(puzzle.givens, cell, cell.digit);
  await becomes(editor.grid, played);
  await ide.saved();
  await ide.configure({ "git.enabled": true });
  // Two commands have this name, and the other shows every file in the folder.
  await ide.page
    .locator(".editor-group-container.active")
    .getByRole("button", { name: /^Open Changes/ })
    .click();
  await ide.page.locator(".monaco-diff-editor .original .view-line").first().click();
  await becomes(() => ide.status(), new RegExp(` ${puzzle.open.length} left`));
  await ide.command("Sudoku: Solve");
  await ide.toast("read-only copy").waitFor();

  await ide.command("Sudoku: History and Unfinished Games");
  await ide.choose("Resume Under Git");
  await becomes(editor.grid, played);
});

const KEYS = [
  ..."123456789123456789.0nmhcxq-[]",
  ...["Shift+Digit3", "Shift+H", "Shift+C", "Enter", "Delete", "Backspace", "Space", "Control+z"],
  ...["Control+y", "ArrowLeft", "ArrowRight", "ArrowRight", "Escape"],
];
const BUTTONS = ["Undo", "Redo", "Erase", "Hint", "Notes", "Corner", "Check", "Reset", /^5, /];

test("targets: a monkey at two files breaks no grid, no given and no other file", async (t) => {
  let seed = Number(process.env.SUDOKU_TEST_SEED ?? 1);
  t.diagnostic(`SUDOKU_TEST_SEED=${seed}`);
  const any = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
  const some = (count, list) => Array.from({ length: count }, () => any(list));
  const [left, right] = [freshPuzzle("normal"), freshPuzzle("normal")];
  const keepsGivens = (cells, { givens }) =>
    assert.equal(cells.map((cell, i) => (givens[i] === "." ? "." : cell)).join(""), givens);
  await openSideBySide(left.file(), right.file());
  const boardCells = () => board.find("[role=gridcell]").allTextContents();

  for (let round = 0; round < 3; round++) {
    // Keys keep their order, so a pause shows when all before it are done.
    const before = await boardCells();
    await clickText(any(left.cells.filter(({ index }) => index % 9 < 3)));
    await ide.press(...some(30, [...KEYS, "Tab", "Shift+Tab"]), "p");
    await becomes(() => ide.status(), /Paused/);
    await ide.press("p");
    await becomes(() => ide.status(), /left/);
    const text = await editor.text();
    keepsGivens(cellsOf(text), left);
    assert.equal(text.split("\n").length, left.file().split("\n").length);
    assert.deepEqual(await boardCells(), before);

    await ide.clearToasts();
    await board.click(...some(4, BUTTONS));
    await board.cell(any(right.open)).click();
    await ide.press(...some(20, [...KEYS, "ArrowUp", "ArrowDown"]), "p");
    await board.find(".veil").getByRole("button", { name: "Resume" }).click();
    await board.button("Pause").waitFor();
    keepsGivens([...(await board.grid())], right);
    assert.equal(await editor.text(), text);
  }
  assert.notEqual(await editor.text(), left.file());
  keepsGivens(cellsOf(await ide.saved()), right);
});
