import * as vscode from "vscode";
import * as lsp from "vscode-languageclient";
import type { StartWorker } from "../../../../shared/wasm/jobs";
import { WasmServer } from "../../../../shared/wasm/server";
import { Journal } from "./journal";

export const MODULE = "dist/server.wasm";

/** A language client whose server is WebAssembly, beside it in the extension host. */
export class WasmClient extends lsp.BaseLanguageClient {
  private journal: Journal | undefined;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly startWorker: StartWorker,
    options: lsp.LanguageClientOptions,
  ) {
    super("sudoku", "Sudoku", options);
  }

  override async dispose(): Promise<void> {
    await super.dispose();
    await this.journal?.written();
  }

  protected async createMessageTransports(): Promise<lsp.MessageTransports> {
    const { extensionUri, globalStorageUri } = this.context;
    const bytes = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, MODULE));
    const journal = (this.journal = new Journal(vscode.Uri.joinPath(globalStorageUri, "history")));
    const reader = new Reader();
    const server = await WasmServer.start({
      module: await WebAssembly.compile(new Uint8Array(bytes)),
      startWorker: this.startWorker,
      games: vscode.Uri.joinPath(globalStorageUri, "games").toString(),
      rows: await journal.read(),
      store: (rows) => journal.write(rows),
      receive: (message) => reader.deliver(message as lsp.Message),
      crashed: (error) => reader.end(error),
    });
    const watcher = journal.watch((rows) => server.load(rows));
    return { reader, writer: new Writer(server, watcher) };
  }
}

class Reader extends lsp.AbstractMessageReader {
  private readonly messages = new lsp.Emitter<lsp.Message>();

  listen(callback: lsp.DataCallback): lsp.Disposable {
    return this.messages.event(callback);
  }

  deliver(message: lsp.Message): void {
    this.messages.fire(message);
  }

  /** The client then starts another server. */
  end(error: unknown): void {
    this.fireError(error);
    this.fireClose();
  }
}

class Writer extends lsp.AbstractMessageWriter {
  constructor(
    private readonly server: WasmServer,
    private readonly watcher: vscode.Disposable,
  ) {
    super();
  }

  write(message: lsp.Message): Promise<void> {
    return Promise.resolve(this.server.send(message));
  }

  end(): void {
    this.server.stop();
    this.watcher.dispose();
  }

  override dispose(): void {
    this.end();
    super.dispose();
  }
}
