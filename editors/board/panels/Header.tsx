import {
  ChevronLeft,
  ChevronRight,
  FileText,
  Pause,
  Play,
  Plus,
  Settings2,
  X,
} from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Puzzle } from "../../shared/protocol";
import { clock } from "../../shared/words";
import { Button } from "../controls";
import { percent } from "../grid/geometry";
import { line } from "../host";
import { run, togglePause } from "../model/actions";
import { dialog, game, letterKey, option, snapshot, START, visit } from "../model/store";

export function Header() {
  const state = game();
  const paused = state.status === "paused";
  return (
    <header class="header">
      <div class="titles">
        <h1>{state.title ?? state.label}</h1>
        {state.title !== null && <span class="chip level-chip">{state.label}</span>}
        {state.status === "zen" && state.complete && (
          <span class="chip" role="status">
            {state.summary}
          </span>
        )}
        {state.room && <span class="chip room-status">{state.room.summary}</span>}
        {state.searching && <span class="chip">Working…</span>}
        {state.beatMs !== null && <span class="chip">Beat {clock(state.beatMs)}</span>}
        {state.puzzle && state.puzzle.count > 1 && <Pager puzzle={state.puzzle} />}
      </div>
      {state.timed && (
        <div class="clock">
          {option("showTimer") && <Timer />}
          <Button
            look="icon"
            icon={paused ? Play : Pause}
            label={paused ? "Resume" : "Pause"}
            shortcut="P"
            disabled={state.status === "solved"}
            onClick={togglePause}
          />
        </div>
      )}
      <div class="window">
        <Button
          look="icon"
          icon={Plus}
          label="New game"
          shortcut={letterKey("G")}
          onClick={() => visit(START)}
        />
        <Button
          look="icon"
          icon={Settings2}
          label="Options"
          onClick={() => (dialog.value = "options")}
        />
        <WindowButtons />
      </div>
      <div
        class="progress"
        role="progressbar"
        aria-label="Progress"
        aria-valuenow={Math.round(state.progress * 100)}
        aria-valuetext={`${state.left} left`}
      >
        <div style={{ width: percent(state.progress) }} />
      </div>
    </header>
  );
}

export function WindowButtons() {
  return (
    <>
      <Button
        look="icon"
        icon={FileText}
        label="Show the text"
        shortcut={letterKey("B")}
        onClick={() => run("text")}
      />
      {line.isInEditor && (
        <Button look="icon" icon={X} label="Close" onClick={() => run("close")} />
      )}
    </>
  );
}

function Timer() {
  const [, redraw] = useState(0);
  const shot = snapshot.value;
  const running = shot?.state.running;
  const ms = (shot?.elapsedMs ?? 0) + (running ? performance.now() - shot.receivedAt : 0);
  useEffect(() => {
    if (!running) return undefined;
    const timer = setTimeout(() => redraw(performance.now()), 1000 - (ms % 1000));
    return () => clearTimeout(timer);
  });
  return (
    <span class="timer" role="timer" aria-label="Time">
      {clock(ms)}
    </span>
  );
}

function Pager({ puzzle }: { puzzle: Puzzle }) {
  return (
    <span class="pager">
      <Button
        look="icon"
        icon={ChevronLeft}
        label="Previous puzzle"
        disabled={!puzzle.previous}
        onClick={() => run("previousPuzzle")}
      />
      {puzzle.index + 1} of {puzzle.count}
      <Button
        look="icon"
        icon={ChevronRight}
        label="Next puzzle"
        disabled={!puzzle.next}
        onClick={() => run("nextPuzzle")}
      />
    </span>
  );
}
