import * as icons from "lucide-preact";
import { useState } from "preact/hooks";
import type { Named, Unfinished } from "../../shared/protocol";
import { count, describeUnfinished, level } from "../../shared/words";
import { Button, PAGE_SIZE, Pages, Tile, useLoaded } from "../controls";
import { useMainFocus } from "../focus";
import { call } from "../host";
import { inTurn, run, start } from "../model/actions";
import { catalog, game, visit } from "../model/store";
import { Page } from "./Page";
import { Problem } from "./Trouble";

export function StartScreen() {
  const { convertible } = game();
  const levels = catalog.value?.difficulties ?? [];
  const [page, setPage] = useState({ offset: 0 });
  const stats = useLoaded(() => call("stats", { limit: PAGE_SIZE, ...page }), page);
  const discard = ({ id }: Unfinished) =>
    inTurn(async () => {
      await call("discard", id);
      const emptied = stats?.unfinished.length === 1 && page.offset > 0;
      setPage({ offset: page.offset - (emptied ? PAGE_SIZE : 0) });
    });
  useMainFocus(levels.length);
  const streak = stats?.dailyStreak
    ? `${count(stats.dailyStreak, "day")} in a row`
    : "One for everyone, each day";
  return (
    <Page title="Sudoku">
      {convertible && <Problem />}
      <h2>New game</h2>
      <div class="levels">
        {levels.map((named, index) => (
          <Level key={named.id} named={named} strength={index + 1} of={levels.length} />
        ))}
      </div>
      <div class="tiles">
        <Tile
          icon={icons.CalendarDays}
          label="Daily puzzle"
          detail={streak}
          onClick={() => start({ move: "new", daily: true })}
        />
        <Tile
          icon={icons.Shapes}
          label="Variants"
          detail="Killer, thermo and more, from 4×4 to 16×16"
          onClick={() => visit({ name: "variant" })}
        />
        <Tile
          icon={icons.Users}
          label="Join a room"
          detail="Race a friend, or share a grid"
          onClick={() => run("join")}
        />
        <Tile
          icon={icons.GraduationCap}
          label="Lessons"
          detail="Learn each technique, with drills"
          onClick={() => visit({ name: "course" })}
        />
        <Tile
          icon={icons.Target}
          label="Practise"
          detail="Start where a technique is needed"
          onClick={() => run("practice")}
        />
        <Tile
          icon={icons.Grid3x3}
          label="Blank grid"
          detail="Type in a puzzle, or set your own"
          onClick={() => start({ move: "blank" })}
        />
        <Tile
          icon={icons.Flower2}
          label="Zen"
          detail="Paint under the rules, with no clock"
          onClick={() => start({ move: "zen" })}
        />
        <Tile
          icon={icons.SlidersHorizontal}
          label="Custom"
          detail="Levels, rating, technique and symmetry"
          onClick={() => run("custom")}
        />
      </div>
      <div class="row quiet">
        <Button icon={icons.List} label="Other puzzles" onClick={() => run("new")} />
        <Button icon={icons.ClipboardPaste} label="Paste a puzzle" onClick={() => run("paste")} />
        <Button icon={icons.FolderOpen} label="Import a file" onClick={() => run("openFile")} />
        <Button icon={icons.Swords} label="Open a challenge" onClick={() => run("openChallenge")} />
        <Button icon={icons.Trophy} label="History" onClick={() => visit({ name: "history" })} />
      </div>
      <UnfinishedGames games={stats?.unfinished ?? []} onDiscard={discard} />
      <Pages
        of="unfinished games"
        offset={page.offset}
        total={stats?.unfinishedCount ?? 0}
        onTurn={(offset) => setPage({ offset })}
      />
    </Page>
  );
}

function Level({ named, strength, of }: { named: Named; strength: number; of: number }) {
  return (
    <button
      type="button"
      class="level"
      data-focus={named.id === "normal" ? "" : undefined}
      onClick={() => start({ move: "new", difficulty: named.id })}
    >
      <span class="bars">
        {Array.from({ length: of }, (_, bar) => (
          <i key={bar} class={bar < strength ? "lit" : undefined} style={{ "--bar": bar }} />
        ))}
      </span>
      {named.name}
    </button>
  );
}

interface UnfinishedProps {
  games: Unfinished[];
  onDiscard: (game: Unfinished) => void;
}

function UnfinishedGames({ games, onDiscard }: UnfinishedProps) {
  if (games.length === 0) return null;
  return (
    <section aria-label="Unfinished games">
      <h2>Unfinished games</h2>
      <div class="tiles">
        {games.map((saved) => (
          <div class="removable" key={saved.id}>
            <Tile
              icon={icons.Play}
              label={saved.title ?? level(saved)}
              detail={describeUnfinished(saved)}
              onClick={() => start({ move: "restore", id: saved.id })}
            />
            <Button
              look="icon"
              icon={icons.Trash2}
              label={`Remove ${saved.title ?? level(saved)}`}
              onClick={() => onDiscard(saved)}
            />
          </div>
        ))}
      </div>
    </section>
  );
}
