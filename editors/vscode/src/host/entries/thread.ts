// The script of Node's worker.

import { parentPort } from "node:worker_threads";
import { work, type Order } from "../../../../shared/wasm/jobs";

parentPort?.on("message", (order: Order) => {
  void work(order).then((memory) => parentPort?.postMessage(memory, memory ? [memory] : []));
});
