import * as vscode from "vscode";
import { askWith } from "../../../shared/flows/questions";
import { registerBoard } from "./board/editor";
import { registerCommands } from "./commands";
import { trackContext } from "./context";
import { associateEditor, switchView } from "./opening";
import { QUICK_INPUT } from "./pickers";
import { Server, type MakeClient } from "./server";
import { Session } from "./session";
import { onSetting, setting } from "./settings";
import { showStatus } from "./status";
import { showHintLenses } from "./text/coach";
import { drawMarks } from "./text/marks";

let running: Server | undefined;

/** Each of `entries` calls this, with its own way to a server. */
export function activateWith(context: vscode.ExtensionContext, makeClient: MakeClient): void {
  askWith(QUICK_INPUT);
  const server = (running = new Server(makeClient));
  const session = new Session(server);
  context.subscriptions.push(
    session,
    registerCommands(session),
    registerBoard(session, context.extensionUri),
    showStatus(session),
    trackContext(session),
    drawMarks(session),
    showHintLenses(session),
    onSetting("server.path", () => server.restart()),
    onSetting("openWith", associateEditor),
  );
  if (setting("openWith") === "board") void openBoardFirst(session);
}

export function deactivate(): Promise<void> | undefined {
  return running?.stop();
}

/** The setting may have been made while the extension was not running to carry it out. */
async function openBoardFirst(session: Session): Promise<void> {
  if ((await associateEditor()) && session.active)
    await switchView(session, session.active, "board");
}
