// Starts code-server, with all its files in one scratch folder.

import { execFileSync, spawn } from "node:child_process";
import { delimiter, dirname, join, resolve } from "node:path";
import { findTool } from "../../../../test/support/browser.mjs";
import { eventually } from "../../../../test/support/wait.mjs";

/** Installs the extension and starts the editor's server. Gives its process and address. */
export async function launchCodeServer(home) {
  const vsix = process.env.SUDOKU_VSIX;
  if (!vsix) throw new Error("Set SUDOKU_VSIX to the output of `npm run package`.");
  const program = findTool("CODE_SERVER", ["code-server"]);
  const env = {
    ...process.env,
    // The launcher runs the first node on PATH, and needs the one that it came with.
    PATH: dirname(program) + delimiter + process.env.PATH,
    EXTENSIONS_GALLERY: "{}",
    XDG_CONFIG_HOME: join(home, "config"),
    XDG_DATA_HOME: join(home, "share"),
    SUDOKU_LSP_DATA: join(home, "data"),
  };
  // In a terminal of VS Code, this would send the commands to that window instead.
  delete env.VSCODE_IPC_HOOK_CLI;
  const folders = [
    "--user-data-dir",
    join(home, "user"),
    "--extensions-dir",
    join(home, "extensions"),
  ];
  const from = process.env.INIT_CWD ?? ".";
  execFileSync(program, [...folders, "--install-extension", resolve(from, vsix)], {
    env,
    stdio: "pipe",
  });

  const off = ["telemetry", "update-check", "workspace-trust", "getting-started-override", "proxy"];
  const flags = [
    "--bind-addr",
    "127.0.0.1:0",
    "--auth",
    "none",
    ...off.map((name) => `--disable-${name}`),
  ];
  const child = spawn(program, [...folders, ...flags], { env, detached: true });
  const stop = () => child.exitCode ?? process.kill(-child.pid, "SIGKILL");
  // A detached process would outlive an interrupted run.
  process.once("exit", stop);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const host = await eventually(() => {
    const address = /listening on http:\/\/([\d.:]+)/.exec(output)?.[1];
    if (!address) throw new Error(`code-server did not start:\n${output}`);
    return address;
  });
  return { host, stop: () => process.off("exit", stop) && stop() };
}
