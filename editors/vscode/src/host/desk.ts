import * as vscode from "vscode";
import type { Desk, NewFile } from "../../../shared/flows/desk";
import { notify } from "./notify";
import { openNew } from "./opening";
import type { Session } from "./session";
import { needed, play, type View } from "./view";

/** For the flows, which act on this view. With none, they can still start a game. */
export function deskOf(session: Session, view: View | undefined): Desk {
  return {
    catalog: () => session.server.request("sudoku/catalog", {}),
    current: () => needed(view).game.current(),
    ask(method, params) {
      const { game } = needed(view);
      return game.queue.run(() => game.ask(method, params));
    },
    request: (method, params) => session.server.request(method, params),
    play: (move) => play(needed(view), { ...move, add: true }),
    start: async (move) =>
      play(view?.game.isCopy === false ? view : await openNew(session), { ...move, add: true }),
    report(outcome) {
      if (view) view.report(outcome);
      else notify(outcome.ok ? "info" : "warning", outcome.message ?? "");
    },
    async copy(text) {
      await vscode.env.clipboard.writeText(text);
      return true;
    },
    paste: async () => vscode.env.clipboard.readText(),
    save: (file) => save(file, view?.game.document),
    async read(title) {
      const [uri] = (await vscode.window.showOpenDialog({ title })) ?? [];
      return uri && (await vscode.workspace.openTextDocument(uri)).getText();
    },
    relay: () => Promise.resolve({}),
  };
}

async function save(file: NewFile, document: vscode.TextDocument | undefined) {
  const filters = { [file.extension.toUpperCase()]: [file.extension] };
  const uri = await vscode.window.showSaveDialog({
    title: file.title,
    filters,
    defaultUri: suggestion(file, document),
  });
  if (!uri) return undefined;
  await vscode.workspace.fs.writeFile(uri, file.bytes);
  if (file.warnings && file.warnings.length > 1) offerWarnings(file.warnings);
  // A viewer on this computer cannot open a file on a remote one, or in a browser's storage.
  if (
    file.isToPrint &&
    vscode.env.remoteName === undefined &&
    vscode.env.uiKind === vscode.UIKind.Desktop
  ) {
    await vscode.env.openExternal(uri);
  }
  return nameOf(uri);
}

/** Beside the game's file. Without one, VS Code chooses the folder. */
function suggestion({ name, extension }: NewFile, document: vscode.TextDocument | undefined) {
  if (!document || document.isUntitled) return undefined;
  const own = nameOf(document.uri);
  const stem = name ?? own.replace(/\.[^.]*$/, "");
  const suffix = own === `${stem}.${extension}` ? "-copy" : "";
  return vscode.Uri.joinPath(document.uri, "..", `${stem}${suffix}.${extension}`);
}

function nameOf({ path }: vscode.Uri): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

function offerWarnings(warnings: string[]): void {
  notify("warning", `The pages have ${warnings.length} flaws.`, {
    "List Them": async () => {
      const list = await vscode.workspace.openTextDocument({ content: warnings.join("\n") });
      await vscode.window.showTextDocument(list);
    },
  });
}
