import * as icons from "lucide-preact";
import type { Named, Unfinished } from "../../shared/protocol";
import { count, describeUnfinished, level } from "../../shared/words";
import { Button, useLoaded } from "../controls";
import { useMainFocus } from "../focus";
import { call } from "../host";
import { play, run } from "../model/actions";
import { away, game } from "../model/store";
import { Page } from "./Page";
import { Problem } from "./Trouble";

export function StartScreen() {
  const { empty, convertible } = game();
  const levels = useLoaded(() => call("catalog"))?.difficulties ?? [];
  const stats = useLoaded(() => call("stats"));
  useMainFocus(levels.length);
  const streak = stats?.streak
    ? `${count(stats.streak, "day")} in a row`
    : "One for everyone, each day";
  return (
    <Page title="Sudoku" onBack={empty ? undefined : () => (away.value = undefined)}>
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
          onClick={() => play({ move: "new", daily: true })}
        />
        <Tile
          icon={icons.GraduationCap}
          label="Practise"
          detail="Start where a technique is needed"
          onClick={() => run("practice")}
        />
        <Tile
          icon={icons.Grid3x3}
          label="Blank grid"
          detail="Type in a puzzle, or set your own"
          onClick={() => play({ move: "blank" })}
        />
        <Tile
          icon={icons.Flower2}
          label="Zen"
          detail="Paint under the rules, with no clock"
          onClick={() => play({ move: "zen" })}
        />
      </div>
      <div class="row quiet">
        <Button icon={icons.SlidersHorizontal} label="Other puzzles" onClick={() => run("new")} />
        <Button icon={icons.Swords} label="Open a challenge" onClick={() => run("openChallenge")} />
        <Button icon={icons.Trophy} label="History" onClick={() => (away.value = "history")} />
      </div>
      <UnfinishedGames games={stats?.unfinished ?? []} />
    </Page>
  );
}

function Level({ named, strength, of }: { named: Named; strength: number; of: number }) {
  return (
    <button
      type="button"
      class="level"
      data-focus={named.id === "normal" ? "" : undefined}
      onClick={() => play({ move: "new", difficulty: named.id })}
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

interface TileProps {
  icon: icons.LucideIcon;
  label: string;
  detail: string;
  onClick: () => void;
}

function Tile({ icon: Icon, label, detail, onClick }: TileProps) {
  return (
    <button type="button" class="tile" onClick={onClick}>
      <span class="emblem">
        <Icon aria-hidden="true" />
      </span>
      <span>
        <strong>{label}</strong> <small>{detail}</small>
      </span>
    </button>
  );
}

function UnfinishedGames({ games }: { games: Unfinished[] }) {
  if (games.length === 0) return null;
  return (
    <section aria-label="Unfinished games">
      <h2>Unfinished games</h2>
      <div class="tiles">
        {games.map((saved) => (
          <Tile
            key={saved.id}
            icon={icons.Play}
            label={saved.title ?? level(saved.difficulty)}
            detail={describeUnfinished(saved)}
            onClick={() => play({ move: "restore", id: saved.id })}
          />
        ))}
      </div>
    </section>
  );
}
