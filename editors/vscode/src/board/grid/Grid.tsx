import { earlierParts, onShow } from "../../shared/hint";
import type { Link, State } from "../../shared/protocol";
import { classes } from "../controls";
import { painting } from "../model/paint";
import { cursor, digits, game, veil } from "../model/store";
import { watch } from "../model/watch";
import { gridLines, linkPath, noteSpot, percent } from "./geometry";
import { cellLooks, showsCandidates, type CellLook, type NoteLook } from "./look";
import { onPointerDown, onPointerMove, onPointerUp } from "./pointer";

export function Grid() {
  const state = game();
  const { size } = state;
  const looks = cellLooks(state);
  const rows = Array.from({ length: size }, (_, row) => looks.slice(row * size, (row + 1) * size));
  return (
    <div class="grid-layers" inert={veil.value !== undefined && !watch.value}>
      <div
        class={classes(
          "grid",
          (showsCandidates() || painting.value) && "clickable-notes",
          state.hint && "hinting",
          state.status === "zen" && state.complete && "complete",
        )}
        role="grid"
        aria-label="Sudoku"
        aria-multiselectable="true"
        aria-activedescendant={cursor.value?.name}
        tabIndex={0}
        data-focus
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
      >
        {rows.map((row, index) => (
          <div role="row" key={index}>
            {row.map((look) => (
              <GridCell key={look.name} look={look} size={size} />
            ))}
          </div>
        ))}
      </div>
      <Lines state={state} />
      <Links state={state} />
    </div>
  );
}

/** Row and column numbers, for finding the cells that a hint names. */
export function Coordinates() {
  return (
    <>
      {["rows", "columns"].map((axis) => (
        <div key={axis} class={`coordinates ${axis}`} aria-hidden="true">
          {digits().map((number) => (
            <span key={number}>{number}</span>
          ))}
        </div>
      ))}
    </>
  );
}

export function Lines({ state }: { state: State }) {
  const { thin, thick } = gridLines(state);
  return (
    <svg class="lines" viewBox={`0 0 ${state.size} ${state.size}`} aria-hidden="true">
      <path class="thin" d={thin} />
      <path class="thick" d={thick} />
    </svg>
  );
}

function GridCell({ look, size }: { look: CellLook; size: number }) {
  return (
    <div
      id={look.name}
      class={classes("cell", ...look.classes)}
      role="gridcell"
      aria-selected={look.selected}
      data-set={look.set}
      data-paint={look.paint}
    >
      <span class="unseen">{look.label}</span>
      {look.value !== null && (
        <span class="value" key={look.value} data-digit={look.value} aria-hidden="true">
          {look.value}
        </span>
      )}
      {look.notes.map((note) => (
        <Note key={`note ${note.digit}`} note={note} size={size} />
      ))}
      {look.corner.length > 0 && (
        <span class="corners" aria-hidden="true">
          {look.corner.map(({ digit, same }) => (
            <span key={digit} class={same ? "same" : undefined}>
              {digit}
            </span>
          ))}
        </span>
      )}
    </div>
  );
}

function Note({ note, size }: { note: NoteLook; size: number }) {
  const { x, y } = noteSpot(note.digit, size);
  return (
    <span
      class={classes(
        "note",
        note.automatic && "automatic",
        note.same && "same",
        note.faint && "faint",
      )}
      style={{ left: percent(x), top: percent(y) }}
      data-digit={note.digit}
      data-role={note.role}
      data-paint={note.paint}
      aria-hidden="true"
    >
      {note.digit}
    </span>
  );
}

/** A chain's links: solid if strong, dashed if weak. */
function Links({ state }: { state: State }) {
  const { hint, status } = state;
  if (!hint || status === "paused" || watch.value) return null;
  const [now, earlier] = [onShow(hint).links, earlierParts(hint).flatMap(({ links }) => links)];
  if (now.length + earlier.length === 0) return null;
  const draw = (link: Link, index: number) => (
    <path key={index} class={link.strong ? "strong" : "weak"} d={linkPath(state, link)} />
  );
  return (
    <svg class="links" viewBox={`0 0 ${state.size} ${state.size}`} aria-hidden="true">
      <marker
        id="tip"
        viewBox="0 0 6 6"
        refX="5"
        refY="3"
        markerWidth="4.5"
        markerHeight="4.5"
        orient="auto"
      >
        <polygon points="0,0 6,3 0,6" />
      </marker>
      <g class="faint">{earlier.map(draw)}</g>
      {now.map(draw)}
    </svg>
  );
}
