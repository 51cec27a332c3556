// The language server as WebAssembly: its clock, its jobs, its sockets and its storage.

import { Instance } from "./instance";
import type { JobWorker, StartWorker, Worked } from "./jobs";
import { Sockets, type Network } from "./sockets";

/** A key of the history and its value, which is null if it has been removed. */
export type Row = [key: string, value: string | null];

export interface Surroundings {
  module: WebAssembly.Module;
  startWorker: StartWorker;
  /** The URI of the folder for games that are started without a file. */
  games: string;
  /** The history as it is stored. */
  rows: Row[];
  store(rows: Row[]): void;
  /** Takes each JSON-RPC message of the server's. */
  receive(message: unknown): void;
  /** The server has failed, and takes no more. */
  crashed(error: unknown): void;
}

/** As in `server/wasm/src/host.rs`. */
interface Outputs {
  messages: string[];
  network: Network[];
  rows: Row[];
  warnings: string[];
  job: number | null;
  wakeAt: number | null;
}

export class WasmServer {
  private readonly sockets = new Sockets((...event) => this.handle({ socket: event }));
  private timer: ReturnType<typeof setTimeout> | undefined;
  private worker: JobWorker | undefined;
  /** The job in the worker, and the steps that the server has taken since its memory was copied. */
  private running: { job: number; steps: string[] } | undefined;
  private hasEnded = false;

  private constructor(
    private readonly instance: Instance,
    private readonly around: Surroundings,
  ) {}

  static async start(around: Surroundings): Promise<WasmServer> {
    const server = new WasmServer(await Instance.of(around.module), around);
    const seed = [...crypto.getRandomValues(new Uint8Array(32))];
    server.handle({ start: { seed, games: around.games } });
    server.load(around.rows);
    return server;
  }

  send(message: object): void {
    this.handle({ message });
  }

  /** Takes rows that another window has changed. */
  load(rows: Row[]): void {
    this.handle({ rows });
  }

  /** Stores what is due now, for when no timer will run again. */
  flush(): void {
    this.handle("tick");
  }

  stop(): void {
    this.handle("stop");
    this.end();
  }

  private handle(input: unknown): void {
    if (this.hasEnded) return;
    const step = JSON.stringify({ time: Date.now(), date: today(), input }, wellFormed);
    this.running?.steps.push(step);
    const outputs = this.attempt(
      () => JSON.parse(this.instance.call("sudoku_handle", step)) as Outputs,
    );
    if (!outputs) return;
    const { messages, network, rows, warnings, job, wakeAt } = outputs;
    clearTimeout(this.timer);
    if (wakeAt !== null)
      this.timer = setTimeout(() => this.flush(), Math.ceil(wakeAt - Date.now()));
    if (rows.length > 0) this.around.store(rows);
    network.forEach((order) => this.sockets.carryOut(order));
    this.run(job);
    const warn = (message: string) => ({
      jsonrpc: "2.0",
      method: "window/showMessage",
      params: { type: 2, message },
    });
    // Later, so that whatever a client does about one message comes after all of these.
    for (const message of [
      ...messages.map((text): unknown => JSON.parse(text)),
      ...warnings.map(warn),
    ]) {
      queueMicrotask(() => this.around.receive(message));
    }
  }

  /** A job that was cancelled, or must make way for a newer one, ends with its worker. */
  private run(job: number | null): void {
    if (job === (this.running?.job ?? null)) return;
    if (this.running) this.stopWorker();
    if (job === null) return;
    const worker: JobWorker = (this.worker ??= this.around.startWorker((memory) => {
      if (this.worker === worker) this.finish(memory);
    }));
    const memory = this.instance.copyMemory();
    this.running = { job, steps: [] };
    worker.postMessage({ module: this.around.module, memory }, [memory]);
  }

  /**
   * The copy has the job's result, and lacks the steps since. A session does the same for the same
   * steps, so it takes them again, unheard, and is the server from here on.
   */
  private finish(memory: Worked): void {
    const steps = this.running?.steps;
    this.running = undefined;
    if (memory && steps) {
      this.attempt(() => {
        this.instance.takeMemory(memory);
        steps.forEach((step) => this.instance.call("sudoku_handle", step));
      });
    } else {
      this.stopWorker();
    }
    if (steps) this.handle("worked");
  }

  private attempt<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch (error) {
      this.end();
      this.around.crashed(error);
      return undefined;
    }
  }

  private stopWorker(): void {
    this.worker?.terminate();
    this.worker = this.running = undefined;
  }

  private end(): void {
    this.hasEnded = true;
    clearTimeout(this.timer);
    this.stopWorker();
    this.sockets.closeAll();
  }
}

/** The local date, as `2026-01-31`. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Half of a surrogate pair is no text to Rust, and would cost the whole message. */
function wellFormed(_: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}
