// The panels for watching the solver and for racing it.

import { Pause, Play, StepForward } from "lucide-preact";
import type { Result } from "../../shared/protocol";
import { Button, Card, Segments } from "../controls";
import { Lines } from "../grid/Board";
import { chosenPace, race, racePace } from "../model/race";
import { catalog, game } from "../model/store";
import { stepWatch, stopWatch, watchPlaying, watchSpeed, type Watch } from "../model/watch";

export const METHODS: Record<Watch["method"], string> = {
  logic: "Logic",
  backtracking: "Backtracking",
  "dancing-links": "Dancing links",
};

export function WatchCard({ watch }: { watch: Watch }) {
  const { frames, shown, truncated } = watch;
  const playing = watchPlaying.value;
  return (
    <Card title={`Solving by ${METHODS[watch.method].toLowerCase()}`} onClose={stopWatch}>
      <div class="row fill">
        <Button
          look="primary"
          icon={playing ? Pause : Play}
          label={playing ? "Hold" : "Play"}
          shortcut="Space"
          onClick={() => (watchPlaying.value = !playing)}
        />
        <Button icon={StepForward} label="Step" shortcut="Right" onClick={stepWatch} />
      </div>
      <Segments
        label="Speed"
        choices={SPEEDS}
        value={watchSpeed.value}
        onChange={(speed) => (watchSpeed.value = speed)}
      />
      <p class="aside">
        Step {shown} of {frames.length}
        {truncated && ", after which a longer search skips to its end"}
      </p>
      <p class="frame-text" aria-live={playing ? "off" : "polite"}>
        {frames[shown - 1]?.text}
      </p>
    </Card>
  );
}

export function RaceCard({ order, filled }: { order: string[]; filled: number }) {
  const state = game();
  const open = new Set(order.slice(filled));
  const look = (name: string) => (open.has(name) ? "open" : order.includes(name) ? "won" : "clue");
  return (
    <Card title="Race" onClose={() => (race.value = undefined)}>
      <div class="race">
        <div class="mini" role="img" aria-label={`The solver has ${open.size} cells left`}>
          {state.cells.map(({ name }) => (
            <i key={name} class={look(name)} />
          ))}
          <Lines diagram={state} />
        </div>
        <div>
          <p>
            You: <strong>{state.left}</strong> left
          </p>
          <p>
            Solver: <strong>{open.size}</strong> left
          </p>
          <p role="status" class="verdict">
            {verdict(open.size === 0, state.result)}
          </p>
        </div>
      </div>
      <PaceChoice />
    </Card>
  );
}

function verdict(solverDone: boolean, result: Result | null): string {
  if (solverDone) return "The solver finished first.";
  if (!result) return "";
  if (result.unaided) return "You finished first.";
  return result.hints > 0 ? `No win: you finished with ${result.help}.` : "No win: you had help.";
}

export function PaceChoice() {
  const paces = catalog.value?.paces ?? [];
  return (
    <Segments
      label="The solver's pace"
      choices={Object.fromEntries(paces.map(({ name, id }) => [name, id]))}
      value={racePace.value?.id}
      onChange={(pace) => (chosenPace.value = pace)}
    />
  );
}

const SPEEDS = { Slow: 1, Steady: 4, Quick: 20, Fast: 200, Blur: 5000 };
