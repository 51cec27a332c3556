// A small language client, for a server that is WebAssembly in this page.

import type { Requests } from "../../shared/protocol";
import { webWorker } from "../../shared/wasm/jobs";
import { WasmServer, type Surroundings } from "../../shared/wasm/server";

declare const VERSION: string;

/** The page has one document. */
export const URI = "page:/game.sudoku";

interface Message {
  id?: number;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { code: number; message: string };
}

/** By method. What a function gives is the answer to a request. */
export type Handlers = Partial<Record<string, (params: never) => unknown>>;

type Around = Pick<Surroundings, "rows" | "store" | "crashed">;

const CANCELLED = -32800;

export class Client {
  server!: WasmServer;
  handlers: Handlers = {};
  private readonly waiting = new Map<number, (reply: Message) => void>();
  private lastId = 0;

  /** `file` is one of the site's modules. */
  static async start(file: string, around: Around): Promise<Client> {
    const response = await fetch(`${file}?${VERSION}`).catch(() => undefined);
    if (!response?.ok) throw new Error(`${file} could not be loaded. Are you offline?`);
    const client = new Client();
    client.server = await WasmServer.start({
      ...around,
      // Not streamed, which needs a content type that not every file server knows.
      module: await WebAssembly.compile(await response.arrayBuffer()),
      startWorker: webWorker(`worker.js?${VERSION}`),
      games: "page:/games",
      receive: (message) => client.receive(message as Message),
    });
    const workspace = { applyEdit: true, workspaceEdit: { documentChanges: true } };
    await client.send("initialize", {
      capabilities: { workspace, experimental: { sudoku: true } },
    });
    return client;
  }

  open(text: string, version: number): void {
    this.notify("textDocument/didOpen", { textDocument: { uri: URI, version, text } });
  }

  notify(method: string, params: unknown): void {
    this.server.send({ method, params });
  }

  async request<M extends keyof Requests>(
    method: M,
    params: Requests[M][0],
  ): Promise<Requests[M][1]> {
    return (await this.send(method, params)) as Requests[M][1];
  }

  /** Gives nothing if `signal` stops it first. */
  async search<M extends keyof Requests>(method: M, params: Requests[M][0], signal: AbortSignal) {
    const [answer, id] = [this.send(method, params), this.lastId];
    const cancel = () => this.notify("$/cancelRequest", { id });
    signal.addEventListener("abort", cancel);
    return (await answer.finally(() => signal.removeEventListener("abort", cancel))) as
      Requests[M][1] | undefined;
  }

  private send(method: string, params: unknown): Promise<unknown> {
    const id = (this.lastId += 1);
    return new Promise((resolve, reject) => {
      this.waiting.set(id, ({ result, error }) =>
        error && error.code !== CANCELLED ? reject(new Error(error.message)) : resolve(result),
      );
      this.server.send({ id, method, params });
    });
  }

  private receive(message: Message): void {
    const { id, method, params } = message;
    if (method !== undefined) {
      const result = this.handlers[method]?.(params as never);
      if (id !== undefined) this.server.send({ id, result });
    } else if (id !== undefined) {
      this.waiting.get(id)?.(message);
      this.waiting.delete(id);
    }
  }
}
