// Running a job in a worker. Sharing memory takes headers that a plain file server does not send,
// so the worker gets a copy of the server's memory, runs the job in that, and hands it back.

import { Instance } from "./instance";

export interface Order {
  module: WebAssembly.Module;
  memory: ArrayBuffer;
}

/** The memory after the job, or null if the job failed. */
export type Worked = ArrayBuffer | null;

export interface JobWorker {
  postMessage(order: Order, transfer: ArrayBuffer[]): void;
  terminate(): unknown;
}

/** A worker that cannot start, or dies, reports null too. */
export type StartWorker = (onWorked: (memory: Worked) => void) => JobWorker;

/** What a worker does with each order. */
export async function work({ module, memory }: Order): Promise<Worked> {
  try {
    const instance = await Instance.of(module);
    instance.takeMemory(memory);
    instance.work();
    return instance.copyMemory();
  } catch (error) {
    console.error(error);
    return null;
  }
}

export function webWorker(script: string): StartWorker {
  return (onWorked) => {
    const worker = new Worker(script);
    worker.onmessage = ({ data }: MessageEvent<Worked>) => onWorked(data);
    worker.onerror = () => onWorked(null);
    return worker;
  };
}
