import * as vscode from "vscode";
import type { Move, Stats } from "../shared/protocol";
import { clock, count, describeUnfinished, level } from "../shared/words";
import { heading, pick, type Choice } from "./pickers";
import type { Server } from "./server";
import { changeSetting } from "./settings";

/** Lists the history. Gives the move that resumes a game, if one is chosen. */
export async function showHistory(server: Server): Promise<Move | undefined> {
  const stats = await server.request("sudoku/stats", {});
  const chosen = await pick<Move | "rename">(`History · ${count(stats.streak, "day")} in a row`, [
    { label: `Player: ${stats.player ?? "no name yet"}`, description: "Change", value: "rename" },
    heading("Unfinished"),
    ...unfinished(stats),
    heading("Best times"),
    ...stats.best.map((game) => ({
      label: `${level(game.difficulty)} ${clock(game.elapsedMs)}`,
      description: [game.score !== null && `score ${game.score}`, game.player, game.date]
        .filter(Boolean)
        .join(" · "),
    })),
  ]);
  if (chosen !== "rename") return chosen;
  await askPlayer(server);
  return undefined;
}

export async function askPlayer(server: Server): Promise<void> {
  const { player } = await server.request("sudoku/stats", {});
  const prompt = "The name to put on your best times";
  const name = await vscode.window.showInputBox({ title: "Player", prompt, value: player ?? "" });
  if (name !== undefined) await setPlayer(server, name);
}

export async function setPlayer(server: Server, typed: string): Promise<void> {
  const name = typed.trim();
  if (name === "") return;
  await server.request("sudoku/setPlayer", { name });
  await changeSetting("playerName", name);
}

function unfinished(stats: Stats): Choice<Move>[] {
  return stats.unfinished.map((game) => ({
    label: `Resume ${game.title ?? level(game.difficulty)}`,
    description: describeUnfinished(game),
    value: { move: "restore", id: game.id },
  }));
}
