// The native binary: its command line and its relay.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export function needed(variable) {
  if (!process.env[variable])
    throw new Error(`Set ${variable}, or run this through \`cargo xtask test\`.`);
  return process.env[variable];
}

export function cli(args, input, env) {
  return execFileSync(needed("SUDOKU_LSP_SERVER"), args, {
    input,
    encoding: "utf8",
    stdio: "pipe",
    env: { ...process.env, ...env },
  });
}

/** An easy puzzle, or one made with these flags, with its open cells and their digits. */
export function puzzle(seed, flags = ["--difficulty", "easy"]) {
  const text = cli(["new", "--seed", `${seed}`, ...flags]);
  const [givens, solution] = ["convert", "solve"].map((command) =>
    cli([command, "--to", "line"], text).trim(),
  );
  const size = Math.sqrt(givens.length);
  const cells = [...solution].map((digit, index) => ({
    index,
    digit,
    name: `r${Math.floor(index / size) + 1}c${(index % size) + 1}`,
  }));
  return { text, givens, solution, open: cells.filter(({ index }) => givens[index] === ".") };
}

/** A relay on loopback that serves the site too. It ends with the test. */
export async function startRelay(test, port = 0) {
  const child = spawn(needed("SUDOKU_LSP_SERVER"), [
    "serve",
    "--port",
    `${port}`,
    "--site",
    needed("SUDOKU_SITE"),
  ]);
  test.after(() => child.kill());
  const [address] = await once(createInterface(child.stdout), "line");
  return { address, stop: () => child.kill() && once(child, "exit") };
}
