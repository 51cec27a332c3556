import type { Screen } from "../../../shared/bridge";
import type { GameRecord, Move, Stats, Unfinished } from "../../../shared/protocol";
import { clock, count, describeUnfinished, level } from "../../../shared/words";
import { askText, heading, pick, type Choice } from "../../../shared/flows/questions";
import type { Server } from "./server";
import { changeSetting } from "./settings";

const PAGE = 20;

/** What a line of the history does. It may end in the move that resumes a game, or in a review. */
type Action = () => Promise<Move | Screen | undefined>;

/** Lists the history, a page at a time. */
export async function showHistory(server: Server, offset = 0): ReturnType<Action> {
  const stats = await server.request("sudoku/stats", { limit: PAGE, offset });
  const turn = (label: string, to: number): Choice<Action> => ({
    label,
    value: () => showHistory(server, to),
  });
  const remove = async () => {
    await discardOne(server, stats);
    return showHistory(server, offset);
  };
  const more = offset + PAGE < Math.max(stats.gameCount, stats.unfinishedCount);
  const chosen = await pick<Action>(`History · ${count(stats.streak, "day")} in a row`, [
    {
      label: `Player: ${stats.player ?? "no name yet"}`,
      description: "Change",
      value: () => askPlayer(server).then(() => undefined),
    },
    ...(offset > 0 ? [turn("Newer games…", offset - PAGE)] : []),
    heading("Unfinished"),
    ...stats.unfinished.map((game) => ({
      ...unfinished("Resume", game),
      value: () => Promise.resolve<Move>({ move: "restore", id: game.id }),
    })),
    ...(stats.unfinished.length > 0
      ? [{ label: "Remove an unfinished game…", value: remove }]
      : []),
    heading("Best times: choose one to review"),
    ...(offset === 0 ? stats.best.map(record) : []),
    heading("Recent games: choose one to review"),
    ...stats.games.map(record),
    ...(more ? [turn("Older games…", offset + PAGE)] : []),
  ]);
  return chosen?.();
}

export async function askPlayer(server: Server): Promise<void> {
  const { player } = await server.request("sudoku/stats", { limit: 0 });
  const name = await askText("Player", "The name to put on your best times", player ?? "");
  if (name !== undefined) await setPlayer(server, name);
}

export async function setPlayer(server: Server, typed: string): Promise<void> {
  const name = typed.trim();
  if (name === "") return;
  await server.request("sudoku/setPlayer", { name });
  await changeSetting("playerName", name);
}

async function discardOne(server: Server, stats: Stats): Promise<void> {
  const choices = stats.unfinished.map((game) => ({ ...unfinished("Remove", game), value: game }));
  const game = await pick("Remove an unfinished game", choices);
  if (game) await server.request("sudoku/discard", { id: game.id });
}

function unfinished(verb: string, game: Unfinished): Choice<never> {
  const label = `${verb} ${game.title ?? level(game)}`;
  return { label, description: describeUnfinished(game) };
}

function record(game: GameRecord): Choice<Action> {
  const details = [
    game.help,
    game.shared && "shared",
    game.score !== null && `score ${game.score}`,
    game.player,
    game.date,
  ];
  return {
    label: `${level(game)} ${clock(game.elapsedMs)}`,
    description: details.filter(Boolean).join(" · "),
    value: () => Promise.resolve<Screen>({ name: "review", of: { id: game.id } }),
  };
}
