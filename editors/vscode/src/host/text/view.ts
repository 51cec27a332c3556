import * as vscode from "vscode";
import type { Outcome } from "../../../../shared/bridge";
import { cellAt } from "../../../../shared/cells";
import type { Cell, Finished, Move, Position } from "../../../../shared/protocol";
import type { Game } from "../game";
import { notify } from "../notify";
import { withoutIcons } from "../plain";
import { setting } from "../settings";
import type { View } from "../view";
import { gridLines, WORDS_HEIGHT } from "./coach";
import { Cursor, type EditorCommand } from "./cursor";

/** Moves whose messages go to the status bar, since keys come too fast for a notification each. */
const KEY_MOVES = ["type", "place", "note", "erase", "backspace", "commit"];

/** A game in a text editor. */
export class TextView implements View {
  readonly cursor: Cursor;
  /** The completion menu is `answered` when a play key has just closed it. */
  private menu: "closed" | "open" | "answered" = "closed";

  constructor(
    readonly editor: vscode.TextEditor,
    readonly game: Game,
    onIdle: () => void,
  ) {
    this.cursor = new Cursor(editor, game, onIdle);
  }

  get column(): vscode.ViewColumn | undefined {
    return this.editor.viewColumn;
  }

  /** The cell under the cursor, by the last state known. */
  get cell(): Cell | undefined {
    return this.game.state && cellAt(this.game.state, this.editor.selection.active);
  }

  get playsKeys(): boolean {
    return setting("playKeys") && this.editor.selections.length === 1 && !this.game.isCopy;
  }

  /** Queues a play key, which on a cell also closes the completion menu. */
  press(own: EditorCommand, act: (cell: Cell) => unknown): Promise<void> {
    return this.cursor.press(own, async (cell) => {
      const wasOpen = this.menu === "open";
      await this.closeMenu();
      if (wasOpen) this.menu = "answered";
      await act(cell);
    });
  }

  onMenu(): void {
    this.menu = "open";
  }

  /** Gives whether the last key answered the menu, so that an Enter has nothing left to do. */
  async closeMenu(): Promise<boolean> {
    const was = this.menu;
    this.menu = "closed";
    if (was === "open") await vscode.commands.executeCommand("hideSuggestWidget");
    return was === "answered";
  }

  async acceptMenu(): Promise<void> {
    if (this.menu === "open") await vscode.commands.executeCommand("acceptSelectedSuggestion");
    this.menu = "closed";
  }

  onEdit({ document, reason }: vscode.TextDocumentChangeEvent): void {
    const before = this.game.state;
    // Undo and redo take the cursor to what they change.
    if (reason !== undefined || !this.playsKeys || before?.version !== document.version - 1) return;
    // The game reports a lost server itself.
    this.cursor.keepCell(before).catch(() => undefined);
  }

  followCursor(): void {
    this.game.goTo(this.editor.selection.active);
  }

  get selected(): string[] {
    return this.cursor.selectedNow();
  }

  keysPlayed(): Promise<void> {
    return this.cursor.keysPlayed();
  }

  selection(): Promise<string[]> {
    return this.cursor.cells();
  }

  select(cell: string): Promise<void> {
    return this.cursor.select(cell);
  }

  async goTo(position: Position): Promise<void> {
    await this.cursor.goTo(position);
    const state = await this.game.current();
    // The headers too if there is room, and the grid in any case.
    if (!state.puzzle) return;
    this.reveal(state.puzzle.range.start.line, state.puzzle.range.end.line);
    this.reveal(...gridLines(this.game.document, state));
  }

  travel(command: "undo" | "redo"): Promise<void> {
    return this.cursor.press([command], () => this.cursor.handBack([command]));
  }

  report({ ok, message }: Outcome, move?: Move): void {
    if (message === null) return;
    if (move && KEY_MOVES.includes(move.move)) {
      vscode.window.setStatusBarMessage(withoutIcons(message), 4000);
    } else if (ok && move?.move === "hint") {
      this.reportHint(message, move);
    } else {
      notify(ok ? "info" : "warning", message);
    }
  }

  announce({ solved, message, askName }: Finished): void {
    if (solved && this.game.state?.room) {
      notify("info", message, { Room: this.offer("room"), Review: this.offer("review") });
    } else if (solved) {
      notify("info", message, {
        "New Puzzle": this.offer("new"),
        Review: this.offer("review"),
        History: this.offer("stats"),
      });
    } else {
      notify("warning", message, { Check: this.offer("check"), Rewind: this.offer("rewind") });
    }
    if (askName) void vscode.commands.executeCommand("sudoku.setPlayer");
  }

  /** Each stage has a button for the next, which also makes VS Code show the whole message. */
  private reportHint(message: string, move: Move): void {
    const { state, document } = this.game;
    if (!state?.hint) return notify("info", message, { "Next Hint": this.offer("hint") });
    const { id, stage, part, name, summary } = state.hint;
    const [first, last] = gridLines(document, state);
    this.reveal(first, part === null ? last : last + WORDS_HEIGHT);
    if (move.walk) return;
    const [label, next] = stage === "nudge" ? ["Explain", "explain"] : ["Apply", "apply"];
    // A part's words are under the grid.
    notify("info", part === null ? message : `${name}: ${summary}`, {
      [label]: this.offer("move", { move: "hint", stage: next, shown: id }),
    });
  }

  /**
   * A button's action, bound to this puzzle as it now stands. It returns the focus to the grid,
   * and runs the command unless the text has changed since.
   */
  private offer(command: string, ...args: unknown[]): () => Promise<void> {
    const { document } = this.game;
    const [version, place, viewColumn] = [document.version, this.game.place, this.column];
    return async () => {
      if (document.isClosed) throw new Error("That game has been closed, so nothing was done.");
      const editor = await vscode.window.showTextDocument(document, { viewColumn });
      if (document.version !== version) {
        throw new Error("The grid has changed since that message, so nothing was done.");
      }
      await vscode.commands.executeCommand(`sudoku.${command}`, { editor, place }, ...args);
    };
  }

  private reveal(first: number, last: number): void {
    this.editor.revealRange(new vscode.Range(first, 0, last, 0));
  }
}
