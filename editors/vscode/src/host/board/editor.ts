import * as vscode from "vscode";
import type { Session } from "../session";
import { BoardView } from "./view";

/** The board's id as a custom editor. */
export const BOARD = "sudoku.board";

export function registerBoard(session: Session, extension: vscode.Uri): vscode.Disposable {
  const assets = vscode.Uri.joinPath(extension, "dist");
  const provider: vscode.CustomTextEditorProvider = {
    async resolveCustomTextEditor(opened, panel) {
      // The server only hears of documents in its language.
      const document = await vscode.languages.setTextDocumentLanguage(opened, "sudoku");
      session.boards.add(new BoardView(panel, session.game(document), session));
      panel.webview.options = { enableScripts: true, localResourceRoots: [assets] };
      panel.webview.html = page(panel.webview, assets);
      session.changed();
    },
  };
  return vscode.window.registerCustomEditorProvider(BOARD, provider, {
    // The selection, the player's colours and a race are in the page alone.
    webviewOptions: { retainContextWhenHidden: true },
    supportsMultipleEditorsPerDocument: true,
  });
}

/** The page holds nothing from the document, which reaches it only as data. */
function page(webview: vscode.Webview, assets: vscode.Uri): string {
  const asset = (name: string) =>
    webview.asWebviewUri(vscode.Uri.joinPath(assets, name)).toString();
  const nonce = crypto.randomUUID();
  const policy = [
    "default-src 'none'",
    `style-src ${webview.cspSource}`,
    `script-src 'nonce-${nonce}'`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Sudoku board</title>
    <link rel="stylesheet" href="${asset("board.css")}">
  </head>
  <body>
    <script nonce="${nonce}" src="${asset("board.js")}"></script>
  </body>
</html>`;
}
