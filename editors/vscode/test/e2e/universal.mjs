// Plays the universal package, whose server is WebAssembly, in both of VS Code's extension hosts.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { board } from "./support/board.mjs";
import { editor } from "./support/editor.mjs";
import { ide } from "./support/ide.mjs";
import { freshPuzzle, withDigit } from "./support/puzzles.mjs";
import { startRelay } from "../../../test/support/native.mjs";
import { visitor } from "../../../test/support/tab.mjs";
import { becomes } from "../../../test/support/wait.mjs";

const HOSTS = { Node: "workspace", "the browser's worker": "ui" };

for (const [host, kind] of Object.entries(HOSTS)) {
  describe(`in ${host}`, () => {
    before(() => ide.start({ "remote.extensionKind": { "sudoku-lsp.sudoku": [kind] } }));
    after(() => ide.stop());
    const check = (name, body) =>
      test(name, (t) => body(t).finally(() => ide.tidy(`${kind} ${name}`)));

    check("a conflict has a squiggle, and Solve and New work", async () => {
      const puzzle = freshPuzzle();
      await editor.open(puzzle.file(), puzzle.open[0]);
      await ide.press(puzzle.givens.match(/\d/)[0]);
      await editor.find(".squiggly-error").first().waitFor();
      await ide.command("Sudoku: Solve");
      await becomes(editor.grid, puzzle.solution);
      await ide.command("Sudoku: New Puzzle…");
      await ide.choose("Hard");
      await becomes(() => ide.status(), /^Hard/);
      const names = await Promise.all(ide.page.workers().map((it) => it.evaluate(() => self.name)));
      assert.equal(
        names.some((name) => name.startsWith("ExtensionHostWorker -> ")),
        kind === "ui",
      );
      assert.ok(!existsSync(join(ide.home, "data")), "a native server kept the history");
    });

    check("a win on the board is in the history after a reload", async () => {
      const puzzle = freshPuzzle();
      const [last] = puzzle.open;
      await board.open(puzzle.file(withDigit(puzzle.solution, last, ".")));
      await board.click("Hint");
      await board.place(last, last.digit);
      await board.heading("Solved").waitFor();
      await ide.saved();
      await ide.page.reload();
      await ide.page.locator('[id="status.problems"]').waitFor();
      await board.open(freshPuzzle().file());
      await board.click("More", "History");
      await becomes(() => board.find("main").innerText(), /1 hint/);
    });

    check("a room is hosted on a relay", async (t) => {
      const puzzle = freshPuzzle();
      const [cell] = puzzle.open;
      await ide.configure({ "sudoku.relay": (await startRelay(t)).address });
      await editor.open(puzzle.file());
      await ide.command("Sudoku: Host a Room…");
      await ide.choose("Together");
      await becomes(() => ide.clipboard(), /#room=/);
      await (await (await visitor(t, ide.browser)).open(await ide.clipboard())).place(cell);
      await becomes(editor.grid, withDigit(puzzle.givens, cell, cell.digit));
    });
  });
}
