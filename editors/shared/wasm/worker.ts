// The script of a browser's worker.

import { work, type Order } from "./jobs";

self.onmessage = async ({ data }: MessageEvent<Order>) => {
  const memory = await work(data);
  self.postMessage(memory, { transfer: memory ? [memory] : [] });
};
