import * as vscode from "vscode";
import { withoutIcons } from "./plain";
import type { Session } from "./session";
import { setting } from "./settings";
import { statusText } from "./statusText";

/** Shows the active game in the status bar. It wakes once a second only while a clock runs. */
export function showStatus(session: Session): vscode.Disposable {
  const item = vscode.window.createStatusBarItem("status", vscode.StatusBarAlignment.Left, -100);
  item.name = "Sudoku";
  let timer: ReturnType<typeof setTimeout> | undefined;

  function update() {
    clearTimeout(timer);
    const game = session.active?.game;
    if (!game?.state) return item.hide();
    const { state, elapsedMs } = game;
    const [showTimer, playKeys] = [setting("showTimer"), setting("playKeys")];
    const text = statusText(state, { elapsedMs, entry: game.entry, showTimer, playKeys });
    item.text = `$(table) ${withoutIcons(text)}`;
    item.command = state.room ? "sudoku.room" : "sudoku.menu";
    item.tooltip = state.problem ?? state.room?.message ?? state.title ?? "Sudoku actions";
    item.show();
    if (state.running && showTimer) timer = setTimeout(update, 1000 - (elapsedMs % 1000));
  }

  return vscode.Disposable.from(item, session.onDidChange(update), {
    dispose: () => clearTimeout(timer),
  });
}
