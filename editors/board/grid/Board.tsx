import type { ComponentChildren, JSX } from "preact";
import { digitsOf } from "../../shared/cells";
import { earlierParts, onShow } from "../../shared/hint";
import type { Diagram, Hint, Link } from "../../shared/protocol";
import { symbol } from "../../shared/words";
import { classes } from "../controls";
import { Drawing } from "./Drawing";
import { gridLines, hasCages, linkPath, noteSpot, percent } from "./geometry";
import type { CellLook, NoteLook } from "./look";

interface BoardProps {
  diagram: Diagram;
  looks: CellLook[];
  /** Its links are drawn; the rest of it is in `looks`. */
  hint: Hint | null;
  /** Rows and columns are numbered, for finding the cells that words name. */
  numbered: boolean;
  inert?: boolean;
  /** The grid's own class, cursor and pointer events. */
  grid?: JSX.IntrinsicElements["div"] & { class?: string };
  /** What lies over the grid. */
  children?: ComponentChildren;
}

/** A grid of any size, for a game, a replay or a lesson. */
export function Board({ diagram, looks, hint, numbered, inert, grid, children }: BoardProps) {
  const { size } = diagram;
  const hasOutsideClues = diagram.rules.some(({ look }) => look === "outside");
  const rows = Array.from({ length: size }, (_, row) => looks.slice(row * size, (row + 1) * size));
  return (
    <div class={classes("board", hasCages(diagram) && "caged", hasOutsideClues && "with-margin")}>
      <div class="grid-layers" inert={inert}>
        <div
          {...grid}
          class={classes("grid", hint && "hinting", grid?.class ?? null)}
          role="grid"
          aria-label="Sudoku"
          aria-multiselectable="true"
          tabIndex={0}
          data-focus
        >
          {rows.map((row, index) => (
            <div role="row" key={index}>
              {row.map((look) => (
                <GridCell key={look.name} look={look} diagram={diagram} />
              ))}
            </div>
          ))}
        </div>
        <Drawing diagram={diagram} layer="under" />
        <Lines diagram={diagram} />
        <Drawing diagram={diagram} layer="over" />
        {hint && <Links diagram={diagram} hint={hint} />}
      </div>
      {numbered && <Coordinates diagram={diagram} />}
      {children}
    </div>
  );
}

export function Lines({ diagram }: { diagram: Diagram }) {
  const { thin, thick } = gridLines(diagram);
  return (
    <svg class="lines" viewBox={`0 0 ${diagram.size} ${diagram.size}`} aria-hidden="true">
      <path class="thin" d={thin} />
      <path class="thick" d={thick} />
    </svg>
  );
}

function Coordinates({ diagram }: { diagram: Diagram }) {
  return (
    <>
      {["rows", "columns"].map((axis) => (
        <div key={axis} class={`coordinates ${axis}`} aria-hidden="true">
          {digitsOf(diagram).map((number) => (
            <span key={number}>{number}</span>
          ))}
        </div>
      ))}
    </>
  );
}

function GridCell({ look, diagram }: { look: CellLook; diagram: Diagram }) {
  return (
    <div
      id={look.name}
      class={classes("cell", ...look.classes)}
      role="gridcell"
      aria-selected={look.selected}
      data-set={look.set}
      data-verdict={look.verdict}
      data-paint={look.paint}
      data-player={look.player}
    >
      <span class="unseen">{look.label}</span>
      {look.value !== null && (
        <span class="value" key={look.value} data-digit={look.value} aria-hidden="true">
          {symbol(look.value)}
        </span>
      )}
      {look.notes.map((note) => (
        <Note key={`note ${note.digit}`} note={note} diagram={diagram} />
      ))}
      {look.corner.length > 0 && (
        <span class="corners" aria-hidden="true">
          {look.corner.map(({ digit, same }) => (
            <span key={digit} class={same ? "same" : undefined}>
              {symbol(digit)}
            </span>
          ))}
        </span>
      )}
    </div>
  );
}

function Note({ note, diagram }: { note: NoteLook; diagram: Diagram }) {
  const { x, y } = noteSpot(note.digit, diagram);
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
      {symbol(note.digit)}
    </span>
  );
}

/** A chain's links: solid if strong, dashed if weak. */
function Links({ diagram, hint }: { diagram: Diagram; hint: Hint }) {
  const [now, earlier] = [onShow(hint).links, earlierParts(hint).flatMap(({ links }) => links)];
  if (now.length + earlier.length === 0) return null;
  const draw = (link: Link, index: number) => (
    <path key={index} class={link.strong ? "strong" : "weak"} d={linkPath(diagram, link)} />
  );
  return (
    <svg class="links" viewBox={`0 0 ${diagram.size} ${diagram.size}`} aria-hidden="true">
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
