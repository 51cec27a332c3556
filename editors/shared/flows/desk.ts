import type { Outcome } from "../bridge";
import type { Catalog, Move, Place, Requests, State } from "../protocol";

/** What a flow may do with the game and the computer. VS Code and the web page each have one. */
export interface Desk {
  catalog(): Promise<Catalog>;
  current(): Promise<State>;
  /** A request about this puzzle. Gives nothing if it was cancelled. */
  ask<M extends keyof Requests>(
    method: M,
    params: Omit<Requests[M][0], keyof Place>,
  ): Promise<Requests[M][1] | undefined>;
  /** A request that needs no puzzle. */
  request<M extends keyof Requests>(method: M, params: Requests[M][0]): Promise<Requests[M][1]>;
  play(move: Move): Promise<unknown>;
  /** Makes a move that brings another puzzle, in a new file if there is none. */
  start(move: Move): Promise<unknown>;
  report(outcome: Outcome): void;
  /** Gives false if the text could only be shown. */
  copy(text: string): Promise<boolean>;
  paste(): Promise<string | undefined>;
  /** Gives the name that it was saved under. */
  save(file: NewFile): Promise<string | undefined>;
  /** The text of a file that the player chooses. */
  read(title: string): Promise<string | undefined>;
  /** The relay to host on. With none given, the server chooses. */
  relay(): Promise<{ relay?: string } | undefined>;
}

export interface NewFile {
  title: string;
  /** Without it, the file is named after the game's. */
  name?: string;
  extension: string;
  bytes: Uint8Array<ArrayBuffer>;
  /** It is to be printed, so open it if that can be done. */
  isToPrint?: boolean;
  /** Each flaw in its pages. */
  warnings?: string[];
}
