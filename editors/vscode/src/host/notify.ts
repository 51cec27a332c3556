import * as vscode from "vscode";
import { messageOf } from "../../../shared/words";
import { withoutLinks } from "./plain";

/** A notification's buttons: what each label does. */
type Buttons = Record<string, () => unknown>;

type Show = (text: string, ...labels: string[]) => Thenable<string | undefined>;

const SHOW: Record<"info" | "warning" | "error", Show> = {
  info: vscode.window.showInformationMessage,
  warning: vscode.window.showWarningMessage,
  error: vscode.window.showErrorMessage,
};

/** Shows plain text without waiting for it to be dismissed. */
export function notify(level: keyof typeof SHOW, text: string, buttons: Buttons = {}): void {
  Promise.resolve(SHOW[level](withoutLinks(text), ...Object.keys(buttons)))
    .then((label) => buttons[label ?? ""]?.())
    .catch(showError);
}

/** The server could not be started. */
export class NoServer extends Error {}

export function showError(error: unknown): void {
  if (!(error instanceof NoServer)) return notify("warning", messageOf(error));
  notify("error", error.message, {
    "Open Settings": () =>
      vscode.commands.executeCommand("workbench.action.openSettings", "sudoku.server.path"),
    "Try Again": () => vscode.commands.executeCommand("sudoku.restartServer"),
  });
}
