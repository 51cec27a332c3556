import { useSignal } from "@preact/signals";
import { cellNamed, digitsOf, neighbour } from "../../shared/cells";
import type { Cell, Drill, DrillMark, DrillResult, Hint } from "../../shared/protocol";
import { Button, classes, Segments } from "../controls";
import { Board } from "../grid/Board";
import { cellLooks } from "../grid/look";
import { under } from "../grid/pointer";
import { ARROWS, useKeys } from "../keys";
import { inTurn } from "../model/actions";
import { turnTo, visit } from "../model/store";
import { Loading, StepCard, study, Study, walkKey } from "./Study";

export function DrillScreen({ technique }: { technique: string | undefined }) {
  const next = () => turnTo({ name: "drill", technique });
  return (
    <Loading title="Drill" load={() => study("sudoku/drill", { technique })}>
      {(drill) => <Exercise drill={drill} onNext={next} />}
    </Loading>
  );
}

function Exercise({ drill, onNext }: { drill: Drill; onNext: () => void }) {
  const { board, code } = drill;
  // Singles are drilled without notes, which would give them away.
  const hasNotes = board.cells.some(({ notes }) => notes.length > 0);
  const cursor = useSignal(board.cells.find(({ value }) => value === null)?.name ?? "");
  const marks = useSignal<DrillMark[]>([]);
  const clicks = useSignal<"cells" | "candidates">("cells");
  const result = useSignal<DrillResult | undefined>(undefined);
  const shown = useSignal<Hint | null>(null);
  const judged = () => result.value?.ok ?? false;
  const markAt = (cell: string, digit?: number) =>
    marks.value.find((mark) => mark.cell === cell && mark.digit === digit);

  function toggle(cell: string, digit?: number) {
    cursor.value = cell;
    if (digit !== undefined && !canMark(cellNamed(board, cell), digit)) return;
    const old = markAt(cell, digit);
    marks.value = old
      ? marks.value.filter((mark) => mark !== old)
      : [...marks.value, { cell, digit }];
  }
  function onClick(event: MouseEvent) {
    const at = under(event);
    if (!at || judged()) return;
    if (!hasNotes) cursor.value = at.cell;
    else if (clicks.value === "cells") toggle(at.cell);
    else if (at.digit !== undefined) toggle(at.cell, at.digit);
  }
  function answer(giveUp: boolean) {
    inTurn(async () => {
      if (judged()) return;
      result.value = await study("sudoku/answerDrill", { code, marks: marks.value, giveUp });
      shown.value = result.value?.hint ?? null;
    });
  }
  useKeys((name, key) => {
    if (judged()) return name === "Enter" ? onNext : walkKey(shown, key);
    const [direction, from] = [ARROWS[name], cellNamed(board, cursor.value)];
    if (direction && from)
      return () => (cursor.value = (neighbour(board, from, direction) ?? from).name);
    if ("digit" in key) return () => toggle(cursor.value, key.digit === 0 ? undefined : key.digit);
    if (name === "Delete" || name === "Backspace") return () => (marks.value = []);
    return name === "Enter" ? () => answer(false) : undefined;
  });

  const hint = shown.value;
  const looks = judged()
    ? cellLooks(board, { hint })
    : cellLooks(board, {
        hint,
        selected: [cursor.value],
        colourOf: (cell, digit) => markAt(cell, digit) && "orange",
      });
  const grid = {
    class: classes(!judged() && clicks.value === "candidates" && "clickable-notes"),
    "aria-activedescendant": cursor.value,
    onClick,
  };
  return (
    <Study
      title={`Drill: ${drill.name}`}
      chip={judged() ? result.value?.progress : drill.progress}
      size={board.size}
      board={<Board diagram={board} looks={looks} hint={hint} numbered grid={grid} />}
    >
      <p class="explanation">
        {drill.again && "You missed this one before. "}
        {drill.prompt}
      </p>
      <p class={classes("message", result.value?.correct ? "right" : "refusal")} role="status">
        {result.value?.message}
      </p>
      <StepCard shown={shown} />
      {judged() ? (
        <div class="row fill">
          <Button look="primary" label="Next drill" shortcut="Enter" onClick={onNext} />
          {result.value?.learnt ? (
            <Button label="Next lesson" onClick={() => turnTo({ name: "lesson" })} />
          ) : (
            <Button
              label="The lesson"
              onClick={() => visit({ name: "lesson", technique: drill.technique })}
            />
          )}
        </div>
      ) : (
        <>
          {hasNotes ? (
            <Segments
              label="What a click marks"
              choices={{ "Mark cells": "cells", "Mark candidates": "candidates" } as const}
              value={clicks.value}
              onChange={(what) => (clicks.value = what)}
            />
          ) : (
            <div class="pad" role="group" aria-label="Number pad">
              {digitsOf(board).map((digit) => (
                <button
                  type="button"
                  class="key"
                  key={digit}
                  onClick={() => toggle(cursor.value, digit)}
                >
                  {digit}
                </button>
              ))}
            </div>
          )}
          <div class="row fill">
            <Button look="primary" label="Answer" shortcut="Enter" onClick={() => answer(false)} />
            <Button label="Clear" shortcut="Delete" onClick={() => (marks.value = [])} />
            <Button label="Show me" onClick={() => answer(true)} />
          </div>
          <p class="aside">By keyboard: Space marks the cell, and a digit its candidate.</p>
        </>
      )}
    </Study>
  );
}

function canMark(cell: Cell | undefined, digit: number): boolean {
  return cell?.value === null && (cell.notes.length === 0 || cell.notes.includes(digit));
}
