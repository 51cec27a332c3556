import * as vscode from "vscode";
import { hintedHouses } from "../../shared/cells";
import type { Cell, Range, State } from "../../shared/protocol";
import type { Session } from "../session";
import { setting } from "../settings";
import { arrows } from "./arrows";
import { hintCaptions } from "./captions";
import { columnLabels, rowLabels } from "./coordinates";
import type { TextView } from "./view";

/** Draws the selected cell, hints, Check's marks and the pause over the text. */
export function drawMarks(session: Session): vscode.Disposable {
  const types = new Map(
    Object.entries(STYLES).map(([name, style]) => [
      name as Mark,
      vscode.window.createTextEditorDecorationType({
        ...style,
        rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
      }),
    ]),
  );
  const drawn = new WeakMap<vscode.TextEditor, Map<Mark, string>>();
  const subscription = session.onDidChange(() => {
    for (const view of session.visibleTexts) {
      const { state, document } = view.game;
      if (state?.version !== document.version) continue;
      const last = drawn.get(view.editor) ?? new Map<Mark, string>();
      drawn.set(view.editor, last);
      const marks = marksOf(view, state);
      for (const [name, type] of types) {
        // Most marks are absent most of the time, and each call is a message to the window.
        const key = marks[name].length > 0 ? JSON.stringify([state.version, marks[name]]) : "";
        if (key !== (last.get(name) ?? "")) view.editor.setDecorations(type, marks[name]);
        last.set(name, key);
      }
    }
  });
  return vscode.Disposable.from(subscription, ...types.values());
}

const colour = (id: string) => new vscode.ThemeColor(id);

const filled = (name: string) => ({ backgroundColor: colour(`sudoku.${name}Background`) });

const STYLES = {
  house: filled("house"),
  pattern: filled("pattern"),
  elimination: filled("elimination"),
  placement: filled("placement"),
  cursor: { outline: "1px solid", outlineColor: colour("focusBorder"), borderRadius: "2px" },
  // An opaque block, since the editor's own highlights would show which cells are alike.
  hidden: {
    color: "transparent",
    textDecoration: "none; display: inline-block; background: var(--vscode-editor-background)",
  },
  columns: {
    before: { color: colour("textLink.foreground"), backgroundColor: colour("editor.background") },
  },
  rows: { after: { color: colour("textLink.foreground"), margin: "0 0 0 1ch" } },
  arrows: {},
  caption: { after: { color: colour("editorCodeLens.foreground"), margin: "0 0 0 3ch" } },
} satisfies Record<string, vscode.DecorationRenderOptions>;

type Mark = keyof typeof STYLES;

function marksOf(view: TextView, state: State): Record<Mark, vscode.DecorationOptions[]> {
  const where = (test: (cell: Cell) => boolean, part: "range" | "area" = "range") =>
    state.cells.flatMap((cell) => (cell[part] && test(cell) ? { range: toRange(cell[part]) } : []));
  const among = (candidates: { cell: string }[] | undefined, { name }: Cell) =>
    candidates?.some(({ cell }) => cell === name) ?? false;
  const paused = state.status === "paused";
  const hint = paused ? null : state.hint;
  const houses = hint && hintedHouses(state, hint);
  const concluded = [...(hint?.placements ?? []), ...(hint?.eliminations ?? [])];
  const cursor = setting("playKeys") ? view.cell : undefined;
  const { document } = view.game;
  const afterLines = (texts: Map<number, string> | null) =>
    [...(texts ?? [])].map(([line, contentText]) => {
      const { end } = document.lineAt(line).range;
      return { range: new vscode.Range(end, end), renderOptions: { after: { contentText } } };
    });
  return {
    house: [
      ...where(({ name }) => houses?.has(name) ?? false, "area"),
      ...where(({ flags }) => flags.includes("ambiguous")),
    ],
    pattern: where(
      (cell) =>
        ((hint?.cells.includes(cell.name) ?? false) || among(hint?.marks, cell)) &&
        !among(concluded, cell),
    ),
    elimination: where((cell) => among(hint?.eliminations, cell) && !among(hint?.placements, cell)),
    placement: where((cell) => among(hint?.placements, cell) || cell.flags.includes("right")),
    cursor: where((cell) => cell === cursor),
    hidden: where(() => paused),
    columns: hint ? columnLabels(document, state) : [],
    rows: afterLines(hint && rowLabels(state)),
    arrows: arrows(document, state, hint?.links ?? []),
    caption: afterLines(hint && hintCaptions(state, hint)),
  };
}

function toRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}
