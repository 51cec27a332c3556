// The page's ways to ask, copy, save and print.

import type { Outcome } from "../../shared/bridge";
import type { Desk, NewFile } from "../../shared/flows/desk";
import type { ExportOptions, Move } from "../../shared/protocol";
import { Client } from "./client";
import type { Game } from "./game";
import { hide, show, warn } from "./notices";
import { askLongText, DIALOGS, showToCopy } from "./Questions";
import { keep, load } from "./storage";

/** A file larger than this is no puzzle and no history. */
const MAX_FILE_BYTES = 64 << 20;

export function deskOf(
  game: Game,
  play: (move: Move) => Promise<unknown>,
  report: (outcome: Outcome) => void,
): Desk {
  const { client } = game;
  const catalog = () => client.request("sudoku/catalog", {});
  const start = (move: Move) => play({ ...move, add: true });
  return {
    catalog,
    current: () => game.refresh(),
    async ask(method, params) {
      const { format } = params as ExportOptions;
      const isPaged = (await catalog()).formats.some(({ id, paged }) => paged && id === format);
      return isPaged ? print(game, params) : game.ask(method, params);
    },
    request: (method, params) => client.request(method, params),
    play: start,
    start,
    report,
    async copy(text) {
      try {
        await navigator.clipboard.writeText(text);
        return true;
      } catch {
        // There is no clipboard over plain HTTP, and some browsers lend it only during a click.
        await showToCopy(text);
        return false;
      }
    },
    paste: () => askLongText("Paste a puzzle", "A grid in any format, a link or a challenge code"),
    save: (file) => Promise.resolve(download(file)),
    read: chooseFile,
    async relay() {
      const prompt =
        "The relay's address. `sudoku-lsp serve` runs one, and may be serving this page.";
      const relay = await DIALOGS.askText(
        "Relay",
        prompt,
        (await load("relay")) ?? new URL(".", location.href).href,
      );
      if (relay) keep("relay", relay);
      return relay === undefined ? undefined : { relay };
    },
  };
}

/** Only the whole server has the font, and it is loaded for this alone. */
async function print(game: Game, options: ExportOptions) {
  const control = new AbortController();
  const notice = { text: "Drawing the pages…", cancel: () => control.abort() };
  show(notice);
  let printer: Client | undefined;
  try {
    printer = await Client.start("printer.wasm", {
      rows: [],
      store: () => undefined,
      crashed: notice.cancel,
    });
    printer.open(game.buffer.text.peek(), 1);
    return control.signal.aborted
      ? undefined
      : await printer.search("sudoku/export", { ...options, ...game.place }, control.signal);
  } finally {
    printer?.server.stop();
    hide(notice);
  }
}

export function download({
  name = "puzzle",
  extension,
  bytes,
  warnings = [],
}: Omit<NewFile, "title">): string {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  const link = Object.assign(document.createElement("a"), {
    href,
    download: `${name}.${extension}`,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (warnings.length > 1) warn(warnings.join(". "));
  return link.download;
}

async function chooseFile(): Promise<string | undefined> {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  const file = input.files?.[0];
  return file && readFile(file);
}

/** Unlike `File.text`, a reader follows a byte order mark. */
export function readFile(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_FILE_BYTES)
      throw new Error(`${file.name} is over the limit of ${MAX_FILE_BYTES >> 20} MiB.`);
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsText(file);
  });
}
