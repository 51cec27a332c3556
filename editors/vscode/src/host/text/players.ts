// The other players' selections in a shared grid.

import type * as vscode from "vscode";
import type { State } from "../../../../shared/protocol";
import { toRange } from "./coordinates";
import type { Marks } from "./swatches";

/** As on the board. */
const COLOURS = [
  "#e8710a",
  "#12a37f",
  "#d6409f",
  "#8e6cf0",
  "#b8960c",
  "#12a5c9",
  "#e5484d",
  "#7c8a2e",
];

export const PLAYER_STYLES = COLOURS.map(
  (colour, index): [string, vscode.DecorationRenderOptions] => [
    `player ${index}`,
    { backgroundColor: `${colour}40`, border: `1px solid ${colour}`, borderRadius: "2px" },
  ],
);

export function playerMarks({ room, cells }: State): Marks {
  const others = room?.players.filter(({ you }) => !you) ?? [];
  const places = (names: string[]) =>
    cells.flatMap(({ name, range }) =>
      range && names.includes(name) ? { range: toRange(range) } : [],
    );
  return Object.fromEntries(
    others.map((player) => [`player ${player.colour}`, places(player.cells)]),
  );
}
