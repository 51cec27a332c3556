// Hosting a room, joining one, and its menu.

import type { Desk } from "./desk";
import { askText, heading, pick, type Choice } from "./questions";
import type { MoveName } from "../protocol";

export async function host(desk: Desk): Promise<void> {
  const mode = await pick("Play live", [
    { label: "Race", description: "Each player has their own grid", value: "race" as const },
    { label: "Together", description: "Everyone shares one grid", value: "together" as const },
  ]);
  const place = mode && (await desk.relay());
  const hosted = place && (await desk.ask("sudoku/host", { mode, ...place }));
  if (!hosted) return;
  const copied = hosted.link !== null && (await desk.copy(hosted.link));
  desk.report({ ...hosted, message: (copied ? "Link copied. " : "") + hosted.message });
}

export async function join(desk: Desk): Promise<void> {
  const link = await askText("Join a room", "Paste the link that your friend sent");
  if (link) await desk.start({ move: "join", link });
}

export async function copyRoomLink(desk: Desk): Promise<void> {
  const { room } = await desk.current();
  if (!room) return desk.report({ ok: false, message: "This game is in no room." });
  if (await desk.copy(room.link)) desk.report({ ok: true, message: "The room's link is copied." });
}

export const ROOM_MOVES: [MoveName, string][] = [
  ["go", "Start the race"],
  ["rematch", "Rematch"],
  ["leave", "Leave"],
];

/** Who is in the room and what can be done there; or with no room, how to get into one. */
export async function showRoom(desk: Desk): Promise<void> {
  const { room, moves } = await desk.current();
  const choices: Choice<(desk: Desk) => unknown>[] = room
    ? [
        ...ROOM_MOVES.filter(([move]) => moves.includes(move)).map(([move, label]) => ({
          label,
          value: () => desk.play({ move }),
        })),
        { label: "Copy the link", value: copyRoomLink },
        heading("Players"),
        ...room.players.map(({ name, text }) => ({ label: name, description: text })),
      ]
    : [
        { label: "Host this puzzle…", value: host },
        { label: "Join a room…", value: join },
      ];
  await (
    await pick(room?.message ?? "Play live", choices)
  )?.(desk);
}
