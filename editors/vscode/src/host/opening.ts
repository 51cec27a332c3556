// Opening a game as text or as a board, and going from one to the other.

import * as vscode from "vscode";
import type { Screen } from "../../../shared/bridge";
import { BOARD } from "./board/editor";
import { BoardView } from "./board/view";
import type { Session } from "./session";
import { setting } from "./settings";
import type { View } from "./view";

/** Opens a new file in the server's data folder. */
export async function openNew(session: Session, as = setting("openWith")): Promise<View> {
  const { uri } = await session.server.request("sudoku/createFile", {});
  const file = vscode.Uri.parse(uri);
  // As WebAssembly, the server can only name the file. It is new, and so empty either way.
  await vscode.workspace.fs.writeFile(file, new Uint8Array());
  return open(session, file, as);
}

/** Shows the same puzzle the other way, with the same cell selected. */
export async function switchView(session: Session, from: View | undefined, to: "text" | "board") {
  from ??= await openNew(session, to);
  if (from instanceof BoardView === (to === "board")) return from;
  const cell = (await from.game.queue.run(() => from.selection())).at(-1);
  const { position } = from.game.place;
  const { document } = from.game;
  const text = document.getText();
  const view = await open(session, document.uri, to, from.column);
  // VS Code empties an untitled file when it moves it to another kind of editor.
  if (document.isUntitled && text !== "" && view.game.document.getText() === "") {
    const edit = new vscode.WorkspaceEdit();
    edit.insert(document.uri, new vscode.Position(0, 0), text);
    await vscode.workspace.applyEdit(edit);
  }
  await view.goTo(position);
  if (cell !== undefined) await view.select(cell);
  return view;
}

/** Shows a review or a lesson, on the board of this game or else of a new file. */
export async function visit(session: Session, from: View | undefined, screen: Screen) {
  const board = await switchView(session, from?.game.isCopy ? undefined : from, "board");
  if (board instanceof BoardView) board.visit(screen);
}

/**
 * Carries `sudoku.openWith` over to `workbench.editorAssociations`, which is what VS Code reads
 * when it opens a file. Gives whether that had to change.
 */
export async function associateEditor(): Promise<boolean> {
  const workbench = vscode.workspace.getConfiguration("workbench");
  const { "*.sudoku": current, ...others } =
    workbench.inspect<Record<string, string>>("editorAssociations")?.globalValue ?? {};
  const wanted = setting("openWith") === "board";
  if (wanted === (current === BOARD)) return false;
  const associations = wanted ? { ...others, "*.sudoku": BOARD } : others;
  await workbench.update("editorAssociations", associations, vscode.ConfigurationTarget.Global);
  return true;
}

async function open(
  session: Session,
  uri: vscode.Uri,
  as: "text" | "board",
  viewColumn?: vscode.ViewColumn,
): Promise<View> {
  const options = { preview: false, viewColumn };
  if (as === "text") {
    const view = session.textView(await vscode.window.showTextDocument(uri, options));
    if (view) return view;
  } else {
    await vscode.commands.executeCommand("vscode.openWith", uri, BOARD, options);
    const view = [...session.boards].findLast(({ game }) => game.uri === uri.toString());
    if (view) return view;
  }
  throw new Error(`${uri.fsPath} did not open as a sudoku. Set its language to Sudoku.`);
}
