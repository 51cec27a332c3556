import * as vscode from "vscode";
import type { Entry } from "../../../shared/entry";
import type { Answer, Move, Place, Position, Requests, State } from "../../../shared/protocol";
import { Queue, sleep } from "../../../shared/queue";
import { messageOf } from "../../../shared/words";
import { Search } from "./search";
import type { Server } from "./server";

/** One open document: the server's latest state for it, and the moves that wait to be made. */
export class Game {
  private readonly changes = new vscode.EventEmitter<void>();
  /** Fires when `state`, `failure` or `entry` is new. */
  readonly onDidChange = this.changes.event;
  /** Keys, clicks and commands all wait here, so that they land in the order given. */
  readonly queue = new Queue();
  readonly uri: string;
  /** May be out of date; `current` is not. */
  state: State | undefined;
  /** Why there is no state. */
  failure: string | undefined;

  /** Unknown until a view says, since asking about a puzzle starts its clock. */
  private position: Position | undefined;
  private entryMode: Entry = "digit";
  private stale = true;
  private loading: Promise<State> | undefined;
  private loadedAt = 0;
  private readonly searches = new Set<Search>();
  private saveTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly document: vscode.TextDocument,
    private readonly server: Server,
  ) {
    this.uri = document.uri.toString();
  }

  get place(): Required<Place> {
    return { uri: this.uri, position: this.position ?? { line: 0, character: 0 } };
  }

  get hasPlace(): boolean {
    return this.position !== undefined;
  }

  /** It can only be looked at, like the old side of a diff. It has no clock, and takes no move. */
  get isCopy(): boolean {
    const { isUntitled, uri } = this.document;
    return !isUntitled && vscode.workspace.fs.isWritableFileSystem(uri.scheme) !== true;
  }

  get entry(): Entry {
    return this.entryMode;
  }

  set entry(entry: Entry) {
    this.entryMode = entry;
    this.changes.fire();
  }

  /** The clock, ticked on from the last state. */
  get elapsedMs(): number {
    const since = this.state?.running ? performance.now() - this.loadedAt : 0;
    return (this.state?.elapsedMs ?? 0) + since;
  }

  /** Chooses the puzzle that moves and states are for. */
  goTo({ line, character }: Position): void {
    this.position = { line, character };
    if (!this.isAbout(this.position)) this.refresh();
  }

  /** Chooses a puzzle, unless another view already has. */
  startAt(position: Position): void {
    if (!this.position) this.goTo(position);
  }

  /** Whether the last state is that of the puzzle at a position. */
  isAbout({ line }: Position): boolean {
    if (!this.state?.puzzle) return false;
    const { count, range } = this.state.puzzle;
    return count === 1 || (range.start.line <= line && line < range.end.line);
  }

  /** The state of the document as it is now. */
  async current(): Promise<State> {
    if (this.state && !this.stale && !this.loading) return this.state;
    return (this.loading ??= this.load().finally(() => (this.loading = undefined)));
  }

  refresh(): void {
    this.stale = true;
    // Listeners learn of a failure through `failure`.
    if (this.position) this.current().catch(() => undefined);
  }

  /**
   * Makes a move and applies its edit, asking again if the text has changed meanwhile. Gives
   * nothing if it was cancelled. Call it from a task in `queue`.
   */
  async play(move: Move): Promise<Answer | undefined> {
    if (this.isCopy) throw new Error("This is a read-only copy. Play in the file itself.");
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const answer = await this.ask("sudoku/move", move, move.move === "hint");
      if (!answer || (await this.carryOut(answer))) {
        // A hint or a pause changes the state alone, and word of that may follow the answer.
        if (!answer?.edit) this.refresh();
        return answer;
      }
      await sleep(RETRY_MS);
    }
    throw new Error("The move was not made: the file is read-only, or keeps changing.");
  }

  /** Sends a request about this puzzle. Gives nothing if it was cancelled. */
  ask<M extends keyof Requests>(
    method: M,
    params: Omit<Requests[M][0], keyof Place>,
    isHint = false,
  ): Promise<Requests[M][1] | undefined> {
    const placed = { ...params, ...this.place } as Requests[M][0];
    if (isHint) return this.search("Looking for the next step", method, placed);
    const search = new Search("Working on the puzzle");
    return search.run((token) => this.server.request(method, placed, token));
  }

  /** Sends a request that `interrupt` can give up, in which case it gives nothing. */
  async search<M extends keyof Requests>(
    title: string,
    method: M,
    params: Requests[M][0],
  ): Promise<Requests[M][1] | undefined> {
    const search = new Search(title);
    this.searches.add(search);
    try {
      return await search.run((token) => this.server.request(method, params, token));
    } finally {
      this.searches.delete(search);
    }
  }

  /** Gives up slow searches, so that the player's next move need not wait for them. */
  interrupt(): void {
    for (const search of this.searches) search.abandon();
  }

  dispose(): void {
    clearTimeout(this.saveTimer);
    this.changes.dispose();
  }

  /** Gives false if the answer is for text that has since changed. */
  private async carryOut({ ok, version, edit }: Answer): Promise<boolean> {
    // Asking again for what succeeded without an edit would take a hint a stage further.
    if (!edit) return ok || version === this.document.version;
    const converted = await this.server.toWorkspaceEdit(edit);
    return version === this.document.version && vscode.workspace.applyEdit(converted);
  }

  private async load(): Promise<State> {
    try {
      const state = await this.fetchLatest();
      [this.state, this.failure, this.loadedAt] = [state, undefined, performance.now()];
      if (state.autosave) this.saveSoon();
      return state;
    } catch (error) {
      [this.state, this.failure] = [undefined, messageOf(error)];
      throw error;
    } finally {
      this.changes.fire();
    }
  }

  private async fetchLatest(): Promise<State> {
    for (let behind = 0; behind < ATTEMPTS;) {
      // The event that asks for a state also makes the client send the text, which must go first.
      await sleep(0);
      this.stale = false;
      const state = await this.server.request("sudoku/state", this.place);
      if (this.isStale()) continue;
      if (state.version === this.document.version) return state;
      behind += 1;
      await sleep(RETRY_MS);
    }
    throw new Error("The server has another version of the file. Run Sudoku: Restart Server.");
  }

  /** A method, because the type checker assumes that a field cannot change across an await. */
  private isStale(): boolean {
    return this.stale;
  }

  private saveSoon(): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = setTimeout(() => {
      if (this.document.isDirty) void this.queue.run(() => this.document.save());
    }, SAVE_MS);
  }
}

const ATTEMPTS = 10;
const RETRY_MS = 20;
const SAVE_MS = 300;
