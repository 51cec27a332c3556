// Solves the grids on standard input with a module of the server, for the benchmark:
//   node --import tsx scripts/solve.mjs MODULE.wasm

import { readFileSync } from "node:fs";
import { Instance } from "../shared/wasm/instance.ts";

const instance = await Instance.of(await WebAssembly.compile(readFileSync(process.argv[2])));
process.stdout.write(instance.call("sudoku_solve", readFileSync(0, "utf8")));
