// Questions in VS Code's quick input.

import * as vscode from "vscode";
import type { Asker, Choice } from "../../../shared/flows/questions";
import { withoutIcons } from "./plain";

export const QUICK_INPUT: Asker = {
  pick(title, choices) {
    const picker = pickerOf(title, choices);
    return answerOf(picker, () => picker.selectedItems[0]?.value);
  },
  pickSeveral(title, choices) {
    const picker = pickerOf(title, choices);
    picker.canSelectMany = true;
    picker.selectedItems = picker.items.filter(({ picked }) => picked);
    return answerOf(picker, () => picker.selectedItems.flatMap(({ value }) => value ?? []));
  },
  askText(title, prompt, value = "") {
    const box = Object.assign(vscode.window.createInputBox(), { title, prompt, value });
    return answerOf(box, () => box.value.trim());
  },
};

function pickerOf<T>(title: string, choices: Choice<T>[]): vscode.QuickPick<Choice<T>> {
  const items = choices.map((choice) => ({
    ...choice,
    label: withoutIcons(choice.label),
    description: withoutIcons(choice.description ?? ""),
    kind: choice.isHeading ? vscode.QuickPickItemKind.Separator : undefined,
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
