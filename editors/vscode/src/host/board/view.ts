import * as vscode from "vscode";
import { BOARD_COMMANDS, newsOf, OPTIONS, STUDY_REQUESTS } from "../../../../shared/bridge";
import type {
  HostFunctions,
  Outcome,
  Screen,
  Snapshot,
  ToBoard,
  ToHost,
} from "../../../../shared/bridge";
import type { Answer, Finished, Move, Position } from "../../../../shared/protocol";
import { messageOf } from "../../../../shared/words";
import type { Game } from "../game";
import { setPlayer } from "../history";
import type { Session } from "../session";
import { boardOptions, changeSetting } from "../settings";
import { play, type View } from "../view";

/** A game on a board: the extension's end of the conversation with one page. */
export class BoardView implements View {
  selected: string[] = [];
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
    game.startAt({ line: 0, character: 0 });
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

  get column(): vscode.ViewColumn | undefined {
    return this.panel.viewColumn;
  }

  /** The page keeps its own keys in order. */
  keysPlayed(): Promise<void> {
    return Promise.resolve();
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

  travel(command: "undo" | "redo"): Promise<void> {
    return this.game.queue.run(async () => {
      // VS Code's undo goes to the active editor, which a click has not yet made this one.
      if (await this.activate()) await vscode.commands.executeCommand(command);
    });
  }

  report(outcome: Outcome | Answer, move?: Move): void {
    for (const news of newsOf(outcome, this.game.state, move)) this.post(news);
  }

  announce({ askName }: Finished): void {
    // The page learns the rest from the state.
    if (askName) this.post({ type: "askName" });
  }

  visit(screen: Screen): void {
    this.post({ type: "visit", screen });
  }

  private readonly host: HostFunctions = {
    ready: () => {
      const unsent = this.unsent ?? [];
      this.unsent = this.drawn = undefined;
      this.draw();
      for (const message of unsent) this.post(message);
    },
    move: (move) => play(this, move),
    interrupt: () => this.game.interrupt(),
    select: (cells) => {
      this.selected = cells;
      if (this.game.state?.room) this.session.changed();
    },
    cover: (covered) => {
      this.covered = covered;
      this.session.changed();
    },
    setEntry: (entry) => {
      this.game.entry = entry;
    },
    setOption: async (name, value) => {
      if (OPTIONS.includes(name)) await changeSetting(name, value);
    },
    setPlayer: (name) => setPlayer(this.session.server, name),
    run: async (command) => {
      if (!BOARD_COMMANDS.includes(command)) return;
      if (command === "close") return this.close();
      await vscode.commands.executeCommand(`sudoku.${command}`, this);
      if (!this.closed) await this.game.current();
    },
    steps: async () => {
      const found = await this.game.queue.run(() => this.game.ask("sudoku/steps", {}, true));
      if (found) this.report(found);
      return found;
    },
    trace: (options) => this.game.queue.run(() => this.game.ask("sudoku/trace", options)),
    catalog: () => this.session.server.request("sudoku/catalog", {}),
    stats: (page) => this.session.server.request("sudoku/stats", page),
    discard: async (id) => {
      await this.session.server.request("sudoku/discard", { id });
    },
    study: (method, params) => {
      const title = method === "sudoku/drill" ? "Looking for a position" : "Working";
      return STUDY_REQUESTS.includes(method) && this.game.search(title, method, params);
    },
  };

  /** Gives false if the board was closed first. */
  private async activate(): Promise<boolean> {
    if (this.closed) return false;
    if (this.panel.active) return true;
    return new Promise((resolve) => {
      const subscription = this.session.onDidChange(() => {
        if (!this.closed && !this.panel.active) return;
        subscription.dispose();
        resolve(!this.closed);
      });
      this.panel.reveal(this.column);
    });
  }

  /** Closes the tab, which unlike disposing of the panel asks about unsaved changes. */
  private async close(): Promise<void> {
    const group = vscode.window.tabGroups.all.find(({ viewColumn }) => viewColumn === this.column);
    const tab = group?.tabs.find(
      ({ input }) =>
        input instanceof vscode.TabInputCustom && input.uri.toString() === this.game.uri,
    );
    if (tab) await vscode.window.tabGroups.close(tab);
  }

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
    const { state, place, failure, elapsedMs } = this.game;
    if (failure !== undefined) this.post({ type: "failure", text: failure });
    const [entry, options, last] = [this.game.entry, boardOptions(), this.drawn];
    const { visible } = this.panel;
    this.drawn = state && { state, place, elapsedMs, visible, entry, options };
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
