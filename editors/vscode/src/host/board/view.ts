import * as vscode from "vscode";
import { BOARD_COMMANDS, OPTIONS } from "../../shared/bridge";
import type { Host, Snapshot, ToBoard, ToHost } from "../../shared/bridge";
import type { Finished, Move, Outcome, Position } from "../../shared/protocol";
import { messageOf } from "../../shared/words";
import type { Game } from "../game";
import { setPlayer } from "../history";
import type { Session } from "../session";
import { boardOptions, changeSetting } from "../settings";
import { replacesPuzzle, type View } from "../view";

/** A game on a board: the extension's end of the conversation with one page. */
export class BoardView implements View {
  private selected: string[] = [];
  private covered = false;
  /** Messages for a page that is not listening yet. */
  private unsent: ToBoard[] | undefined = [];
  private drawn: Snapshot | undefined;
  private closed = false;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    readonly game: Game,
    private readonly session: Session,
  ) {
    const subscriptions = vscode.Disposable.from(
      panel.webview.onDidReceiveMessage((call: ToHost) => this.answer(call)),
      panel.onDidChangeViewState(() => session.changed()),
      session.onDidChange(() => this.draw()),
    );
    panel.onDidDispose(() => {
      this.closed = true;
      subscriptions.dispose();
      session.boards.delete(this);
      session.changed();
    });
  }

  get active(): boolean {
    return this.panel.active;
  }

  get showsGame(): boolean {
    return this.panel.visible && !this.covered;
  }

  selection(): Promise<string[]> {
    return Promise.resolve(this.selected);
  }

  select(cell: string): Promise<void> {
    this.post({ type: "select", cell });
    return Promise.resolve();
  }

  async goTo(position: Position): Promise<void> {
    this.game.goTo(position);
    await this.game.current();
  }

  report({ ok, message }: Outcome, move?: Move): void {
    if (ok && move && replacesPuzzle(move)) this.post({ type: "replaced" });
    this.post({ type: "message", text: message ?? "", refusal: !ok });
  }

  announce({ askName }: Finished): void {
    // The page learns the rest from the state.
    if (askName) this.post({ type: "askName" });
  }

  private readonly host: { [M in keyof Host]: Async<Host[M]> } = {
    ready: () => {
      const unsent = this.unsent ?? [];
      this.unsent = this.drawn = undefined;
      this.draw();
      for (const message of unsent) this.post(message);
    },
    move: (move) =>
      this.game.queue.run(async () => {
        const answer = await this.game.play(move);
        await this.game.current();
        if (answer) this.report(answer, move);
        return answer;
      }),
    interrupt: () => this.game.interrupt(),
    select: (cells) => {
      this.selected = cells;
    },
    cover: (covered) => {
      this.covered = covered;
      this.session.changed();
    },
    setEntry: (entry) => {
      this.session.entry = entry;
    },
    setOption: async (name, value) => {
      if (OPTIONS.includes(name)) await changeSetting(name, value);
    },
    setPlayer: (name) => setPlayer(this.session.server, name),
    run: async (command) => {
      if (!BOARD_COMMANDS.includes(command)) return;
      const id = command === "close" ? "workbench.action.closeActiveEditor" : `sudoku.${command}`;
      await vscode.commands.executeCommand(id);
      if (!this.closed) await this.game.current();
    },
    steps: async () => {
      const found = await this.game.queue.run(() => this.game.ask("sudoku/steps", {}, true));
      if (found) this.report(found);
      return found?.steps;
    },
    trace: (options) => this.game.queue.run(() => this.game.ask("sudoku/trace", options)),
    catalog: () => this.session.server.request("sudoku/catalog", {}),
    stats: () => this.session.server.request("sudoku/stats", {}),
  };

  private async answer({ id, method, args }: ToHost): Promise<void> {
    try {
      const value: unknown = await Reflect.apply(this.host[method], undefined, args);
      this.post({ type: "reply", id, value });
    } catch (error) {
      this.post({ type: "reply", id, error: messageOf(error) });
    }
  }

  private draw(): void {
    if (this.unsent) return;
    const { state, failure, elapsedMs } = this.game;
    if (failure !== undefined) this.post({ type: "failure", text: failure });
    const [entry, options, last] = [this.session.entry, boardOptions(), this.drawn];
    const { visible } = this.panel;
    this.drawn = state && { state, elapsedMs, visible, entry, options };
    const same =
      last?.state === state &&
      last?.entry === entry &&
      last.visible === visible &&
      OPTIONS.every((name) => last.options[name] === options[name]);
    if (this.drawn && !same) this.post({ type: "snapshot", snapshot: this.drawn });
  }

  private post(message: ToBoard): void {
    if (this.unsent) this.unsent.push(message);
    else if (!this.closed) void this.panel.webview.postMessage(message);
  }
}

type Async<F extends (...args: never[]) => unknown> = (
  ...args: Parameters<F>
) => ReturnType<F> | Promise<ReturnType<F>>;
