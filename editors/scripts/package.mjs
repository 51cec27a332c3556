// Bundles the extension and packs it with a server. A `.wasm` server makes the universal package.
//   npm run package -- SERVER OUT.vsix [VSCE_TARGET]

import { createVSIX } from "@vscode/vsce";
import * as fs from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { bundle, fromCaller, licences, repository, root } from "./bundle.mjs";

const [server, out, platform = `${process.platform}-${process.arch}`] = process.argv.slice(2);
if (!server || !out) {
  console.error("usage: npm run package -- SERVER OUT.vsix [VSCE_TARGET]");
  process.exit(2);
}
const isUniversal = server.endsWith(".wasm");

const stage = await fs.mkdtemp(join(tmpdir(), "sudoku-vsix-"));
try {
  await copyServer(fromCaller(server));
  await copyFiles();
  await fs.writeFile(join(stage, "LICENSE.txt"), await licences(await bundleScripts()));
  await fs.mkdir(dirname(fromCaller(out)), { recursive: true });
  await createVSIX({
    cwd: stage,
    packagePath: fromCaller(out),
    target: isUniversal ? undefined : platform,
    dependencies: false,
    allowMissingRepository: true,
  });
} catch (error) {
  console.error(`cannot package the extension: ${error.message}`);
  process.exitCode = 1;
} finally {
  await fs.rm(stage, { recursive: true });
}

async function copyServer(path) {
  const binary = platform.startsWith("win32") ? "server/sudoku-lsp.exe" : "server/sudoku-lsp";
  const copy = join(stage, isUniversal ? "dist/server.wasm" : binary);
  await fs.cp(path, copy, { dereference: true });
  await fs.chmod(copy, isUniversal ? 0o644 : 0o755);
}

async function copyFiles() {
  for (const name of ["README.md", "icon.png", "language-configuration.json"]) {
    await fs.cp(join(root, "vscode", name), join(stage, name));
  }
  const grammar = "sudoku.tmLanguage.json";
  await fs.cp(join(repository, "grammars/textmate", grammar), join(stage, "dist", grammar));

  const manifest = JSON.parse(await fs.readFile(join(root, "vscode/package.json"), "utf8"));
  if (!isUniversal) delete manifest.browser;
  await fs.writeFile(join(stage, "package.json"), JSON.stringify(manifest));
  await fs.writeFile(join(stage, ".vscodeignore"), "");
}

function bundleScripts() {
  const entries = "vscode/src/host/entries";
  const node = { platform: "node", target: "node20", external: ["vscode"] };
  const board = [
    { in: "vscode/src/webview/main.ts", out: "board" },
    { in: "board/styles/main.css", out: "board" },
  ];
  const forWasm = [
    { ...node, entryPoints: { thread: `${entries}/thread.ts` } },
    { format: "cjs", external: ["vscode"], entryPoints: { browser: `${entries}/browser.ts` } },
    { entryPoints: { worker: "shared/wasm/worker.ts" } },
  ];
  return bundle(join(stage, "dist"), [
    { ...node, entryPoints: { extension: `${entries}/node.ts` } },
    { entryPoints: board },
    ...(isUniversal ? forWasm : []),
  ]);
}
