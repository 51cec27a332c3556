import * as vscode from "vscode";
import { cellAt, cellNamed } from "../../../../shared/cells";
import type { Cell, Position, State } from "../../../../shared/protocol";
import { Queue } from "../../../../shared/queue";
import type { Game } from "../game";

/** One of the editor's own commands, such as what a key does where there is no cell. */
export type EditorCommand = [command: string, argument?: object];

/**
 * Keys pressed one after another, with no click between. They hand on the names of the selected
 * cells, whose places in the text shift as notes are written. The last has the cursor.
 */
interface Run {
  cells: Promise<string[]>;
  waiting: number;
}

/** A text editor's cursor as a place in the grid. It plays keys in order, and outlasts edits. */
export class Cursor {
  private readonly keys = new Queue();
  /** The run that a new key joins. */
  private run: Run | undefined;
  /** The run whose key is being played. */
  private playing: Run | undefined;
  /** Where this is putting the cursor, to tell that from the user's doing. */
  private steering: vscode.Position | undefined;
  private handingBack = false;
  /** The end of a line that is being typed out, which stays text even as it becomes a row. */
  private typingAt: vscode.Position | undefined;

  constructor(
    private readonly editor: vscode.TextEditor,
    private readonly game: Game,
    private readonly onIdle: () => void,
  ) {}

  /** Keys are waiting, so the cursor may not be where they will leave it. */
  get busy(): boolean {
    return this.run !== undefined;
  }

  keysPlayed(): Promise<void> {
    return this.keys.run(() => undefined);
  }

  cells(): Promise<string[]> {
    return (this.playing ?? this.run)?.cells ?? this.locate();
  }

  /** By the last state known, without waiting for keys. */
  selectedNow(): string[] {
    return this.game.state ? this.selectedIn(this.game.state) : [];
  }

  async select(name: string): Promise<void> {
    const run = this.playing ?? this.run;
    if (run) run.cells = Promise.resolve([name]);
    else await this.show([name]);
  }

  async goTo({ line, character }: Position): Promise<void> {
    const position = new vscode.Position(line, character);
    await this.put(new vscode.Selection(position, position));
    this.game.goTo(position);
    this.relocate();
  }

  /** Queues a key. `act` gets the cell that earlier keys ended on; with none, `own` is run. */
  async press(own: EditorCommand | undefined, act: (cell: Cell) => unknown): Promise<void> {
    const run = (this.run ??= { cells: this.locate(), waiting: 0 });
    run.waiting += 1;
    try {
      await this.keys.run(() => this.playKey(run, own, act));
    } finally {
      run.waiting -= 1;
      if (run.waiting === 0 && this.run === run) {
        this.run = undefined;
        this.onIdle();
      }
    }
  }

  /** Lets the editor do its own thing. Call it in a key's turn. */
  async handBack(command: EditorCommand): Promise<void> {
    if (this.playing && this.playing === this.run) await this.show(await this.playing.cells);
    // The editor's commands go to whichever file has the focus.
    if (this.editor !== vscode.window.activeTextEditor) return;
    this.handingBack = true;
    try {
      await vscode.commands.executeCommand(...command);
    } finally {
      this.handingBack = false;
    }
    const { active } = this.editor.selection;
    const atEnd = this.editor.document.lineAt(active).range.end.isEqual(active);
    this.typingAt = atEnd && command[0] === "default:type" ? active : undefined;
    this.relocate();
  }

  /** The text has just changed. Whoever changed it, the cursor goes back to its cell. */
  async keepCell(before: State): Promise<void> {
    const names = this.run ? [] : this.selectedIn(before);
    if (names.length === 0) return;
    const cells = Promise.resolve(names);
    const run = (this.run = { cells, waiting: 0 });
    await this.press(undefined, async () => {
      // An edit that takes the cursor out of the grid, such as adding a line, meant to.
      if ((await this.locate()).length === 0 && run.cells === cells) this.relocate();
    });
  }

  onSelection({ kind, selections }: vscode.TextEditorSelectionChangeEvent): void {
    const ours = selections[0] && this.steering?.isEqual(selections[0].active);
    // A change of no kind comes from an edit.
    if (kind === undefined || ours) return;
    if (kind !== vscode.TextEditorSelectionChangeKind.Mouse && this.handingBack) return;
    this.run = this.typingAt = undefined;
  }

  private async playKey(run: Run, own: EditorCommand | undefined, act: (cell: Cell) => unknown) {
    this.playing = run;
    try {
      // A move that is under way may yet name another cell.
      await this.game.queue.run(() => undefined);
      const name = (await run.cells).at(-1);
      const cell = name === undefined ? undefined : cellNamed(await this.game.current(), name);
      if (cell?.range) await act(cell);
      else if (own) await this.handBack(own);
      // Moving the cursor is the slowest part, so only the last of the waiting keys does.
      if (this.run === run && run.waiting === 1) await this.show(await run.cells);
    } finally {
      this.playing = undefined;
    }
  }

  private relocate(): void {
    const run = this.playing ?? this.run;
    if (run) run.cells = this.locate();
  }

  private async show(names: string[]): Promise<void> {
    if (names.length === 0 || !vscode.window.visibleTextEditors.includes(this.editor)) return;
    const state = await this.game.current();
    const [first, last] = [names[0], names.at(-1)].map((name) => cellNamed(state, name)?.range);
    if (!first || !last) return;
    const backwards = toPosition(last.start).isBefore(toPosition(first.start));
    const [anchor, active] = backwards ? [first.end, last.start] : [first.start, last.end];
    const from = toPosition(anchor);
    await this.put(new vscode.Selection(from, names.length === 1 ? from : toPosition(active)));
  }

  private async put(selection: vscode.Selection): Promise<void> {
    if (selection.isEqual(this.editor.selection)) return;
    this.steering = selection.active;
    this.editor.selection = selection;
    this.editor.revealRange(selection);
    // The window echoes a selection back. Any round trip outwaits the echo, which could
    // otherwise overwrite the next selection.
    await vscode.commands.executeCommand("noop");
    this.steering = undefined;
  }

  /** The names of the selected cells. Without a server there are none. */
  private locate(): Promise<string[]> {
    const { selection } = this.editor;
    // Plain typing does not wait for the server.
    if (this.typingAt?.isEqual(selection.active)) return Promise.resolve([]);
    return this.game.current().then(
      (state) => this.selectedIn(state, selection),
      () => [],
    );
  }

  /** A selection of whole lines, or one that reaches out of the grid, is one of text. */
  private selectedIn(state: State, selection = this.editor.selection): string[] {
    const { start, end, active, isEmpty, isReversed } = selection;
    const [first, last] = [cellAt(state, start), cellAt(state, end)];
    if (!first || !last || this.typingAt?.isEqual(active)) return [];
    if (isEmpty) return [first.name];
    const lineEnd = this.editor.document.lineAt(end).range.end;
    if (start.character === 0 && (end.character === 0 || end.isEqual(lineEnd))) return [];
    const names = state.cells.flatMap(({ name, range }) =>
      range && toPosition(range.end).isAfter(start) && toPosition(range.start).isBefore(end)
        ? name
        : [],
    );
    if (names.length === 0) return [first.name];
    return isReversed ? names.toReversed() : names;
  }
}

function toPosition({ line, character }: Position): vscode.Position {
  return new vscode.Position(line, character);
}
