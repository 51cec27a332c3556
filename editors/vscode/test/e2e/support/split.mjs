// Two games side by side: a text on the left and a board on the right.

import { board } from "./board.mjs";
import { editor } from "./editor.mjs";
import { ide } from "./ide.mjs";
import { becomes } from "../../../../test/support/wait.mjs";

export async function openSideBySide(left, right) {
  await editor.open(left);
  await ide.command("View: New Editor Group to the Right");
  await board.open(right);
}

/** Clicks in the text on the left, and waits until VS Code has made it the active editor. */
export async function clickText(cell) {
  await editor.click(cell);
  await becomes(
    () => ide.page.locator(".editor-group-container.active .monaco-editor.focused").count(),
    1,
  );
}

export const tabs = () => ide.page.locator(".tabs-container .tab .label-name").allInnerTexts();
