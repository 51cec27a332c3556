import * as vscode from "vscode";
import * as lsp from "vscode-languageclient";
import type {
  ClientNotifications,
  Finished,
  Move,
  MoveName,
  Place,
  Requests,
} from "../../../shared/protocol";
import { sleep } from "../../../shared/queue";
import { messageOf } from "../../../shared/words";
import { NoServer, notify, showError } from "./notify";
import { serverSettings } from "./settings";

export type ServerEvent =
  /** The server has started, or is gone for good: all that the last one said is void. */
  | { type: "reset" }
  | { type: "stateChanged"; uri: string }
  | { type: "finished"; finished: Finished }
  /** The completion menu is opening. */
  | { type: "completing" }
  /** The user chose a code action or a code lens that makes a move. */
  | { type: "action"; action: Place & Move };

/** Finds a server, or throws a message for the user. */
export type MakeClient = (options: lsp.LanguageClientOptions) => Promise<lsp.BaseLanguageClient>;

/** The language server. Requests wait for it to start, and outlive its being killed. */
export class Server {
  private readonly events = new vscode.EventEmitter<ServerEvent>();
  readonly onEvent = this.events.event;
  private readonly log = vscode.window.createOutputChannel("Sudoku", { log: true });
  private client: Promise<lsp.BaseLanguageClient>;

  constructor(private readonly makeClient: MakeClient) {
    this.client = this.launch(Promise.resolve());
  }

  restart(): void {
    this.client = this.launch(this.stop());
  }

  async stop(): Promise<void> {
    // A client that never started, or whose server is gone, has nothing to stop.
    await this.client.then((client) => client.dispose()).catch(() => undefined);
  }

  async request<M extends keyof Requests>(
    method: M,
    params: Requests[M][0],
    token: vscode.CancellationToken = lsp.CancellationToken.None,
  ): Promise<Requests[M][1]> {
    for (let attempt = 1; ; attempt++) {
      const client = await this.client;
      try {
        return await client.sendRequest<Requests[M][1]>(method, params, token);
      } catch (error) {
        if (!isLostConnection(error)) throw error;
        if (attempt === RECONNECT_ATTEMPTS) {
          throw new Error("The server has stopped. Run Sudoku: Restart Server.", { cause: error });
        }
        await sleep(RECONNECT_MS);
      }
    }
  }

  notify<M extends keyof ClientNotifications>(method: M, params: ClientNotifications[M]): void {
    // If this is lost with the server, it is sent again when the next one has started.
    this.client.then((client) => client.sendNotification(method, params)).catch(() => undefined);
  }

  async toWorkspaceEdit(edit: lsp.WorkspaceEdit): Promise<vscode.WorkspaceEdit> {
    return (await this.client).protocol2CodeConverter.asWorkspaceEdit(edit);
  }

  private launch(after: Promise<void>): Promise<lsp.BaseLanguageClient> {
    const launched = after
      .then(async () => {
        const client = await this.connect();
        await client.start();
        return client;
      })
      .catch((error: unknown) => {
        throw new NoServer(messageOf(error));
      });
    launched.catch((error: unknown) => this.giveUp(error));
    return launched;
  }

  private giveUp(error: unknown): void {
    this.events.fire({ type: "reset" });
    showError(error);
  }

  private async connect(): Promise<lsp.BaseLanguageClient> {
    const options: lsp.LanguageClientOptions = {
      documentSelector: [{ language: "sudoku" }],
      outputChannel: this.log,
      revealOutputChannelOn: lsp.RevealOutputChannelOn.Never,
      initializationOptions: serverSettings,
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- the one way to push settings
      synchronize: { configurationSection: "sudoku" },
      errorHandler: restartQuietly((error) => this.giveUp(error)),
      middleware: {
        provideCompletionItem: (document, position, context, token, next) => {
          this.events.fire({ type: "completing" });
          return next(document, position, context, token);
        },
        executeCommand: (name, [argument]) => {
          const action = {
            ...(argument as Place),
            move: name.replace("sudoku-lsp.", "") as MoveName,
          };
          this.events.fire({ type: "action", action });
        },
      },
    };
    const client = await this.makeClient(options);
    client.registerFeature(PLUGIN_CAPABILITY);
    client.onNotification("sudoku/stateChanged", ({ uri }: { uri: string }) => {
      this.events.fire({ type: "stateChanged", uri });
    });
    client.onNotification("sudoku/finished", (finished: Finished) => {
      this.events.fire({ type: "finished", finished });
    });
    client.onNotification(lsp.ShowMessageNotification.type, ({ type, message }) => {
      notify(type <= lsp.MessageType.Warning ? "warning" : "info", message);
    });
    client.onDidChangeState(({ newState }) => {
      if (newState !== lsp.State.Running) return;
      // The client reports that it runs before it has opened the documents; `start` waits for that.
      void client.start().then(() => this.events.fire({ type: "reset" }));
    });
    return client;
  }
}

const RECONNECT_ATTEMPTS = 20;
const RECONNECT_MS = 100;

const PLUGIN_CAPABILITY: lsp.StaticFeature = {
  fillClientCapabilities(capabilities) {
    capabilities.experimental = { sudoku: true };
  },
  initialize: () => undefined,
  getState: () => ({ kind: "static" }),
  clear: () => undefined,
};

/** Restarts a server that has died, unless it keeps dying. */
function restartQuietly(giveUp: (error: NoServer) => void): lsp.ErrorHandler {
  let deaths: number[] = [];
  return {
    error: () => ({ action: lsp.ErrorAction.Continue, handled: true }),
    closed() {
      deaths = [...deaths.filter((time) => Date.now() - time < 30_000), Date.now()];
      if (deaths.length <= 5) return { action: lsp.CloseAction.Restart, handled: true };
      giveUp(new NoServer("The sudoku server keeps stopping. The Sudoku output may say why."));
      return { action: lsp.CloseAction.DoNotRestart, handled: true };
    },
  };
}

function isLostConnection(error: unknown): boolean {
  // Only the server's own answers are ResponseErrors with other codes; a broken pipe is not one.
  if (!(error instanceof lsp.ResponseError)) return true;
  const { ConnectionInactive, MessageWriteError, PendingResponseRejected } = lsp.ErrorCodes;
  const lost: number[] = [ConnectionInactive, MessageWriteError, PendingResponseRejected];
  return lost.includes(error.code);
}
