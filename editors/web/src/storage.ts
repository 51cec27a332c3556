// What the page keeps. Any fault of the browser's storage costs one warning, and never a move.

import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { Options } from "../../shared/bridge";
import type { Position } from "../../shared/protocol";
import type { Row } from "../../shared/wasm/server";
import { messageOf } from "../../shared/words";
import type { Saved } from "./buffer";
import { warn } from "./notices";

/** The game that a tab shows. */
export interface Tab extends Saved {
  position: Position;
  /** The link of the room that it is in. */
  room?: string;
}

/** What the page keeps besides the history. */
interface Kept {
  /** The game that was last played in any tab, for a new tab to open. */
  latest: Pick<Tab, "text" | "position">;
  options: Partial<Options>;
  relay: string;
}

interface Schema extends DBSchema {
  history: { key: string; value: string };
  page: { key: keyof Kept; value: Kept[keyof Kept] };
}

const NAME = "sudoku-lsp";

let opened: Promise<IDBPDatabase<Schema>> | undefined;
/** The rows that storage has yet to take. They go with the next write. */
const unstored = new Map<string, string | null>();
let hasWarned = false;

export async function loadRows(): Promise<Row[]> {
  const rows = await attempt(async (database) => {
    const { store } = database.transaction("history");
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return keys.map((key, index): Row => [key, values[index] ?? null]);
  });
  return rows ?? [];
}

export function storeRows(rows: Row[]): void {
  for (const row of rows) unstored.set(...row);
  void attempt(async (database) => {
    const batch = [...unstored];
    const { store, done } = database.transaction("history", "readwrite");
    const write = async ([key, value]: Row) =>
      value === null ? store.delete(key) : store.put(value, key);
    await Promise.all([...batch.map(write), done]);
    for (const [key, value] of batch) if (unstored.get(key) === value) unstored.delete(key);
  });
}

export async function load<K extends keyof Kept>(key: K): Promise<Kept[K] | undefined> {
  return (await attempt((database) => database.get("page", key))) as Kept[K] | undefined;
}

export function keep<K extends keyof Kept>(key: K, value: Kept[K]): void {
  void attempt((database) => database.put("page", value, key));
}

/** This tab's own game after a reload, and otherwise the latest. */
export async function loadTab(): Promise<Tab> {
  const latest = {
    text: "",
    position: { line: 0, character: 0 },
    past: [],
    future: [],
    ...(await load("latest")),
  };
  try {
    return (JSON.parse(sessionStorage.getItem(NAME) ?? "null") as Tab | null) ?? latest;
  } catch {
    return latest;
  }
}

export function keepTab(tab: Tab): void {
  keep("latest", { text: tab.text, position: tab.position });
  try {
    // An older game must not stay behind if this one does not fit.
    sessionStorage.removeItem(NAME);
    sessionStorage.setItem(NAME, JSON.stringify(tab));
  } catch {
    // A reload then opens the latest, without its undo steps.
  }
}

async function attempt<T>(
  use: (database: IDBPDatabase<Schema>) => Promise<T>,
): Promise<T | undefined> {
  try {
    opened ??= openDB<Schema>(NAME, 1, {
      upgrade(database) {
        database.createObjectStore("history");
        database.createObjectStore("page");
      },
    });
    return await use(await opened);
  } catch (error) {
    opened = undefined;
    const cause = messageOf(error) || (error as Error).name;
    if (!hasWarned)
      warn(
        `This browser is not keeping your games (${cause}). You can play on, and export the history before you close the tab.`,
      );
    hasWarned = true;
    return undefined;
  }
}
