// The extension in a browser's worker, as on vscode.dev.

import * as vscode from "vscode";
// This gives the language client its timers and its console.
import "vscode-languageclient/browser";
import { webWorker } from "../../../../shared/wasm/jobs";
import { activateWith } from "../extension";
import { WasmClient } from "../wasm/client";

export { deactivate } from "../extension";

export function activate(context: vscode.ExtensionContext): void {
  const script = vscode.Uri.joinPath(context.extensionUri, "dist/worker.js").toString(true);
  activateWith(context, (options) =>
    Promise.resolve(new WasmClient(context, webWorker(script), options)),
  );
}
