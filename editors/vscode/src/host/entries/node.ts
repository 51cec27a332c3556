// The extension where it has Node: on a desktop, or on a remote computer.

import { existsSync } from "node:fs";
import { Worker } from "node:worker_threads";
import type * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import type { StartWorker } from "../../../../shared/wasm/jobs";
import { findServer } from "../binary";
import { activateWith } from "../extension";
import { setting } from "../settings";
import { MODULE, WasmClient } from "../wasm/client";

export { deactivate } from "../extension";

export function activate(context: vscode.ExtensionContext): void {
  const startWorker: StartWorker = (onWorked) =>
    new Worker(context.asAbsolutePath("dist/thread.js"))
      .on("message", onWorked)
      .on("error", () => onWorked(null));
  activateWith(context, async (options) => {
    const path = setting("server.path");
    try {
      const command = await findServer(path, context.extensionPath);
      return new LanguageClient("sudoku", "Sudoku", { command }, options);
    } catch (error) {
      // Only the universal package has the module.
      if (path !== "" || !existsSync(context.asAbsolutePath(MODULE))) throw error;
      return new WasmClient(context, startWorker, options);
    }
  });
}
