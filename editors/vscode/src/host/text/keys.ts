import * as vscode from "vscode";
import type { Direction } from "../../shared/cells";
import { digitMove } from "../../shared/entry";
import { capitalised } from "../../shared/words";
import type { Session } from "../session";

/** What the play keys do. `text` is what the key would type where there is no cell. */
export function keyActions(session: Session) {
  const view = () => session.textView(vscode.window.activeTextEditor);
  return {
    digit: (digit: number, text = String(digit)) =>
      view()?.type(() => digitMove(session.entry, digit), true, ["type", { text }]),
    corner: (digit: number, text: string) =>
      view()?.type(() => digitMove("corner", digit), false, ["type", { text }]),
    erase: (fallback: string) => view()?.type(() => ({ move: "erase" }), false, [fallback]),
    arrow: (direction: Direction) => view()?.arrow(direction, [`cursor${capitalised(direction)}`]),
  };
}
