// What building the extension and building the site have in common.

import { build } from "esbuild";
import * as fs from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";

export const root = dirname(import.meta.dirname);
export const repository = dirname(root);

/** npm runs a script in its package's folder; the arguments are relative to where it was called. */
export function fromCaller(path) {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

/** Runs esbuild with each of `builds`. Gives the files that went into the bundles. */
export async function bundle(outdir, builds) {
  const common = {
    absWorkingDir: root,
    outdir,
    bundle: true,
    minify: true,
    metafile: true,
    target: "es2023",
  };
  const results = await Promise.all(builds.map((options) => build({ ...common, ...options })));
  return results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}

/** Our licences, then those of the libraries that were bundled, and the font's. */
export async function licences(inputs) {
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
  return `${text}\n---- Noto Sans: OFL.txt ----\n\n${font}`;
}
