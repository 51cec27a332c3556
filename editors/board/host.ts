import type { Host, ToBoard, ToHost } from "../shared/bridge";

/** What the extension says unasked. */
export type News = Exclude<ToBoard, { type: "reply" }>;

/** Calls the extension. */
export function call<M extends keyof Host>(
  method: M,
  ...args: Parameters<Host[M]>
): Promise<ReturnType<Host[M]>> {
  const id = (lastId += 1);
  return new Promise((resolve, reject) => {
    waiting.set(id, { resolve: resolve, reject });
    vscode.postMessage({ id, method, args });
  });
}

export function listen(onNews: (news: News) => void): void {
  window.addEventListener("message", ({ data, origin }: MessageEvent<ToBoard>) => {
    if (origin !== window.origin) return;
    if (data.type !== "reply") return onNews(data);
    const caller = waiting.get(data.id);
    waiting.delete(data.id);
    if (data.error === undefined) caller?.resolve(data.value);
    else caller?.reject(new Error(data.error));
  });
}

declare function acquireVsCodeApi(): { postMessage(message: ToHost): void };

const vscode = acquireVsCodeApi();
const waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
// A reply meant for an earlier load of the page must match no call of this one.
let lastId = Date.now();
