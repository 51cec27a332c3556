import * as vscode from "vscode";
import { cellAt, cellNamed, neighbour, type Direction } from "../../shared/cells";
import type { Cell, Finished, Move, Outcome, Position } from "../../shared/protocol";
import type { Game } from "../game";
import { notify } from "../notify";
import { withoutIcons } from "../plain";
import type { View } from "../view";

/** What a key does where there is no cell: one of the editor's own commands. */
export type Fallback = [command: string, argument?: object];

/** A game in a text editor. */
export class TextView implements View {
  private run: Run | undefined;
  /** Where this view is putting the cursor, to tell that from the user's doing. */
  private steering: vscode.Position | undefined;

  constructor(
    readonly editor: vscode.TextEditor,
    readonly game: Game,
    private readonly onIdle: () => void,
  ) {}

  /** Keys are waiting, so the cursor may not be where they will leave it. */
  get busy(): boolean {
    return this.run !== undefined;
  }

  /** The cell under the cursor, by the last state known. */
  get cell(): Cell | undefined {
    return this.game.state && cellAt(this.game.state, this.editor.selection.active);
  }

  /** A key that changes the cell. `move` is called in the key's turn, to see the mode then. */
  type(move: () => Move, advance: boolean, fallback: Fallback): Promise<void> {
    this.game.interrupt();
    return this.press(fallback, async ({ name }) => {
      const made = { ...move(), cell: name };
      const answer = await this.game.play(made);
      if (answer) this.report(answer, made);
      return (advance ? answer?.next : null) ?? name;
    });
  }

  arrow(direction: Direction, fallback: Fallback): Promise<void> {
    return this.press(fallback, async (cell) => {
      const next = neighbour(await this.game.current(), cell, direction);
      if (next?.range) return next.name;
      return direction === "left" || direction === "right" ? cell.name : undefined;
    });
  }

  /** One of the editor's own commands, in its turn among the keys. */
  native(command: string): Promise<void> {
    return this.press([command], () => Promise.resolve(undefined));
  }

  onSelection({ kind, selections }: vscode.TextEditorSelectionChangeEvent): void {
    const { Mouse, Command } = vscode.TextEditorSelectionChangeKind;
    const ours = selections[0] && this.steering?.isEqual(selections[0].active);
    if (kind === Mouse || (kind === Command && !ours)) this.run = undefined;
    if (this.editor === vscode.window.activeTextEditor) this.followCursor();
  }

  followCursor(): void {
    this.game.goTo(this.editor.selection.active);
  }

  async selection(): Promise<string[]> {
    const cell = await (this.run?.cell ?? this.locate());
    return cell === undefined ? [] : [cell];
  }

  async select(name: string): Promise<void> {
    if (this.run) this.run.cell = Promise.resolve(name);
    await this.showCursorOn(name);
  }

  async goTo(position: Position): Promise<void> {
    await this.putCursor(position);
    if (this.run) this.run.cell = this.locate();
  }

  report({ ok, message }: Outcome, move?: Move): void {
    if (message === null) return;
    if (move && ["place", "note", "erase"].includes(move.move)) {
      // Keys come too fast for a notification each.
      vscode.window.setStatusBarMessage(withoutIcons(message), 4000);
    } else if (ok && move?.move === "hint") {
      this.reportHint(message);
    } else {
      notify(ok ? "info" : "warning", message);
    }
  }

  announce({ solved, message, askName }: Finished): void {
    if (solved)
      notify("info", message, { "New Puzzle": ["sudoku.new"], History: ["sudoku.stats"] });
    else notify("warning", message, { Check: ["sudoku.check"], Rewind: ["sudoku.rewind"] });
    if (askName) void vscode.commands.executeCommand("sudoku.setPlayer");
  }

  /** Each stage has a button for the next, which also makes VS Code show the whole message. */
  private reportHint(message: string): void {
    const hint = this.game.state?.hint;
    if (!hint) notify("info", message, { "Next Hint": ["sudoku.hint"] });
    else if (hint.stage === "nudge")
      notify("info", message, { Explain: ["sudoku.hint", "explain"] });
    else notify("info", `${hint.name}: ${message}`, { Apply: ["sudoku.hint", "apply"] });
  }

  /**
   * Queues a key. `act` gets the cell that earlier keys ended on, and gives the one to go on to.
   * If there is none of either, the key is the editor's own.
   */
  private async press(fallback: Fallback, act: (cell: Cell) => Promise<string | undefined>) {
    const run = (this.run ??= { cell: this.locate(), keys: 0 });
    run.keys += 1;
    try {
      await this.game.queue.run(async () => {
        const name = await run.cell;
        const cell = name === undefined ? undefined : cellNamed(await this.game.current(), name);
        const next = cell?.range ? await act(cell) : undefined;
        if (next === undefined) {
          if (cell && this.run === run) await this.showCursorOn(cell.name);
          await vscode.commands.executeCommand(...fallback);
          run.cell = this.locate();
        } else {
          run.cell = Promise.resolve(next);
          // Moving the cursor is the slowest part, so only the last of the waiting keys does.
          if (this.run === run && run.keys === 1) await this.showCursorOn(next);
        }
      });
    } finally {
      run.keys -= 1;
      if (run.keys === 0 && this.run === run) {
        this.run = undefined;
        this.onIdle();
      }
    }
  }

  private async showCursorOn(name: string): Promise<void> {
    const range = cellNamed(await this.game.current(), name)?.range;
    if (range) await this.putCursor(range.start);
  }

  private async putCursor({ line, character }: Position): Promise<void> {
    const position = new vscode.Position(line, character);
    if (position.isEqual(this.editor.selection.active)) return;
    this.steering = position;
    this.editor.selection = new vscode.Selection(position, position);
    this.editor.revealRange(this.editor.selection);
    this.followCursor();
    // The window echoes a selection back. Any round trip outwaits the echo, which could
    // otherwise overwrite the next selection.
    await vscode.commands.executeCommand("noop");
    this.steering = undefined;
  }

  /** The name of the cell under the cursor. Without a server there is none. */
  private locate(): Promise<string | undefined> {
    const cursor = this.editor.selection.active;
    return this.game.current().then(
      (state) => cellAt(state, cursor)?.name,
      () => undefined,
    );
  }
}

/**
 * Keys pressed one after another, with no click between. They hand on a cell's name, since its
 * place in the text shifts as notes are written.
 */
interface Run {
  cell: Promise<string | undefined>;
  keys: number;
}
