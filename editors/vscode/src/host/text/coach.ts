// A hint in parts, in the text: its words under the grid, and lenses that walk through it.

import * as vscode from "vscode";
import { onShow, WALKS } from "../../../../shared/hint";
import type { Hint, Move, State } from "../../../../shared/protocol";
import type { Session } from "../session";

/** How many lines to keep in sight under the grid, for the words. */
export const WORDS_HEIGHT = 6;

/** The first and the last line of the grid, with its frame. */
export function gridLines(document: vscode.TextDocument, { cells }: State): [number, number] {
  const rows = cells.flatMap(({ range }) => range?.start.line ?? []);
  const isFrame = (line: number) =>
    line >= 0 && line < document.lineCount && /^[^\p{L}\d]+$/u.test(document.lineAt(line).text);
  const [first, last] = [rows[0] ?? 0, rows.at(-1) ?? 0];
  return [isFrame(first - 1) ? first - 1 : first, isFrame(last + 1) ? last + 1 : last];
}

/** The part on show, floating under the grid. Unlike a notification, it stays until it is read. */
export function words(
  document: vscode.TextDocument,
  state: State,
  hint: Hint,
): vscode.DecorationOptions[] {
  if (hint.part === null) return [];
  const [, line] = gridLines(document, state);
  const css = [
    "none; position: absolute; left: 0; top: 2lh; z-index: 1; pointer-events: none",
    "width: max-content; max-width: min(64ch, 100% - 4ch); padding: 0.5ch 1ch; white-space: normal",
  ];
  const contentText = `${hint.heading}: ${onShow(hint).text}`;
  const before = { contentText, textDecoration: css.join("; ") };
  return [{ range: new vscode.Range(line, 0, line, 0), renderOptions: { before } }];
}

export function showHintLenses(session: Session): vscode.Disposable {
  const changes = new vscode.EventEmitter<void>();
  let shown = "";
  const provider: vscode.CodeLensProvider = {
    onDidChangeCodeLenses: changes.event,
    provideCodeLenses(document) {
      const view = session.visibleTexts.find(({ game }) => game.document === document);
      const state = view?.game.state;
      if (!view || !state?.hint || state.status === "paused") return [];
      const [line] = gridLines(document, state);
      const target = { editor: view.editor, place: view.game.place };
      return hintMoves(state.hint).map(
        ([title, move]) =>
          new vscode.CodeLens(new vscode.Range(line, 0, line, 0), {
            title,
            command: "sudoku.move",
            arguments: [target, move],
          }),
      );
    },
  };
  return vscode.Disposable.from(
    changes,
    vscode.languages.registerCodeLensProvider({ language: "sudoku" }, provider),
    session.onDidChange(() => {
      const hints = session.visibleTexts.map(({ game: { state } }) =>
        state?.hint && state.status !== "paused" ? hintMoves(state.hint) : [],
      );
      if (shown !== (shown = JSON.stringify(hints))) changes.fire();
    }),
  );
}

function hintMoves({ id, stage, walks }: Hint): [string, Move][] {
  if (stage === "nudge") return [["Explain (H)", { move: "hint", stage: "explain", shown: id }]];
  const ways = walks.map((walk): [string, Move] => [
    `${WALKS[walk].label} (${WALKS[walk].key.toUpperCase()})`,
    { move: "hint", walk, shown: id },
  ]);
  return [...ways, ["Apply (H)", { move: "hint", stage: "apply", shown: id }]];
}
