// Solves the grids on standard input with a module of the server, for the benchmark:
//   node --import tsx scripts/solve.mjs MODULE.wasm

import { readFileSync } from "node:fs";
import { Instance } from "../shared/wasm/instance.ts";

const instance = await Instance.of(await WebAssembly.compile(readFileSync(process.argv[2])));
// It streams, as the native solver does.
let unfinished = "";
for await (const chunk of process.stdin.setEncoding("latin1")) {
  const text = unfinished + chunk;
  const end = text.lastIndexOf("\n") + 1;
  process.stdout.write(instance.call("sudoku_solve", text.slice(0, end)));
  unfinished = text.slice(end);
}
