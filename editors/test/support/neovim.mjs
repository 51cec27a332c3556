// A Neovim with the plugin, as one more player in a room.

import { execFile, spawn } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { findTool } from "./browser.mjs";
import { eventually } from "./wait.mjs";

const PLUGIN = fileURLToPath(new URL("../../nvim", import.meta.url));

/** It keeps all its files in `home`, and ends with the test. */
export async function startNeovim(test, home) {
  mkdirSync(home);
  const [program, socket] = [findTool("NVIM_PROGRAM", ["nvim"]), join(home, "socket")];
  const env = { ...process.env, SUDOKU_LSP_DATA: home, XDG_DATA_HOME: home, XDG_STATE_HOME: home };
  const flags = ["--clean", "--headless", "-n", "--listen", socket, "--cmd", `set rtp^=${PLUGIN}`];
  const child = spawn(program, flags, { env, cwd: home, stdio: "ignore" });
  test.after(() => child.kill());
  const remote = async (...args) =>
    (await promisify(execFile)(program, ["--clean", "--server", socket, ...args], { env })).stdout;
  await eventually(() => remote("--remote-expr", "1"));
  return {
    type: (keys) => remote("--remote-send", keys),
    text: () =>
      remote("--remote-expr", `join(getbufline(get(b:, "sudoku_source", "%"), 1, "$"), "\\n")`),
  };
}
