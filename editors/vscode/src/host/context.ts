import * as vscode from "vscode";
import { isMarked } from "../../../shared/cells";
import type { Session } from "./session";
import { TextView } from "./text/view";

/**
 * Keeps the context keys that package.json turns keys and menus on with:
 *
 * - `sudoku.active`: a game has the focus.
 * - `sudoku.cursor`: `cell`, `text`, or unset while the server starts. It lags behind the cursor, so
 *   play keys do not go by it: they are caught anywhere, and handed back where there is no cell.
 * - `sudoku.marked`: there is a hint or a check to dismiss.
 */
export function trackContext(session: Session): vscode.Disposable {
  const values = new Map<string, unknown>();
  function set(key: string, value: unknown) {
    if (values.get(key) === value) return;
    values.set(key, value);
    void vscode.commands.executeCommand("setContext", `sudoku.${key}`, value);
  }

  return session.onDidChange(() => {
    const view = session.active;
    set("active", view !== undefined);
    if (!(view instanceof TextView) || view.cursor.busy) return;
    const { state, failure, document } = view.game;
    if (state && state.version !== document.version) return;
    const known = state !== undefined || failure !== undefined;
    set("cursor", view.cell ? "cell" : known ? "text" : undefined);
    set("marked", state !== undefined && isMarked(state));
  });
}
