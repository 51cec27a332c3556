import assert from "node:assert/strict";
import { test } from "node:test";
import { board } from "./support/board.mjs";
import { editor } from "./support/editor.mjs";
import { ide } from "./support/ide.mjs";
import { digitKey, LAYOUTS, pressKeys } from "./support/layouts.mjs";
import { FIRST_ROW, framed, freshPuzzle, route, withDigit } from "./support/puzzles.mjs";
import { becomes } from "../../../test/support/wait.mjs";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

for (const [name, layout] of Object.entries(LAYOUTS)) {
  test(`keys: the ${name} layout plays in the text and on the board`, async () => {
    const [first, second] = [freshPuzzle(), freshPuzzle("hard")];
    const [a, b, c] = first.open;
    const { keys, plain, shifted } = layout;
    const notes = [keys.n, ...DIGITS.map((digit) => digitKey(layout, digit)), keys.n];
    const shiftedRow = DIGITS.map((digit) => [shifted[digit - 1], `Digit${digit}`, "Shift"]);
    const corners = name === "French" ? "" : "{123456789}";
    await editor.open(`${first.file()}\n${second.file()}`, a);

    async function playThrough(cell, read) {
      await pressKeys(digitKey(layout, cell.wrong), [plain[cell.digit - 1], `Digit${cell.digit}`]);
      await becomes(read, cell.digit);
      await pressKeys([keys.z[0], keys.z[1], "Control"]);
      await becomes(read, cell.wrong);
      await ide.press("Delete");
      await pressKeys(...notes, ...(corners ? shiftedRow : []));
      await becomes(read, `[123456789]${corners}`);
      // On a Polish layout this is AltGr+N, which is not Ctrl+Alt+N.
      await pressKeys(["ń", "KeyN", "AltGr"], keys["]"]);
      await becomes(() => ide.status(), /^Hard/);
      await pressKeys(keys["["]);
      await becomes(() => ide.status(), /^Easy/);
      assert.equal(await read(), `[123456789]${corners}`);
      assert.equal(await ide.page.locator(".quick-input-widget:visible").count(), 0);
    }

    await playThrough(a, async () => (await editor.cells())[a.index]);
    await ide.press(...route(a.index, b.index));
    await board.show();
    await board.cell(c).click();
    await playThrough(c, () => board.text(c));
  });
}

test("keys: Enter, Tab, other letters and dead keys leave the grid whole", async () => {
  const puzzle = freshPuzzle();
  const [a, b, c] = puzzle.open;
  await ide.open(puzzle.file());
  // No pause between entering the grid and the first key.
  await editor.goTo(FIRST_ROW - 1, 3, false);
  await ide.press("ArrowDown", "x", ...route(0, a.index), "q", "-", "Shift+Q", "Enter");
  const composing = await ide.page.context().newCDPSession(ide.page);
  for (const text of ["^", "ê"]) {
    await composing.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  }
  await composing.send("Input.insertText", { text: "ê" });
  await composing.detach();
  await ide.press("n", a.digit, "n", "Enter", "Tab", "Tab", c.digit, "Shift+Tab", b.digit);
  const grid = [a, b, c].reduce(
    (before, cell) => withDigit(before, cell, cell.digit),
    puzzle.givens,
  );
  await becomes(editor.grid, grid);
  assert.equal((await editor.text()).replace(/[ -]/g, ""), puzzle.file(grid).replace(/[ -]/g, ""));
});

test("keys: a digit on selected cells notes them all", async () => {
  await ide.open(`mode: zen\n${framed(".".repeat(81))}`);
  await editor.goTo(3, 7, true);
  await ide.press(...Array(5).fill("Shift+ArrowRight"), "4", "7");
  await becomes(async () => (await editor.cells()).slice(1, 6), [".", "[47]", "[47]", ".", "."]);
});

test("keys: a grid can still be typed out by hand", async () => {
  const rows = freshPuzzle()
    .givens.match(/.{9}/g)
    .map((row) => `${[...row].join(" ")} |`);
  await ide.open("");
  await ide.page.keyboard.type(rows.join("\n"));
  await becomes(editor.text, rows.join("\n"));
});

