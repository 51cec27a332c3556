import type { Host } from "../shared/bridge";

/** How the board reaches its host. */
export interface Line {
  call<M extends keyof Host>(method: M, args: Parameters<Host[M]>): Promise<ReturnType<Host[M]>>;
  /** The board is in a tab of an editor, which it can close. */
  isInEditor: boolean;
}

export let line: Line;

export function connect(to: Line): void {
  line = to;
}

/** Calls the host. */
export function call<M extends keyof Host>(method: M, ...args: Parameters<Host[M]>) {
  return line.call(method, args);
}
