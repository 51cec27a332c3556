// The extension in a browser's worker, as on vscode.dev.

import * as vscode from "vscode";
// This gives the language client its timers and its console.
import "vscode-languageclient/browser";
import { webWorker } from "../../../../shared/wasm/jobs";
import { activateWith } from "../extension";
import { WasmClient } from "../wasm/client";

export { deactivate } from "../extension";

export function activate(context: vscode.ExtensionContext): void {
  activateWith(context, async (options) => {
    // VS Code starts no worker from the address of an extension that is on a remote computer.
    const file = vscode.Uri.joinPath(context.extensionUri, "dist/worker.js");
    const bytes = new Uint8Array(await vscode.workspace.fs.readFile(file));
    const script = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
    return new WasmClient(context, webWorker(script), options);
  });
}
