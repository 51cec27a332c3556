import assert from "node:assert/strict";
import { test } from "node:test";
import { board } from "./support/board.mjs";
import { editor } from "./support/editor.mjs";
import { ide } from "./support/ide.mjs";
import { cli, puzzle } from "../../../test/support/native.mjs";
import { withDigits } from "../../../test/support/tab.mjs";
import { becomes } from "../../../test/support/wait.mjs";

test("variants: a pasted link converts, is drawn, and is copied as a link again", async () => {
  const game = puzzle(1, ["--size", "6", "--variant", "killer,thermo"]);
  await board.open(cli(["convert", "--to", "fpuzzles"], game.text));
  await board.click("Convert");
  await becomes(board.grid, game.givens);
  assert.equal(
    await board.find("[data-rule=cage]:has(text)").count(),
    game.text.match(/^rule: cage/gm).length,
  );
  assert.match(await board.find("[aria-label=Rules]").innerText(), /bulb/);
  await ide.command("Sudoku: Copy As…");
  await ide.choose(/^SudokuPad/);
  await becomes(() => ide.clipboard(), /^https:\/\/sudokupad/);
  assert.equal(cli(["solve", "--to", "line"], await ide.clipboard()).trim(), game.solution);
});

test("variants: a rule set on the board is a line of the text, and can be broken there", async () => {
  await board.open("size: 4\nmode: set\n" + "| . . | . . |\n".repeat(4));
  await board.cell({ name: "r1c1" }).click();
  await ide.press("Shift+ArrowRight");
  await board.frame().getByLabel("The rule's value").fill("3");
  await ide.press("Enter");
  await becomes(() => board.find(".figures div", { hasText: "Solutions" }).innerText(), /48/);
  await board.click("Show the text");
  await becomes(editor.text, /^rule: cage 3 r1c1 r1c2$/m);
  await editor.click({ index: 0 });
  await ide.press("4");
  await editor.find(".squiggly-error").first().waitFor();
});

test("variants: 16×16 is played by keyboard, on the board and in the text", async () => {
  const game = puzzle(1, ["--size", "16", "--difficulty", "easy"]);
  const [first, second] = [..."CG"].map((digit) => game.open.find((cell) => cell.digit === digit));
  await board.open(game.text);
  await board.cell(first).click();
  await ide.press("c");
  await becomes(board.grid, withDigits(game.givens, first));
  await ide.screenshot("variants-sixteen");
  await board.cell(second).click();
  await board.click("Show the text");
  await becomes(() => editor.marks("outlineStyle"), 1);
  await ide.press("g");
  await becomes(editor.grid, withDigits(game.givens, first, second));
});
