// The commands that ask the player something, and are the same in VS Code and on the web page.

import type { Catalog, Move } from "../protocol";
import type { Desk } from "./desk";
import { copyRoomLink, host, join, showRoom } from "./live";
import { askText } from "./questions";
import { pickCustom, pickPractice, pickPuzzle, pickVariant } from "./recipes";
import * as sharing from "./sharing";

export const FLOWS = {
  new: starting(pickPuzzle),
  custom: starting(pickCustom),
  practice: starting(pickPractice),
  variant: starting(pickVariant),
  async openChallenge(desk) {
    const code = await askText("Challenge", "Paste the code that your friend sent");
    if (code) await desk.start({ move: "challenge", code });
  },
  paste: async (desk) => open(desk, await desk.paste()),
  openFile: async (desk) => open(desk, await desk.read("Import a puzzle")),
  copyChallenge: sharing.copyChallenge,
  copyLink: sharing.copyLink,
  copyAs: sharing.copyAs,
  export: sharing.exportFile,
  print: (desk) => sharing.print(desk),
  booklet: (desk) => sharing.print(desk, { all: true, booklet: true, solutions: true }),
  exportHistory: sharing.exportHistory,
  importHistory: sharing.importHistory,
  host,
  join,
  copyRoomLink,
  room: showRoom,
} satisfies Record<string, (desk: Desk) => Promise<void>>;

function starting(choose: (catalog: Catalog) => Promise<Move | undefined>) {
  return async (desk: Desk) => {
    const move = await choose(await desk.catalog());
    if (move) await desk.start(move);
  };
}

async function open(desk: Desk, text: string | undefined): Promise<void> {
  if (text !== undefined) await desk.start({ move: "open", text });
}
