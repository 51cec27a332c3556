import * as vscode from "vscode";
import type { Catalog, Move, Named } from "../shared/protocol";
import { withoutIcons } from "./plain";

export interface Choice<T> extends vscode.QuickPickItem {
  value?: T;
}

/** Asks for one of the choices, whose texts are plain. Gives nothing if the user backs out. */
export function pick<T>(title: string, choices: Choice<T>[]): Promise<T | undefined> {
  const items = choices.map((choice) => ({
    ...choice,
    label: withoutIcons(choice.label),
    description: withoutIcons(choice.description ?? ""),
  }));
  const picker = vscode.window.createQuickPick<Choice<T>>();
  Object.assign(picker, { title, items, matchOnDescription: true });
  return new Promise((resolve) => {
    picker.onDidAccept(() => {
      resolve(picker.selectedItems[0]?.value);
      // A question that follows takes its place first. If the focus went back to a board between
      // the two, it could arrive late and close the second.
      setTimeout(() => picker.dispose());
    });
    picker.onDidHide(() => {
      resolve(undefined);
      picker.dispose();
    });
    picker.show();
  });
}

export function heading(label: string): Choice<never> {
  return { label, kind: vscode.QuickPickItemKind.Separator };
}

export function pickNamed<T extends Named>(title: string, list: T[]): Promise<T | undefined> {
  return pick(
    title,
    list.map((value) => ({ label: value.name, value })),
  );
}

/** Asks what kind of puzzle to start. */
export async function pickPuzzle(catalog: Catalog): Promise<Move | undefined> {
  type Chosen = Move | (() => Promise<Move | undefined>);
  const levels = catalog.difficulties
    .toSorted((a, b) => Number(b.id === "normal") - Number(a.id === "normal"))
    .map(({ id, name }): Choice<Move> => ({ label: name, value: { move: "new", difficulty: id } }));
  const chosen = await pick<Chosen>("New puzzle", [
    ...levels,
    { label: "Daily puzzle", value: { move: "new", daily: true } },
    heading("By clues"),
    ...[30, 40, 50].map((blanks): Choice<Move> => ({
      label: `${blanks} blanks`,
      value: { move: "new", blanks },
    })),
    { label: "Minimal", description: "No clue to spare", value: { move: "new", minimal: true } },
    { label: "With symmetry…", value: () => pickSymmetry(catalog) },
    heading("More"),
    { label: "Practise a technique…", value: () => pickPractice(catalog) },
    { label: "Blank grid", description: "Type in or set a puzzle", value: { move: "blank" } },
    { label: "Zen", description: "No clues and no clock", value: { move: "zen" } },
  ]);
  return typeof chosen === "function" ? chosen() : chosen;
}

export async function pickPractice(catalog: Catalog): Promise<Move | undefined> {
  const technique = await pickNamed("Practise a technique", catalog.techniques);
  return technique && { move: "new", technique: technique.id };
}

async function pickSymmetry(catalog: Catalog): Promise<Move | undefined> {
  const symmetry = await pickNamed("Symmetry", catalog.symmetries);
  const difficulty = symmetry && (await pickNamed("Difficulty", catalog.difficulties));
  return difficulty && { move: "new", symmetry: symmetry.id, difficulty: difficulty.id };
}
