// The board in a webview, which reaches the extension by messages.

import { mount } from "../../../board/main";
import type { ToBoard, ToHost } from "../../../shared/bridge";

declare function acquireVsCodeApi(): { postMessage(message: ToHost): void };

const vscode = acquireVsCodeApi();
const waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
// A reply meant for an earlier load of the page must match no call of this one.
let lastId = Date.now();

const receive = mount({
  isInEditor: true,
  call(method, args) {
    const id = (lastId += 1);
    return new Promise((resolve, reject) => {
      waiting.set(id, { resolve, reject });
      vscode.postMessage({ id, method, args });
    });
  },
});

window.addEventListener("message", ({ data, origin }: MessageEvent<ToBoard>) => {
  if (origin !== window.origin) return;
  if (data.type !== "reply") return receive(data);
  const caller = waiting.get(data.id);
  waiting.delete(data.id);
  if (data.error === undefined) caller?.resolve(data.value);
  else caller?.reject(new Error(data.error));
});
