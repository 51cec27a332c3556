import { ChartColumn, Download, Upload } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameRecord } from "../../shared/protocol";
import { clock, level } from "../../shared/words";
import { Button, Figures, PAGE_SIZE, Pages, useLoaded } from "../controls";
import { call } from "../host";
import { inTurn, run } from "../model/actions";
import { message, visit } from "../model/store";
import { Page } from "./Page";

export function HistoryScreen() {
  const [reloads, setReloads] = useState(0);
  const [offset, setOffset] = useState(0);
  const stats = useLoaded(() => call("stats", { limit: PAGE_SIZE, offset }), reloads, offset);
  const reload = () => setReloads((count) => count + 1);
  function importHistory() {
    run("importHistory");
    inTurn(reload);
  }
  return (
    <Page title="History">
      {stats && (
        <>
          <Figures
            figures={{
              "Day streak": stats.streak,
              Solved: stats.gameCount,
              Unfinished: stats.unfinishedCount,
            }}
          />
          <NameForm name={stats.player ?? ""} onSaved={reload} />
          <Records title="Best times" games={stats.best} />
          <Records title="Recent games" games={stats.games} />
          <Pages of="games" offset={offset} total={stats.gameCount} onTurn={setOffset} />
          <div class="row quiet">
            <Button icon={Download} label="Export…" onClick={() => run("exportHistory")} />
            <Button icon={Upload} label="Import…" onClick={importHistory} />
          </div>
        </>
      )}
    </Page>
  );
}

/** A name that is typed and left is saved too. */
export function NameForm({ name, onSaved }: { name: string; onSaved?: () => void }) {
  const [typed, setTyped] = useState(name);
  const unsaved = useRef("");
  function save() {
    const player = unsaved.current.trim();
    unsaved.current = "";
    if (player === "") return;
    inTurn(async () => {
      await call("setPlayer", player);
      message.value = { text: `Your times go under the name ${player}.`, refusal: false };
      onSaved?.();
    });
  }
  useEffect(() => save, []);
  function onSubmit(event: Event) {
    event.preventDefault();
    save();
  }
  return (
    <form class="name" onSubmit={onSubmit}>
      <label>
        Your name
        <input
          type="text"
          value={typed}
          onInput={({ currentTarget }) => setTyped((unsaved.current = currentTarget.value))}
        />
      </label>
      <button type="submit" class="button plain" disabled={typed.trim() === ""}>
        Save
      </button>
    </form>
  );
}

function Records({ title, games }: { title: string; games: GameRecord[] }) {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {games.length === 0 ? (
        <p class="aside">None yet.</p>
      ) : (
        <table>
          <thead>
            <tr>
              {["Level", "Time", "Help", "Score", "Player", "Date", "Review"].map((name) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {games.map((game) => (
              <tr key={game.id}>
                <td>{level(game)}</td>
                <td>{clock(game.elapsedMs)}</td>
                <td>{game.help}</td>
                <td>{game.score ?? (game.shared ? "shared" : "–")}</td>
                <td class="word">{game.player}</td>
                <td>{game.date}</td>
                <td>
                  <Button
                    look="icon"
                    icon={ChartColumn}
                    label={`Review the game of ${clock(game.elapsedMs)}`}
                    onClick={() => visit({ name: "review", of: { id: game.id } })}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
