import { useState } from "preact/hooks";
import type { GameRecord } from "../../shared/protocol";
import { clock, level } from "../../shared/words";
import { Figures, useLoaded } from "../controls";
import { call } from "../host";
import { inTurn } from "../model/actions";
import { away, message } from "../model/store";
import { Page } from "./Page";

export function HistoryScreen() {
  const [renames, setRenames] = useState(0);
  const stats = useLoaded(() => call("stats"), renames);
  return (
    <Page title="History" onBack={() => (away.value = undefined)}>
      {stats && (
        <>
          <Figures
            figures={{
              "Day streak": stats.streak,
              Solved: stats.games.length,
              Unfinished: stats.unfinished.length,
            }}
          />
          <NameForm name={stats.player ?? ""} onSaved={() => setRenames(renames + 1)} />
          <Records title="Best times" games={stats.best} />
          <Records title="Recent games" games={stats.games.slice(0, RECENT)} />
        </>
      )}
    </Page>
  );
}

export function NameForm({ name, onSaved }: { name: string; onSaved: () => void }) {
  const [typed, setTyped] = useState(name);
  function save(event: Event) {
    event.preventDefault();
    inTurn(async () => {
      await call("setPlayer", typed);
      message.value = { text: `Your times go under the name ${typed.trim()}.`, refusal: false };
      onSaved();
    });
  }
  return (
    <form class="name" onSubmit={save}>
      <label>
        Your name
        <input
          type="text"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <button type="submit" class="button plain" disabled={typed.trim() === ""}>
        Save
      </button>
    </form>
  );
}

const RECENT = 10;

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
              {["Level", "Time", "Score", "Player", "Date"].map((name) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {games.map((game, index) => (
              <tr key={index}>
                <td>{level(game.difficulty)}</td>
                <td>{clock(game.elapsedMs)}</td>
                <td>{game.score ?? "–"}</td>
                <td>{game.player}</td>
                <td>{game.date}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
