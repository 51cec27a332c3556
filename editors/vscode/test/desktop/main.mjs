// Downloads desktop VS Code, installs the packaged extension in it, and has it run game.cjs.

import { runTests, runVSCodeCommand } from "@vscode/test-electron";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const vsix = process.env.SUDOKU_VSIX;
if (!vsix) throw new Error("Set SUDOKU_VSIX to the output of `npm run package`.");

const home = mkdtempSync(join(tmpdir(), "sudoku-"));
const cachePath = resolve(import.meta.dirname, "../../../../target/tools/vscode");
const folders = [
  `--user-data-dir=${join(home, "user")}`,
  `--extensions-dir=${join(home, "extensions")}`,
];

await runVSCodeCommand([...folders, "--install-extension", resolve(vsix)], { cachePath });
await runTests({
  cachePath,
  extensionDevelopmentPath: import.meta.dirname,
  extensionTestsPath: join(import.meta.dirname, "game.cjs"),
  extensionTestsEnv: { SUDOKU_LSP_DATA: join(home, "data") },
  launchArgs: folders,
});
