// Builds the static site around the server's two modules:
//   npm run site -- LEAN.wasm WHOLE.wasm FOLDER

import { createHash } from "node:crypto";
import * as fs from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle, fromCaller, licences, root } from "./bundle.mjs";

/** The most that the first playable board may need, gzipped. */
const BUDGET_BYTES = 1_200_000;
/** These are asked for with the version after a `?`, so that no cache mixes two versions. */
const VERSIONED = ["page.js", "page.css", "worker.js", "server.wasm"];
const UNVERSIONED = ["manifest.json", "icon.png"];

const [lean, whole, folder] = process.argv.slice(2).map(fromCaller);
if (!folder) {
  console.error("usage: npm run site -- LEAN.wasm WHOLE.wasm FOLDER");
  process.exit(2);
}
const read = (name) => fs.readFile(join(folder, name));

const copies = {
  "server.wasm": lean,
  "printer.wasm": whole,
  "icon.png": join(root, "vscode/icon.png"),
};
for (const name of ["index.html", "manifest.json"]) copies[name] = join(root, "web", name);
for (const [name, source] of Object.entries(copies)) await fs.cp(source, join(folder, name));

// The version is the hash of the site as it is built without one.
await fs.writeFile(join(folder, "LICENSE.txt"), await licences(await bundleScripts("")));
const hash = createHash("sha256");
for (const name of ["index.html", "offline.js", "printer.wasm", ...VERSIONED, ...UNVERSIONED])
  hash.update(await read(name));
const version = hash.digest("hex").slice(0, 12);
await bundleScripts(version);
await fs.writeFile(
  join(folder, "index.html"),
  String(await read("index.html")).replaceAll("VERSION", version),
);

let size = 0;
for (const name of ["index.html", "offline.js", ...VERSIONED, ...UNVERSIONED])
  size += gzipSync(await read(name)).length;
console.log(`The first playable board needs ${size} bytes gzipped, of at most ${BUDGET_BYTES}.`);
if (size > BUDGET_BYTES) process.exitCode = 1;

function bundleScripts(version) {
  const files = [...VERSIONED.map((name) => `${name}?${version}`), ...UNVERSIONED];
  const entryPoints = [
    { in: "web/src/main.tsx", out: "page" },
    { in: "web/src/page.css", out: "page" },
    { in: "shared/wasm/worker.ts", out: "worker" },
    { in: "web/offline/worker.ts", out: "offline" },
  ];
  return bundle(folder, [
    { entryPoints, define: { VERSION: JSON.stringify(version), FILES: JSON.stringify(files) } },
  ]);
}
