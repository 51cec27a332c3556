// One game from start to finish, played inside VS Code with the server that the extension holds.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const vscode = require("vscode");

const GIVENS = "465....8...39.5......4.73...4..73.511.....7.......92..8.9....7.3167..8.9..43.81..";
const SOLUTION =
  "465231987783965412291487365942873651138526794657149238829614573316752849574398126";

const command = vscode.commands.executeCommand;

exports.run = async () => {
  // A space, an accent and CRLF: what differs between systems.
  const file = join(fs.mkdtempSync(join(tmpdir(), "sudoku é ")), "game.sudoku");
  fs.writeFileSync(file, [`givens: ${GIVENS}`, "", ...GIVENS.match(/.{9}/g), ""].join("\r\n"));
  const uri = vscode.Uri.file(file);
  const editor = await vscode.window.showTextDocument(uri);
  const grid = () => editor.document.getText().split("\r\n").slice(2).join("");
  const codes = () => vscode.languages.getDiagnostics(uri).map(({ code }) => code);

  const r1c4 = new vscode.Position(2, 3);
  await eventually("the server answers a hover", async () => {
    assert.notDeepEqual(await command("vscode.executeHoverProvider", uri, r1c4), []);
  });

  editor.selection = new vscode.Selection(r1c4, r1c4);
  await command("sudoku.key", ["digit", 4]);
  await eventually("a repeated digit is marked", () => assert.ok(codes().includes("row-conflict")));
  await command("sudoku.undo");
  await eventually("undo clears the mark", () => assert.deepEqual(codes(), []));
  assert.equal(grid(), GIVENS);

  await command("sudoku.hintFill");
  await eventually("a hint fills one cell, rightly", () => {
    const filled = [...SOLUTION].filter((digit, at) => GIVENS[at] === "." && grid()[at] === digit);
    assert.equal(filled.length, 1);
  });

  await command("sudoku.solve");
  await eventually("Solve completes the grid", () => assert.equal(grid(), SOLUTION));
  await editor.document.save();
  assert.ok(fs.readFileSync(file, "utf8").includes(`\r\n${SOLUTION.slice(0, 9)}\r\n`));

  await command("sudoku.board");
  await eventually("the board opens", () => {
    assert.equal(vscode.window.tabGroups.activeTabGroup.activeTab?.input.viewType, "sudoku.board");
  });
};

async function eventually(what, check) {
  for (const deadline = Date.now() + 60_000; ; await sleep(100)) {
    try {
      await check();
      return console.log(`ok: ${what}`);
    } catch (cause) {
      if (Date.now() > deadline) throw new Error(`not true in time: ${what}`, { cause });
    }
  }
}
