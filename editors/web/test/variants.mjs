import assert from "node:assert/strict";
import { test } from "node:test";
import { puzzle } from "../../test/support/native.mjs";
import { withDigits } from "../../test/support/tab.mjs";
import { becomes } from "../../test/support/wait.mjs";
import { linkTo, newVisitor, visit } from "./site.mjs";

test("variants: one is made from the start screen, drawn, stated, and sent as a link", async (t) => {
  const { tab } = await visit(t);
  await tab.click(
    "Variants Killer, thermo and more, from 4×4 to 16×16",
    "Killer",
    "Thermo",
    "6×6",
    "Make the puzzle",
  );
  await becomes(() => tab.find("[role=gridcell]").count(), 36);
  await tab.find("[data-rule=thermo] circle").first().waitFor();
  const sums = await tab.find("[data-rule=cage] text").allTextContents();
  assert.ok(sums.length > 3);
  assert.match(await tab.find("[aria-label=Rules]").innerText(), /cage[^]*bulb|bulb[^]*cage/);
  await tab.click("More", "Copy a link");
  await tab.sees("Link copied");
  const friend = await (await newVisitor(t)).open(await tab.clipboard());
  await becomes(() => friend.find("[data-rule=cage] text").allTextContents(), sums);
  await friend.click("Solve");
  await friend.gridIs(/^\d{36}$/);
});

test("variants: 16×16 is played by keyboard", async (t) => {
  const game = puzzle(1, ["--size", "16", "--difficulty", "easy"]);
  const cells = [..."BCG"].map((digit) => game.open.find((cell) => cell.digit === digit));
  const { tab } = await visit(t, linkTo(game));
  for (const cell of cells) {
    await tab.select(cell);
    await tab.press(cell.digit.toLowerCase());
  }
  await tab.gridIs(withDigits(game.givens, ...cells));
  await tab.press("v");
  await tab.sees("All 3 entries are right");
});

test("variants: a setter adds and removes rules on the selection, and the count follows", async (t) => {
  const { tab } = await visit(t);
  await tab.click(
    "Variants Killer, thermo and more, from 4×4 to 16×16",
    "4×4",
    "Blank grid of this size",
  );
  const solutions = () =>
    tab.find(".figures div", { hasText: "Solutions" }).locator("dd").innerText();
  await becomes(solutions, "288");
  await tab.select({ name: "r1c1" });
  await tab.press("Shift+ArrowRight");
  await tab.page.getByLabel("The rule's value").fill("3");
  await tab.press("Enter");
  await becomes(solutions, "48");
  await tab.select({ name: "r2c1" });
  await tab.press("Shift+ArrowRight");
  await tab.page.getByLabel("Rule", { exact: true }).selectOption("thermo");
  await tab.click("Add rule");
  await becomes(solutions, "24");
  await tab.click("Show the text");
  assert.match(
    await tab.find("textarea").inputValue(),
    /rule: cage 3 r1c1 r1c2\nrule: thermo r2c1 r2c2\n/,
  );
  await tab.click("Close Text", "Remove this thermo");
  await becomes(solutions, "48");
});
