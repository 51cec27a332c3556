import assert from "node:assert/strict";
import { test } from "node:test";
import { board } from "./support/board.mjs";
import { editor } from "./support/editor.mjs";
import { ide } from "./support/ide.mjs";
import { chainPosition, cli, freshPuzzle } from "./support/puzzles.mjs";
import { becomes } from "../../../test/support/wait.mjs";

test("coach: in the text, a hint nudges, draws its chain, and is applied", async () => {
  await ide.open(chainPosition());
  const before = await editor.grid();
  await ide.command("Sudoku: Hint");
  await ide.toast("XY-Chain").waitFor();
  await becomes(editor.captions, /"1".*"9".*"r1".*"r9"/s);
  assert.doesNotMatch(await editor.captions(), /≠/);
  await ide.toasts.getByRole("button", { name: "Explain" }).click();
  await becomes(editor.captions, /r\dc\d ≠ \d/);
  await becomes(editor.captions, /══▶/);
  await becomes(editor.captions, /data:image\/svg.*dasharray/);
  assert.ok((await editor.marks("backgroundColor")) >= 4);
  await editor.find(".codelens-decoration a").filter({ hasText: "Next" }).click();
  await becomes(editor.captions, /XY-Chain, part 1 of/);
  await editor.click({ index: 0 });
  await ide.press("j", "j", "k");
  await becomes(editor.captions, /XY-Chain, part 2 of/);
  await ide.screenshot("text-part");
  await ide.toasts.getByRole("button", { name: "Apply" }).click();
  await becomes(async () => (await editor.grid()).length < before.length, true);
  await becomes(() => editor.marks("backgroundColor"), 0);

  await ide.command("Sudoku: List Open Steps");
  await ide.page.locator(".quick-input-title", { hasText: "Steps open now" }).waitFor();
  await ide.press("Enter");
  await ide.page.locator(".quick-input-list", { hasText: /r\dc\d/ }).waitFor();
  await ide.press("Enter");
  await becomes(editor.captions, /r\dc\d [=≠] \d|part 1 of/);
});

test("coach: on the board, a hint draws its links, and runs on to a placement", async () => {
  await board.open(chainPosition());
  const open = async () => (await board.grid()).split(".").length;
  const before = await open();
  await board.click("Hint");
  await becomes(() => board.find(".card h2").innerText(), "XY-Chain");
  assert.equal(await board.find("[data-role].note, .links").count(), 0);
  await board.click("Explain");
  await board.find(".links .weak").first().waitFor();
  assert.ok((await board.find(".links .strong").count()) >= 3);
  const removed = await board
    .find(".note[data-role=elimination]")
    .first()
    .evaluate((note) => ({ name: note.parentElement.id, digit: note.textContent }));
  const whole = await board.find(".links > path").count();
  await board.click("Next");
  await ide.press("j", "j", "k");
  await becomes(() => board.find(".card h2").innerText(), /^XY-Chain, part 2 of/);
  assert.ok((await board.find(".links > path").count()) < whole);
  await board.find(".note.faint").first().waitFor();
  await ide.screenshot("board-part");
  // A key that follows H at once waits for its explanation.
  await ide.press("Escape", "h", "h", "j");
  await becomes(() => board.find(".card h2").innerText(), /^XY-Chain, part 1 of/);
  await board.click("Apply");
  await becomes(async () => (await board.notes(removed)).includes(removed.digit), false);
  await ide.press("Shift+H");
  await becomes(open, before - 1);
});

test("coach: any open step can be chosen and applied", async () => {
  await board.open(freshPuzzle().file());
  await ide.press("l");
  const step = board.find(".steps button").nth(2);
  const [, digit, name] = /(\d) in (r\dc\d)/.exec(await step.innerText());
  await step.click();
  await board.cell({ name }).locator("[data-role=placement]").waitFor();
  await board.click("Apply");
  await becomes(() => board.label({ name }), new RegExp(`, ${digit}$`));
});

test("coach: cells and candidates take the player's colours, and the file does not", async () => {
  const puzzle = freshPuzzle();
  const [a, b] = puzzle.open;
  await board.open(puzzle.file());
  await board.click("Paint", "orange");
  await board.cell(a).click();
  await board.cell(b).click({ modifiers: ["Control"] });
  await ide.press("Shift+O", "5");
  await becomes(() => board.label(a), /coloured orange, 5 coloured green$/);
  await becomes(() => board.label(b), /5, 5 coloured green$/);
  await board.click("Clear");
  await becomes(() => board.find(".grid [data-paint]").count(), 0);
  assert.equal(await ide.saved(), puzzle.file());
});

test("coach: practice starts where the technique is needed", async () => {
  await board.open("");
  await board.button(/^Practise/).click();
  await ide.page.locator(".quick-input-title", { hasText: "Practise" }).waitFor();
  await ide.page.keyboard.type("naked pair");
  await ide.choose(/^naked pair$/i);
  await board.click("Hint");
  await becomes(() => board.find(".card h2").innerText(), /^naked pair$/i);
});

test("coach: a setter sees the solutions narrow to one, and starts the game", async () => {
  const figures = () => board.find(".card dd").allInnerTexts().then(String);
  await board.open("");
  await board.button(/^Blank grid/).click();
  await board.heading("Setting").first().waitFor();
  await board.ready();
  await ide.press("1", "2", "0", "3");
  await becomes(board.grid, "12.3".padEnd(81, "."));
  await becomes(figures, /^3,\d+\+,–$/);
  assert.equal(await board.find(".cell.ambiguous").count(), 78);
  await board.click("Make unique");
  await becomes(figures, /^\d+,1,\d+\.\d$/);
  await board.click("Minimise");
  await becomes(() => board.find(".cell.redundant").count(), 0);
  await board.click("Start game");
  await board.find("[role=timer]").waitFor();
});

const NEEDS_NESTING =
  ":0000:x:3...28....9.....2...47....3..35..2...8..6.3..1....3.9.6....1..7......5....74...3.:427 429 282::";

test("coach: a nested chain is walked into and out of", async () => {
  await board.open(cli("convert --to sudoku", NEEDS_NESTING));
  await board.click("Hint", "Explain");
  const card = () => board.find(".card").innerText();
  const walk = async (key) => {
    const before = await card();
    await ide.press(key);
    await becomes(async () => (await card()) === before, false);
  };
  await board.button("Next").waitFor();
  while (!/inside/i.test(await card())) await walk("j");
  const outer = await card();
  for (const key of ["i", "j"]) await walk(key);
  await board.find(".links .weak, .links .strong").first().waitFor({ state: "attached" });
  await ide.screenshot("nested-part");
  await ide.press("u");
  await becomes(card, outer);
});
