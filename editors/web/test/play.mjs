import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cli, puzzle } from "../../test/support/native.mjs";
import { phone, withDigits } from "../../test/support/tab.mjs";
import { becomes } from "../../test/support/wait.mjs";
import { visit } from "./site.mjs";

test("play: a whole game by keyboard, from the start screen to its review", async (t) => {
  const { tab, site } = await visit(t);
  await tab.find(".level:focus").waitFor();
  await tab.press("Shift+Tab", "Enter");
  await tab.find(".grid:focus").waitFor();
  const givens = await tab.grid();
  const solution = cli(["solve", "--to", "line"], givens).trim();
  await tab.press(...Array(8).fill("ArrowUp"), ...Array(8).fill("ArrowLeft"));
  for (let row = 0; row < 9; row++) {
    for (let step = 0; step < 9; step++) {
      const index = 9 * row + (row % 2 ? 8 - step : step);
      if (givens[index] === ".") await tab.press(solution[index]);
      await tab.press(step === 8 ? "ArrowDown" : row % 2 ? "ArrowLeft" : "ArrowRight");
    }
  }
  await tab.sees("#1");
  await tab.click("Review");
  await becomes(() => tab.find(".timeline i").count(), givens.split(".").length - 1);
  assert.ok(!site.asked.includes("printer.wasm"));
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
]) {
  test(`play: a whole game by touch at ${width}×${height}, with no scrolling and no keyboard`, async (t) => {
    const game = puzzle(width);
    const { tab } = await visit(t, `#${game.givens}`, phone(width, height));
    for (const cell of game.open) {
      const faults = await tab.find(".pad").evaluate(() =>
        [
          ...[...document.querySelectorAll(".grid, .pad .key")].filter((part) => {
            const { left, top, right, bottom } = part.getBoundingClientRect();
            return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
          }),
          ...[...document.querySelectorAll("*")].filter(
            (it) => it.scrollTop > 0 || it.matches(":focus:read-write"),
          ),
        ].map((element) => element.className),
      );
      assert.deepEqual(faults, []);
      await tab.place(cell);
    }
    await tab.sees("Solved");
    await tab.gridIs(game.solution);
  });
}

test("play: notes, undo and the text, which is edited and downloaded", async (t) => {
  const game = puzzle(2);
  const [a, b] = game.open;
  const { tab } = await visit(t, `#${game.givens}`);
  await tab.place(a);
  await tab.click("Notes");
  await tab.place(b);
  await becomes(() => tab.find(`#${b.name} .note`).allTextContents(), [b.digit]);
  await tab.press("Control+z", "Control+z");
  await tab.gridIs(game.givens);
  await tab.click("Redo", "Show the text");
  const text = await tab.find("textarea").inputValue();
  await tab.find("textarea").fill(text.replace("| ", "| 5 "));
  await tab.sees(/^Line \d+: Row 1 has 10 cells/);
  await tab.find("textarea").fill(`title: <b>Mine</b>\n${text}`);
  const file = await tab.downloaded(() => tab.click("Download"));
  assert.equal(readFileSync(file, "utf8"), `title: <b>Mine</b>\n${text}`);
  await tab.press("Escape");
  await becomes(() => tab.find("h1").innerText(), "<b>Mine</b>");
  await tab.gridIs(withDigits(game.givens, a));
});

test("play: a link opens a challenge or resumes its game, and a bad one harms nothing", async (t) => {
  const [first, second] = [puzzle(3), puzzle(4)];
  const { tab, site } = await visit(t, `#${first.givens}`);
  await tab.place(first.open[0]);
  const played = withDigits(first.givens, first.open[0]);
  const bad = {
    [first.givens.slice(1)]: /80/,
    ["5".repeat(81)]: /clues conflict/,
    "sudoku1-AAAA": /damaged or cut short/,
    "p=%%%": /damaged or cut short/,
    "<img src=x>": /cannot be opened/,
    "room=123": /damaged or cut short/,
  };
  for (const [fragment, cause] of Object.entries(bad)) {
    await tab.page.goto(`${site.address}#${fragment}`);
    await becomes(() => tab.find(".notices [role=alert]").innerText(), cause);
    await tab.click("Close the notice");
    assert.equal(await tab.grid(), played);
  }
  await tab.page.goto(`${site.address}#${second.givens}`);
  await tab.gridIs(second.givens);
  await tab.click("More", "Challenge a friend");
  await tab.sees("Challenge code copied");
  await tab.page.goto(`${site.address}#${first.givens}`);
  await tab.gridIs(played);
  await tab.page.goto(`${site.address}#${await tab.clipboard()}`);
  await tab.gridIs(second.givens);
});

test("play: a puzzle comes by paste or file, and goes out as a PDF", async (t) => {
  const [pasted, filed] = [puzzle(5), puzzle(6)];
  const { tab } = await visit(t);
  await tab.click("Paste a puzzle");
  await tab.answer(cli(["convert", "--to", "ss"], pasted.text));
  await tab.gridIs(pasted.givens);
  await tab.click("New game");
  const buffer = Buffer.from(`\ufeff${filed.text.replaceAll("\n", "\r\n")}`, "utf16le");
  await tab.upload("Import a file", { name: "notepad.sudoku", mimeType: "text/plain", buffer });
  await tab.gridIs(filed.givens);
  await tab.click("More", "Print…");
  const pdf = readFileSync(
    await tab.downloaded(() => tab.click("Save the PDF to print")),
    "latin1",
  );
  assert.match(pdf, /^%PDF.*NotoSans/s);
});

test("play: keys land while a search runs in the worker, and it can be cancelled", async (t) => {
  const { tab } = await visit(t);
  await tab.click("Custom Levels, rating, technique and symmetry", "Rating Any");
  await tab.answer("10.5-11.0");
  await tab.click("Make the puzzle", "Cancel");
  await becomes(() => tab.page.workers().length, 0);

  // Nested chains take seconds, and the clock and the state are asked for meanwhile.
  const hard = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
  await tab.page.goto(`${tab.page.url()}#${hard}`);
  await tab.gridIs(hard);
  await tab.press("h");
  await tab.click("Notes");
  await tab.find("[data-entry=note]").waitFor();
  await tab.click("Explain");
  await tab.button("Next").waitFor();
  await tab.press("n", "1");
  await tab.gridIs(hard.replace(".", "1"));
});
