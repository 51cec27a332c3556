// The screens that lie over the grid: a race's lobby, paused, won, and full but wrong.

import { Flag, Pause, Play, TriangleAlert, Trophy, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { MoveName, Result, Room } from "../../shared/protocol";
import { capitalised, clock } from "../../shared/words";
import { Button, Figures } from "../controls";
import { inTurn, play, review, run, start, togglePause } from "../model/actions";
import { askName, endingClosed, game, START, veil, visit } from "../model/store";
import { Players, RoomButtons } from "../panels/Room";
import { NameForm } from "./History";

export function Veil() {
  const { result, room } = game();
  switch (veil.value) {
    case "lobby":
      return room && <Lobby room={room} />;
    case "paused":
      return (
        <Panel icon={Pause} title="Paused" look="paused">
          <Button
            first
            look="primary"
            icon={Play}
            label="Resume"
            shortcut="P"
            onClick={togglePause}
          />
        </Panel>
      );
    case "won":
      return result && (room ? <WonInRoom room={room} result={result} /> : <Won result={result} />);
    case "wrong":
      return <Wrong />;
    case undefined:
      return null;
  }
}

function Lobby({ room }: { room: Room }) {
  return (
    <Panel icon={Flag} title={room.countdown === null ? "Lobby" : "Get ready"} look="lobby">
      {room.countdown === null ? (
        <>
          <Players room={room} />
          <p class="aside" role="status">
            {room.message}
          </p>
          <RoomButtons first />
        </>
      ) : (
        <p class="countdown" role="alert">
          {room.countdown}
        </p>
      )}
    </Panel>
  );
}

function WonInRoom({ room, result }: { room: Room; result: Result }) {
  return (
    <Panel icon={Trophy} title={room.mode === "race" ? "Finished" : "Solved together"} look="won">
      <Players room={room} />
      <p class="aside" role="status">
        {room.mode === "race" ? "" : `${result.message}. `}
        {room.message}
      </p>
      <RoomButtons first />
      <div class="row quiet">
        <Button label="Review" onClick={review} />
        <Button label="See the grid" shortcut="Escape" onClick={close} />
      </div>
    </Panel>
  );
}

function Won({ result }: { result: Result }) {
  const { beatMs } = game();
  const figures = {
    Time: clock(result.elapsedMs),
    Score: result.score ?? "–",
    Rank: result.rank === null ? "–" : `#${result.rank}`,
  };
  return (
    <Panel icon={Trophy} title="Solved" look="won">
      <Figures figures={figures} />
      <p class="aside">{capitalised(result.help)}</p>
      {beatMs !== null && (
        <p class="verdict">
          You {result.beaten ? "beat" : "did not beat"} the challenge's {clock(beatMs)}
        </p>
      )}
      {result.unranked !== null && <p class="aside">Not ranked: {result.unranked}</p>}
      {askName.value && <NameForm name="" onSaved={() => (askName.value = false)} />}
      <div class="row">
        <Button first look="primary" label="Play again" onClick={playAgain} />
        <Button label="Review" onClick={review} />
        <Button label="Zen mode" onClick={() => start({ move: "zen" })} />
      </div>
      <div class="row quiet">
        <Button label="Challenge a friend" onClick={challenge} />
        <Button label="See the grid" shortcut="Escape" onClick={close} />
      </div>
    </Panel>
  );
}

function Wrong() {
  const closeAnd = (move: MoveName) => () => {
    play({ move });
    inTurn(close);
  };
  return (
    <Panel icon={TriangleAlert} title="Not quite" look="wrong">
      <p class="aside">Every cell is filled, but something is wrong.</p>
      <div class="row">
        <Button first look="primary" label="Keep trying" shortcut="Escape" onClick={close} />
        <Button label="Play again" onClick={playAgain} />
      </div>
      <div class="row quiet">
        <Button label="Show mistakes" onClick={closeAnd("check")} />
        <Button label="Rewind" onClick={closeAnd("rewind")} />
      </div>
    </Panel>
  );
}

/** A code holds the time to beat, but only a classic puzzle. */
function challenge(): void {
  run(game().rules.length === 0 && game().size === 9 ? "copyChallenge" : "copyLink");
}

function close(): void {
  endingClosed.value = true;
}

function playAgain(): void {
  visit(START);
}

interface PanelProps {
  icon: LucideIcon;
  title: string;
  look: string;
  children: ComponentChildren;
}

function Panel({ icon: Icon, title, look, children }: PanelProps) {
  return (
    <div class={`veil ${look}`}>
      <section role="dialog" aria-label={title}>
        <span class="emblem">
          <Icon aria-hidden="true" />
        </span>
        <h2>{title}</h2>
        {children}
      </section>
    </div>
  );
}
