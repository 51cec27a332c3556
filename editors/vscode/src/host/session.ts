import * as vscode from "vscode";
import type { Finished, Move, Place } from "../../../shared/protocol";
import type { BoardView } from "./board/view";
import { Game } from "./game";
import type { Server, ServerEvent } from "./server";
import { onSetting } from "./settings";
import { TextView } from "./text/view";
import type { View } from "./view";

/** The games open in this window, which of them are in sight, and which has the focus. */
export class Session {
  private readonly changes = new vscode.EventEmitter<void>();
  /** Fires when anything that is drawn may have changed. */
  readonly onDidChange = this.changes.event;
  readonly boards = new Set<BoardView>();
  private readonly games = new Map<string, Game>();
  private readonly texts = new WeakMap<vscode.TextEditor, TextView>();
  /** What the server was last told of each game: the puzzle in sight, if any. */
  private readonly inSight = new Map<Game, number | "none" | undefined>();
  private toldSelection = "";
  private readonly subscriptions: vscode.Disposable;

  constructor(readonly server: Server) {
    const changed = () => this.changed();
    this.subscriptions = vscode.Disposable.from(
      server.onEvent((event) => this.onServerEvent(event)),
      onSetting("any", changed),
      vscode.workspace.onDidOpenTextDocument(changed),
      vscode.workspace.onDidCloseTextDocument((document) => this.forget(document)),
      vscode.workspace.onDidChangeTextDocument((event) => this.onEdit(event)),
      vscode.window.onDidChangeWindowState(changed),
      vscode.window.onDidChangeVisibleTextEditors(changed),
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        this.textView(editor)?.followCursor();
        changed();
      }),
      vscode.window.onDidChangeTextEditorSelection((event) => {
        const view = this.textView(event.textEditor);
        if (!view) return;
        view.cursor.onSelection(event);
        if (view.editor === vscode.window.activeTextEditor) view.followCursor();
        changed();
      }),
    );
    this.textView(vscode.window.activeTextEditor)?.followCursor();
  }

  get active(): View | undefined {
    const board = [...this.boards].find((view) => view.active);
    return board ?? this.textView(vscode.window.activeTextEditor);
  }

  get visibleTexts(): TextView[] {
    return vscode.window.visibleTextEditors.flatMap((editor) => this.textView(editor) ?? []);
  }

  game(document: vscode.TextDocument): Game {
    let game = this.games.get(document.uri.toString());
    if (!game) {
      game = new Game(document, this.server);
      this.games.set(game.uri, game);
      game.onDidChange(() => this.changed());
    }
    return game;
  }

  textView(editor: vscode.TextEditor | undefined): TextView | undefined {
    if (editor?.document.languageId !== "sudoku") return undefined;
    const game = this.game(editor.document);
    let view = this.texts.get(editor);
    if (view?.game !== game) {
      view = new TextView(editor, game, () => this.changed());
      this.texts.set(editor, view);
      game.startAt(editor.selection.active);
    }
    return view;
  }

  /** A view of a document that is in sight, if possible the one with the focus. */
  viewOf(uri: string): View | undefined {
    const game = this.gameAt(uri);
    return [this.active, ...this.visibleViews].find((view) => view && view.game === game);
  }

  changed(): void {
    this.reportSight();
    this.reportSelection();
    this.changes.fire();
  }

  dispose(): void {
    this.subscriptions.dispose();
    for (const game of this.games.values()) game.dispose();
  }

  private get visibleViews(): View[] {
    return [...[...this.boards].filter((board) => board.showsGame), ...this.visibleTexts];
  }

  private onEdit(event: vscode.TextDocumentChangeEvent): void {
    const game = this.games.get(event.document.uri.toString());
    if (!game || event.contentChanges.length === 0) return;
    game.refresh();
    for (const view of this.visibleTexts) if (view.game === game) view.onEdit(event);
  }

  private gameAt(uri: string): Game | undefined {
    // The server may escape a URI differently than VS Code does.
    return this.games.get(vscode.Uri.parse(uri).toString());
  }

  private reportSight(): void {
    const shown = new Set(vscode.window.state.focused ? this.visibleViews.map((v) => v.game) : []);
    for (const document of vscode.workspace.textDocuments) {
      if (document.languageId !== "sudoku" || document.isClosed) continue;
      const game = this.game(document);
      const visible = shown.has(game) && !game.isCopy && game.hasPlace;
      const puzzle = visible ? game.state?.puzzle?.index : "none";
      if (this.inSight.has(game) && this.inSight.get(game) === puzzle) continue;
      this.inSight.set(game, puzzle);
      this.server.notify(
        "sudoku/visible",
        visible ? { ...game.place, visible } : { uri: game.uri, visible },
      );
    }
  }

  /** For the others in a shared grid. */
  private reportSelection(): void {
    const view = this.active;
    const room = view?.game.state?.room;
    if (
      !view ||
      room?.mode !== "together" ||
      view.game.state?.version !== view.game.document.version
    )
      return;
    const selection = { uri: view.game.uri, cells: view.selected };
    const told = JSON.stringify([room.link, selection]);
    if (told !== this.toldSelection) this.server.notify("sudoku/select", selection);
    this.toldSelection = told;
  }

  private forget(document: vscode.TextDocument): void {
    const game = this.games.get(document.uri.toString());
    if (!game) return;
    game.dispose();
    this.games.delete(game.uri);
    this.inSight.delete(game);
    this.changes.fire();
  }

  private onServerEvent(event: ServerEvent): void {
    switch (event.type) {
      case "reset":
        this.inSight.clear();
        this.reportSight();
        return this.games.forEach((game) => game.refresh());
      case "stateChanged":
        return this.gameAt(event.uri)?.refresh();
      case "finished":
        return this.announce(event.finished);
      case "completing":
        return this.textView(vscode.window.activeTextEditor)?.onMenu();
      case "action":
        return this.act(event.action);
    }
  }

  private announce(finished: Finished): void {
    this.viewOf(finished.uri)?.announce(finished);
  }

  private act({ uri, position, ...move }: Place & Move): void {
    const game = this.gameAt(uri);
    const view = [this.active, ...this.visibleTexts].find((view) => view?.game === game);
    if (!(view instanceof TextView)) return;
    const target = { editor: view.editor, place: { uri, position } };
    void vscode.commands.executeCommand("sudoku.move", target, move);
  }
}
