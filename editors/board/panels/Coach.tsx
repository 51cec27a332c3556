// The panels for following logic: a hint, the list of open steps, and the player's own colours.

import type { ComponentChildren } from "preact";
import { ALL_WALKS, onShow, swatch, WALKS, type Walk } from "../../shared/hint";
import type { Hint, Steps } from "../../shared/protocol";
import { Button, Card, classes } from "../controls";
import { hint as askHint, listSteps, play, walkHint } from "../model/actions";
import * as paint from "../model/paint";
import * as store from "../model/store";

export function HintCard({ hint }: { hint: Hint }) {
  const nudge = hint.stage === "nudge";
  return (
    <Card title={hint.heading} about={onShow(hint).text} onClose={() => play({ move: "dismiss" })}>
      <Reasoning hint={hint} onWalk={walkHint}>
        <Button
          look="primary"
          label={nudge ? "Explain" : "Apply"}
          shortcut="H"
          onClick={() => askHint({ stage: nudge ? "explain" : "apply", shown: hint.id })}
        />
      </Reasoning>
      <div class="row quiet spare">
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

interface ReasoningProps {
  hint: Hint;
  onWalk: (walk: Walk) => void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** The words of the part on show, its legend, and the buttons that lead to other parts. */
export function Reasoning({ hint, onWalk, children }: ReasoningProps) {
  const inParts = hint.walks.length > 0;
  // Back and Next keep their places, so that either can be clicked again and again.
  const ways = ALL_WALKS.filter(
    (walk) => hint.walks.includes(walk) || (inParts && (walk === "back" || walk === "next")),
  );
  return (
    <>
      <div class={classes("hint-words", inParts && "in-parts")} tabIndex={0}>
        <p class="hint-text">{onShow(hint).text}</p>
        <Legend hint={hint} />
      </div>
      <div class="row walks">
        {ways.map((walk) => (
          <Button
            key={walk}
            label={WALKS[walk].label}
            shortcut={WALKS[walk].key.toUpperCase()}
            disabled={!hint.walks.includes(walk)}
            onClick={() => onWalk(walk)}
          />
        ))}
        {children}
      </div>
    </>
  );
}

export function StepsCard({ steps, groups }: Steps) {
  return (
    <Card title="Open steps" onClose={() => (store.steps.value = undefined)}>
      <div class="steps">
        {groups.map((group, index) => (
          <details key={group.technique} open={index === 0}>
            <summary>
              <strong>{group.name}</strong> <span class="aside">{group.steps.length}</span>
            </summary>
            {group.steps.map((step) => (
              <button type="button" key={step} onClick={() => askHint({ stage: "explain", step })}>
                {steps[step]?.summary}
              </button>
            ))}
          </details>
        ))}
      </div>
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

function Legend({ hint }: { hint: Hint }) {
  const entries = [
    ...hint.legend.map((entry) => [swatch(entry), entry.label]),
    hint.placements.length > 0 && ["placement", "placed"],
    hint.eliminations.length > 0 && ["elimination", "removed"],
    hint.links.some(({ strong }) => strong) && ["strong", "strong link"],
    hint.links.some(({ strong }) => !strong) && ["weak", "weak link"],
  ].filter((entry) => entry !== false);
  return (
    <div class="legend" aria-hidden="true">
      {entries.map(([role, label]) => (
        <span key={label}>
          <i data-role={role} />
          {label}
        </span>
      ))}
    </div>
  );
}
