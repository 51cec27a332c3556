import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { board } from "./support/board.mjs";
import { editor } from "./support/editor.mjs";
import { ide } from "./support/ide.mjs";
import { framed, freshPuzzle, route, withDigit } from "./support/puzzles.mjs";
import { becomes } from "../../../test/support/wait.mjs";

/** Signals the server that this run's window started, known by its path in the scratch folder. */
function signalServer(signal) {
  const lines = execFileSync("ps", ["-ww", "-eo", "pid=,args="], { encoding: "utf8" }).split("\n");
  const ours = lines
    .map((line) => line.trim().split(/\s+/))
    .filter(([, path]) => path === ide.server);
  assert.equal(ours.length, 1);
  process.kill(Number(ours[0][0]), signal);
}

test("faults: the game goes on when the server is killed, with no key lost", async () => {
  const puzzle = freshPuzzle();
  const [a, b, c] = puzzle.open;
  const [one, two, three] = [1, 2, 3].map((n) =>
    [a, b, c].slice(0, n).reduce((grid, cell) => withDigit(grid, cell, cell.digit), puzzle.givens),
  );
  await editor.open(puzzle.file(), a);
  await ide.press(a.digit);
  await becomes(editor.grid, one);
  signalServer("SIGKILL");
  await ide.press(...route(a.index, b.index), b.digit);
  await becomes(editor.text, puzzle.file(two));
  await board.show();
  signalServer("SIGKILL");
  await board.place(c, c.digit);
  await becomes(board.grid, three);
  await becomes(() => ide.toasts.allInnerTexts(), []);
});

test("faults: a slow hint shows its progress, and Cancel or a digit gives it up", async () => {
  const puzzle = freshPuzzle();
  const [cell] = puzzle.open;
  await editor.open(puzzle.file(), cell);
  const progress = ide.toast("Looking for the next step");
  const ways = [
    [() => progress.getByRole("button", { name: "Cancel" }).click(), puzzle.givens],
    [() => ide.press(cell.digit), withDigit(puzzle.givens, cell, cell.digit)],
  ];
  for (const [giveUp, grid] of ways) {
    // A stopped server is slow on any machine.
    signalServer("SIGSTOP");
    try {
      await ide.press("Shift+H");
      await progress.waitFor();
      await giveUp();
      await progress.waitFor({ state: "detached" });
    } finally {
      signalServer("SIGCONT");
    }
    // Keys keep their order, so once this one shows, a hint that was applied would have too.
    await ide.press("n");
    await becomes(() => ide.status(), /Notes$/);
    await ide.press("n");
    await becomes(editor.grid, grid);
  }
});

test("faults: markup in a title or an error stays text", async () => {
  const puzzle = freshPuzzle();
  const title = '<img src="x"> <b>&amp;</b> $(bug) [a](command:sudoku.solve)';
  await board.open(`# <script>document.body.remove()</script>\n${puzzle.file(undefined, title)}`);
  assert.equal(await board.find("h1").textContent(), title);
  assert.equal(await board.find("img, b").count(), 0);
  const ranInline = await board.find("body").evaluate((body) => {
    body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    return window.ran ?? false;
  });
  assert.equal(ranInline, false);

  await ide.open(`mode: [a](command:sudoku.solve)\n${framed(puzzle.givens)}`);
  await ide.command("Sudoku: Solve");
  await ide.toast("command:sudoku.solve").waitFor();
  assert.equal(await ide.toasts.locator(".notification-list-item-message a").count(), 0);
});

test("faults: a missing server is named, keys still type, and mending the setting is enough", async () => {
  const puzzle = freshPuzzle();
  await editor.open(puzzle.file());
  // A remote window, as this is, takes a path from the workspace's settings and not the user's.
  const settings = join(ide.folder, ".vscode/settings.json");
  writeFileSync(settings, JSON.stringify({ "sudoku.server.path": join(ide.home, "missing") }));
  await ide.toast(/sudoku\.server\.path names ".*missing"/).waitFor();
  await ide.press("5");
  await becomes(editor.grid, `5${puzzle.givens}`);
  writeFileSync(settings, "{}");
  await becomes(() => editor.find(".squiggly-error").count(), 1);
});
