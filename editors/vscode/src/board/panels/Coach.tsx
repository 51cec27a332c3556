// The panels for following logic: a hint, the list of open steps, and the player's own colours.

import type { Hint } from "../../shared/protocol";
import { Button, Card } from "../controls";
import { hint as askHint, listSteps, play } from "../model/actions";
import * as paint from "../model/paint";
import { steps } from "../model/store";

export function HintCard({ hint }: { hint: Hint }) {
  const nudge = hint.stage === "nudge";
  return (
    <Card title={hint.name} about={hint.text} onClose={() => play({ move: "dismiss" })}>
      <div class="hint-words" tabIndex={0}>
        <p class="hint-text">{hint.text}</p>
        <Legend hint={hint} />
      </div>
      <div class="row">
        <Button
          look="primary"
          label={nudge ? "Explain" : "Apply"}
          shortcut="H"
          onClick={() => askHint({ stage: nudge ? "explain" : "apply", shown: hint.id })}
        />
        <Button
          label="Fill a cell"
          shortcut="Shift+H"
          onClick={() => askHint({ stage: "fill", shown: hint.id })}
        />
        <Button label="All steps" shortcut="L" onClick={listSteps} />
      </div>
    </Card>
  );
}

export function StepsCard({ list }: { list: Hint[] }) {
  return (
    <Card title="Open steps" onClose={() => (steps.value = undefined)}>
      <ol class="steps">
        {list.map(({ name, placements, eliminations }, step) => (
          <li key={step}>
            <button type="button" onClick={() => askHint({ stage: "explain", step })}>
              <strong>{name}</strong>
              <span>
                {[
                  ...placements.map(({ cell, digit }) => `${cell} = ${digit}`),
                  ...eliminations.map(({ cell, digit }) => `${cell} ≠ ${digit}`),
                ].join(", ")}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </Card>
  );
}

export function PaintCard() {
  return (
    <Card title="Paint" onClose={() => (paint.painting.value = false)}>
      <div class="row brushes" role="group" aria-label="Colour">
        {paint.BRUSHES.map((brush) => (
          <button
            type="button"
            key={brush}
            data-paint={brush}
            aria-label={brush}
            aria-pressed={brush === paint.brush.value}
            onClick={() => (paint.brush.value = brush)}
          />
        ))}
        <Button label="Clear" onClick={paint.wipeAll} />
      </div>
      <p class="aside">
        Click a cell or a candidate. Enter paints the selection, a digit its candidate.
      </p>
    </Card>
  );
}

const ROLES = { pattern: "pattern", fin: "fin", on: "true", off: "false" };

function Legend({ hint }: { hint: Hint }) {
  const entries = [
    ...Object.entries(ROLES).filter(([role]) => hint.marks.some((mark) => mark.role === role)),
    hint.placements.length > 0 && ["placement", "placed"],
    hint.eliminations.length > 0 && ["elimination", "removed"],
    hint.links.some(({ strong }) => strong) && ["strong", "strong link"],
    hint.links.some(({ strong }) => !strong) && ["weak", "weak link"],
  ].filter((entry) => entry !== false);
  return (
    <div class="legend" aria-hidden="true">
      {entries.map(([role, label]) => (
        <span key={role}>
          <i data-role={role} />
          {label}
        </span>
      ))}
    </div>
  );
}
