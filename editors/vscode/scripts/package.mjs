// Bundles the extension and packs it with a server:
//   npm run package -- SERVER_BINARY OUT.vsix [VSCE_TARGET]

import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";
import * as fs from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";

const root = dirname(import.meta.dirname);
const repository = resolve(root, "../..");

const [binary, out, target = `${process.platform}-${process.arch}`] = process.argv.slice(2);
if (!binary || !out) {
  console.error("usage: npm run package -- SERVER_BINARY OUT.vsix [VSCE_TARGET]");
  process.exit(2);
}
// npm runs this in the extension's folder; the arguments are relative to where it was called.
const fromCaller = (path) => resolve(process.env.INIT_CWD ?? ".", path);

const stage = await fs.mkdtemp(join(tmpdir(), "sudoku-vsix-"));
try {
  await copyServer(fromCaller(binary));
  await copyFiles();
  await writeLicences(await bundle());
  await fs.mkdir(dirname(fromCaller(out)), { recursive: true });
  await createVSIX({
    cwd: stage,
    packagePath: fromCaller(out),
    target,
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
  const copy = join(stage, "server", target.startsWith("win32") ? "sudoku-lsp.exe" : "sudoku-lsp");
  await fs.cp(path, copy, { dereference: true });
  await fs.chmod(copy, 0o755);
}

async function copyFiles() {
  for (const name of ["README.md", "icon.png", "language-configuration.json"]) {
    await fs.cp(join(root, name), join(stage, name));
  }
  const grammar = "sudoku.tmLanguage.json";
  await fs.cp(join(repository, "grammars/textmate", grammar), join(stage, "dist", grammar));

  const manifest = JSON.parse(await fs.readFile(join(root, "package.json"), "utf8"));
  for (const key of ["scripts", "prettier", "dependencies", "devDependencies"]) {
    delete manifest[key];
  }
  await fs.writeFile(join(stage, "package.json"), JSON.stringify(manifest));
  await fs.writeFile(join(stage, ".vscodeignore"), "");
}

/** Gives the files that went into the bundles. */
async function bundle() {
  const common = {
    absWorkingDir: root,
    outdir: join(stage, "dist"),
    bundle: true,
    minify: true,
    metafile: true,
  };
  const results = await Promise.all([
    build({
      ...common,
      entryPoints: { extension: "src/host/extension.ts" },
      platform: "node",
      target: "node20",
      external: ["vscode"],
    }),
    build({
      ...common,
      entryPoints: [
        { in: "src/board/main.tsx", out: "board" },
        { in: "src/board/styles/main.css", out: "board" },
      ],
      target: "es2023",
    }),
  ]);
  return results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}

/** Writes our licences, then those of the libraries that were bundled. */
async function writeLicences(inputs) {
  const libraries = inputs.flatMap(
    (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  let text = "Sudoku is licensed under MIT OR Apache-2.0.\n";
  for (const folder of [repository, ...new Set(libraries.map((path) => join(root, path)))]) {
    const owner = folder === repository ? "Sudoku" : basename(folder);
    for (const name of (await fs.readdir(folder)).filter((name) => /^licen[cs]e/i.test(name))) {
      text += `\n---- ${owner}: ${name} ----\n\n${await fs.readFile(join(folder, name), "utf8")}`;
    }
  }
  const font = await fs.readFile(join(repository, "server/syntax/fonts/OFL.txt"), "utf8");
  text += `\n---- Noto Sans: OFL.txt ----\n\n${font}`;
  await fs.writeFile(join(stage, "LICENSE.txt"), text);
}
