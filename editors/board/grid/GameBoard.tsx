import type { ComponentChildren } from "preact";
import type { Cell, State } from "../../shared/protocol";
import { classes } from "../controls";
import { colourOf, painting } from "../model/paint";
import { cursor, game, isHidden, showsCandidates, steps, targets, veil } from "../model/store";
import { watch, type Watch } from "../model/watch";
import { Board } from "./Board";
import { bareLook, cellLooks, type CellLook } from "./look";
import { onPointerDown, onPointerMove, onPointerUp } from "./pointer";

/** The grid of the game in the document. */
export function GameBoard({ children }: { children: ComponentChildren }) {
  const state = game();
  const look = classes(
    (showsCandidates() || painting.value) && "clickable-notes",
    state.status === "zen" && state.complete && "complete",
  );
  return (
    <Board
      diagram={isHidden() ? { ...state, rules: [] } : state}
      looks={gameLooks(state)}
      hint={isHidden() || watch.value ? null : state.hint}
      numbered={Boolean(state.hint ?? steps.value ?? watch.value)}
      inert={veil.value !== undefined && !watch.value}
      grid={{
        class: look,
        "aria-activedescendant": cursor.value?.name,
        onPointerDown,
        onPointerMove,
        onPointerUp,
      }}
    >
      {children}
    </Board>
  );
}

function gameLooks(state: State): CellLook[] {
  const watching = watch.value;
  if (watching) return state.cells.map((cell) => watchedLook(cell, watching));
  if (isHidden()) return state.cells.map((cell) => bareLook(cell, null, []));
  const [{ hint }, selected] = [state, targets()];
  // A hint's own colours are easier to read without the selection's.
  const focus = selected.length === 1 && !hint && !state.result ? cursor.value : undefined;
  const looks = cellLooks(state, { hint, selected, focus, automatic: showsCandidates(), colourOf });
  const others = state.room?.players.filter(({ you }) => !you) ?? [];
  return looks.map((look) => {
    const other = others.find(({ cells }) => cells.includes(look.name));
    return other
      ? { ...look, player: other.colour, label: `${look.label}, selected by ${other.name}` }
      : look;
  });
}

function watchedLook(cell: Cell, { values, frames, shown }: Watch): CellLook {
  if (cell.flags.includes("given")) return bareLook(cell, cell.value, ["given"]);
  const frame = frames[shown - 1];
  const classes = frame?.cell === cell.name ? [frame.filled ? "same" : "taken-back"] : [];
  return bareLook(cell, values.get(cell.name) ?? null, classes);
}