test("keys: a digit answers the completion menu, and an empty menu stops no key", async () => {
  const puzzle = freshPuzzle("hard");
  const cell = puzzle.open.find(({ digit }) => digit > 6);
  const given = puzzle.cells.find(({ given }) => given);
  await editor.open(puzzle.file(), given);
  await ide.press("Control+Space");
  await editor.find(".suggest-widget.visible").waitFor();
  await ide.press(...route(given.index, cell.index), cell.wrong, "Delete");
  await editor.find(".suggest-widget.visible").waitFor({ state: "hidden" });
  await ide.press("n", "n", "p");
  await becomes(() => ide.status(), /Paused/);
  await ide.press("p");
  await becomes(() => ide.status(), /left$/);
  await ide.press("Control+Space");
  await editor.find(".suggest-widget.visible .monaco-list-row").nth(1).waitFor();
  await ide.press(cell.digit, "Enter", "n");
  await becomes(() => ide.status(), /Notes$/);
  assert.equal(await editor.text(), puzzle.file(withDigit(puzzle.givens, cell, cell.digit)));
  assert.equal(await editor.marks("backgroundColor"), 0, "Enter checked the entry");
});

test("keys: after any edit the cursor is on the same cell", async () => {
  const cursorCell = async () => {
    await ide.press("Delete", "m", "1", "m");
    await becomes(editor.text, /\{1\}/);
    const at = (await editor.cells()).findIndex((cell) => cell.includes("{1}"));
    await ide.press("Delete");
    await becomes(async () => (await editor.text()).includes("{1}"), false);
    return at;
  };
  const puzzle = freshPuzzle("normal");
  const cell = puzzle.open.find(({ index }) => index % 9 === 3 && index > 26) ?? puzzle.open[9];
  await editor.open(puzzle.file(), cell);
  for (const [command, done] of [
    ["Fill Notes", /\[/],
    ["Clear Notes", /^[^[]*$/],
  ]) {
    await ide.command(`Sudoku: ${command}`);
    await becomes(editor.text, done);
    assert.equal(await cursorCell(), cell.index, command);
  }

  const compact = freshPuzzle();
  const inner = compact.open.find(({ index }) => index % 9 < 8 && !compact.cells[index + 1].given);
  await ide.open(compact.givens.replace(/.{9}/g, "$&\n"));
  await editor.goTo(Math.floor(inner.index / 9) + 1, (inner.index % 9) + 1, true);
  await ide.press("Control+Space");
  await editor.find(".suggest-widget.visible .monaco-list-row").first().click();
  await becomes(editor.text, /^givens/);
  await becomes(editor.cursor, new RegExp(`Col ${(inner.index % 9) + 1}$`));
});

test("keys: Backspace takes back a slip in the clues, and Notes does not carry over", async () => {
  await editor.open(freshPuzzle().file());
  await ide.press("n");
  await ide.command("Sudoku: Blank Grid");
  await becomes(() => ide.status(), /^Setting/);
  await ide.press("2", "Backspace", "1", "3");
  await becomes(editor.grid, "13".padEnd(81, "."));

  await ide.open(framed("12".padEnd(81, ".")));
  await editor.goTo(2, 3, true);
  await ide.press("Delete", "ArrowRight", "Backspace");
  await becomes(editor.grid, ".".repeat(81));
});

test("keys: ] shows the whole of the next grid, and a pause hides every mark", async () => {
  const puzzles = [freshPuzzle(), freshPuzzle(), freshPuzzle()];
  const last = puzzles[2];
  await editor.open(puzzles.map(({ file }) => file()).join("\n"));
  await ide.press("]", "]");
  await becomes(async () => (await editor.grid()).slice(-81), last.givens);

  const given = last.cells.find(({ given }) => given);
  await ide.press(...route(last.open[0].index, given.index));
  await editor.find(".wordHighlightText").first().waitFor();
  await ide.press("p");
  await becomes(() => ide.status(), /Paused/);
  const covered = () =>
    editor.find(".view-line span span").evaluateAll(
      (spans) =>
        spans.filter((span) => {
          const { color, backgroundColor } = getComputedStyle(span);
          return color === "rgba(0, 0, 0, 0)" && backgroundColor.startsWith("rgb(");
        }).length,
    );
  await becomes(covered, 81);
});
