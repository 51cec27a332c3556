import * as vscode from "vscode";
import { isMarked } from "../shared/cells";
import type { Session } from "./session";
import { TextView } from "./text/view";

/**
 * Keeps the context keys that package.json turns keys and menus on with:
 *
 * - `sudoku.active`: a game has the focus.
 * - `sudoku.cursor`: `cell`, `text`, or unset while the server starts. Digits and arrows are caught
 *   then too, and handed back to the editor if there turns out to be no cell.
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
    // Turning the keys off while some are waiting would let later ones overtake them.
    if (!(view instanceof TextView) || view.busy) return;
    const { state, failure, document } = view.game;
    if (state && state.version !== document.version) return;
    const known = state !== undefined || failure !== undefined;
    set("cursor", view.cell ? "cell" : known ? "text" : undefined);
    set("marked", state !== undefined && isMarked(state));
  });
}
