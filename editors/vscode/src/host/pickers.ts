// Questions in VS Code's quick input. Each gives nothing if the user backs out.

import * as vscode from "vscode";
import type { Named } from "../shared/protocol";
import { withoutIcons } from "./plain";

/** Its texts are plain. */
export interface Choice<T> extends vscode.QuickPickItem {
  value?: T;
}

export function pick<T>(title: string, choices: Choice<T>[]): Promise<T | undefined> {
  const picker = pickerOf(title, choices);
  return answerOf(picker, () => picker.selectedItems[0]?.value);
}

/** Those that are `picked` start ticked. */
export function pickSeveral<T>(title: string, choices: Choice<T>[]): Promise<T[] | undefined> {
  const picker = pickerOf(title, choices);
  picker.canSelectMany = true;
  picker.selectedItems = picker.items.filter(({ picked }) => picked);
  return answerOf(picker, () => picker.selectedItems.flatMap(({ value }) => value ?? []));
}

export function pickNamed<T extends Named>(title: string, list: T[]): Promise<T | undefined> {
  return pick(
    title,
    list.map((value) => ({ label: value.name, value })),
  );
}

export function askText(title: string, prompt: string, value = ""): Promise<string | undefined> {
  const box = Object.assign(vscode.window.createInputBox(), { title, prompt, value });
  return answerOf(box, () => box.value.trim());
}

export function heading(label: string): Choice<never> {
  return { label, kind: vscode.QuickPickItemKind.Separator };
}

function pickerOf<T>(title: string, choices: Choice<T>[]): vscode.QuickPick<Choice<T>> {
  const items = choices.map((choice) => ({
    ...choice,
    label: withoutIcons(choice.label),
    description: withoutIcons(choice.description ?? ""),
  }));
  const picker = vscode.window.createQuickPick<Choice<T>>();
  return Object.assign(picker, { title, items, matchOnDescription: true });
}

function answerOf<T>(
  input: vscode.QuickInput & { onDidAccept: vscode.Event<void> },
  read: () => T,
): Promise<T | undefined> {
  return new Promise((resolve) => {
    input.onDidAccept(() => {
      resolve(read());
      // A question that follows takes its place first. If the focus went back to a board between
      // the two, it could arrive late and close the second.
      setTimeout(() => input.dispose());
    });
    input.onDidHide(() => {
      resolve(undefined);
      input.dispose();
    });
    input.show();
  });
}
