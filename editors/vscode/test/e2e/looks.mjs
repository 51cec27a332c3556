import axe from "axe-core";
import assert from "node:assert/strict";
import { test } from "node:test";
import { board } from "./support/board.mjs";
import { ide } from "./support/ide.mjs";
import { chainPosition, freshPuzzle, withDigit } from "./support/puzzles.mjs";
import { becomes } from "../../../test/support/wait.mjs";

const THEMES = {
  "Light Modern": "vscode-light",
  "Dark Modern": "vscode-dark",
  "Default High Contrast": "vscode-high-contrast",
  "Default High Contrast Light": "vscode-high-contrast-light",
};

/** Shows each screen in turn, and calls back with its name. */
async function everyScreen(look) {
  const visit = async (name, selector, ...buttons) => {
    await board.click(...buttons);
    await board.find(selector).first().waitFor();
    await look(name);
    await ide.screenshot(`${name}-${ide.page.viewportSize().width}`);
  };
  await visit("chain", ".links", "Hint", "Explain");
  await visit("steps and paint", ".steps", "More", "Open steps", "Paint");
  await visit("options", "dialog", "Paint", "Options");
  await visit("more", "dialog", "Close Options", "More");
  await visit("keys", ".keys", "Keys");
  await visit("race", ".mini", "Close Keys", "More", "Start the race");
  await visit("watch", ".frame-text", "More", "Logic", "Hold");
  await visit("win", ".veil.won", "Close Solving by logic", "More", "Reveal this cell", "Solve");
  await visit("review", ".timeline", "Review");
  await visit("start", ".level", "Back", "Play again");
  await visit("course", ".lessons", /^Lessons/);
  await visit("lesson", ".explanation", /^XY-Wing/);
  await visit("drill", ".segments", "Start a drill");
  await visit("answer", ".hint-words", "Show me");
  await ide.press("Escape", "Escape", "Escape");
  await visit("history", ".name", "History");
  await visit("zen", ".in-colour", "Back", "Back", "Zen mode");
  await visit("setter", ".pairs", "New game", /^Blank grid/);

  const puzzle = freshPuzzle();
  const [cell] = puzzle.open;
  await board.open(puzzle.file(withDigit(puzzle.solution, cell, ".")));
  await board.place(cell, cell.wrong);
  await visit("wrong", ".veil.wrong");
  await visit("checked", ".cell.right", "Show mistakes");
  await visit("paused", ".veil.paused", "Pause");
}

async function violations() {
  const frame = await (await board.find("body").elementHandle()).ownerFrame();
  if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(axe.source);
  const { violations } = await frame.evaluate(() =>
    window.axe.run({ resultTypes: ["violations"] }),
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

for (const [theme, kind] of Object.entries(THEMES)) {
  test(`looks: axe finds nothing on any screen in ${theme}`, async () => {
    await ide.configure({ "workbench.colorTheme": theme });
    await board.open(chainPosition());
    await board.find(`body[data-vscode-theme-kind=${kind}]`).waitFor();
    const found = [];
    await everyScreen(async (name) =>
      found.push(...(await violations()).map((v) => `${name}: ${v}`)),
    );
    assert.equal(found.join("\n"), "");
  });
}

test("looks: every screen fits in 320 px", async () => {
  await ide.configure({ "workbench.activityBar.location": "hidden" });
  await board.open(chainPosition());
  await ide.page.setViewportSize({ width: 320, height: 800 });
  await becomes(() => board.find("body").evaluate(() => window.innerWidth), 320);
  await everyScreen(async (name) => {
    const outside = await board.find("body *:visible").evaluateAll((elements) =>
      elements
        .filter((element) => {
          const { left, right } = element.getBoundingClientRect();
          return left < 0 || right > document.documentElement.clientWidth;
        })
        .map((element) => element.outerHTML),
    );
    assert.deepEqual(outside, [], name);
  });
});

test("looks: the grid and a hint's words and buttons are in sight in any pane", async () => {
  await ide.configure({ "workbench.activityBar.location": "hidden" });
  await board.open(chainPosition());
  const pane = () => board.find("body").evaluate(() => [window.innerWidth, window.innerHeight]);
  const frame = ide.page.viewportSize().height - (await pane())[1];
  for (const [width, height] of [
    [1000, 315],
    [560, 315],
    [320, 315],
    [320, 560],
    [560, 700],
  ]) {
    await ide.page.setViewportSize({ width, height: height + frame });
    await becomes(pane, [width, height]);
    await board.click("Hint", "Explain");
    await board.button("Apply").waitFor();
    const hidden = await board
      .find(".cell, .card h2, .card .primary, .hint-words")
      .evaluateAll((all) =>
        all.flatMap((element) => {
          const { left, top, width, height } = element.getBoundingClientRect();
          const shows = (y) => element.contains(document.elementFromPoint(left + width / 2, y));
          return height >= 14 && shows(top + 2) && shows(top + height - 2)
            ? []
            : element.id || element.className;
        }),
      );
    assert.deepEqual(hidden, [], `${width} by ${height}`);
    assert.equal(await board.find(".side .message:visible").count(), 0, "the words stand twice");
    await ide.screenshot(`hint-${width}-${height}`);
    await ide.press("Escape");
    await board.find(".card").waitFor({ state: "detached" });
  }
});

test("looks: a finger plays", async () => {
  const puzzle = freshPuzzle();
  const [cell] = puzzle.open;
  await board.open(puzzle.file());
  const touch = await ide.page.context().newCDPSession(ide.page);
  for (const target of [board.cell(cell), board.key(cell.digit)]) {
    const { x, y, width, height } = await target.boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await becomes(board.grid, withDigit(puzzle.givens, cell, cell.digit));
  await touch.detach();
});
