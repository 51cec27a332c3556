import * as vscode from "vscode";
import type { Range, State } from "../../../../shared/protocol";

/** The label that follows each row's line, such as `r4`. */
export function rowLabels(state: State): Map<number, string> {
  const rows = state.cells.flatMap(({ row, column, range }): [number, string][] =>
    column === 0 && range ? [[range.start.line, `r${row + 1}`]] : [],
  );
  return new Map(isOneLine(state) ? [] : rows);
}

/**
 * Column numbers on the frame above the grid, or under the grid where the line above has words or
 * there is none. A puzzle on one line gets the names of its rows instead. They float over the
 * text, so nothing shifts.
 */
export function columnLabels(
  document: vscode.TextDocument,
  state: State,
): vscode.DecorationOptions[] {
  const top = state.cells[0]?.range?.start.line ?? 0;
  const above = top > 0 && !/[\p{L}\d]/u.test(document.lineAt(top - 1).text);
  const oneLine = isOneLine(state);
  const css = `none; position: absolute; top: ${above ? -1 : 1}lh; pointer-events: none`;
  return state.cells.flatMap(({ row, column, range }) => {
    if (!range || (oneLine ? column !== 0 : row !== (above ? 0 : state.size - 1))) return [];
    const { line, character } = range.start;
    const contentText = oneLine ? `r${row + 1}` : `${column + 1}`;
    // Two figures have to fit where a cell and its gap stand.
    const narrow = !oneLine && column >= 9 ? "; scale: 0.7 1; translate: -0.5ch" : "";
    return {
      range: new vscode.Range(line, character, line, character),
      renderOptions: { before: { contentText, textDecoration: css + narrow } },
    };
  });
}

export function toRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

function isOneLine({ cells }: State): boolean {
  return cells[0]?.range?.start.line === cells.at(-1)?.range?.start.line;
}
