import type { Answer, Move, Place, Position, Range, Requests, State } from "../../shared/protocol";
import { signal } from "@preact/signals";
import { Buffer, type Edit } from "./buffer";
import { URI, type Client } from "./client";
import { hide, show } from "./notices";
import { keepTab, type Tab } from "./storage";

/** A request that takes longer than this shows that it is working, and can be cancelled. */
const SLOW_MS = 700;
const ATTEMPTS = 10;

/** The page's document, and the server's latest state for it. */
export class Game {
  readonly buffer: Buffer;
  readonly problems = signal<{ range: Range; message: string; severity: number }[]>([]);
  state: State | undefined;
  private position: Position;
  private loading: Promise<State> | undefined;
  private loadedAt = 0;
  private isStale = false;
  private readonly interruptible = new Set<AbortController>();

  constructor(
    readonly client: Client,
    tab: Tab,
    private readonly listener: {
      onState(state: State): void;
      onText(before: string, after: string): void;
    },
  ) {
    this.position = tab.position;
    this.buffer = new Buffer(tab, (before) => this.onChange(before));
    client.open(tab.text, this.buffer.version);
  }

  get place(): Required<Place> {
    return { uri: URI, position: this.position };
  }

  /** The clock, ticked on from the last state. */
  get elapsedMs(): number {
    return (
      (this.state?.elapsedMs ?? 0) + (this.state?.running ? performance.now() - this.loadedAt : 0)
    );
  }

  /** The state as it is now. */
  refresh(): Promise<State> {
    this.isStale = true;
    return (this.loading ??= this.load());
  }

  goTo(position: Position): void {
    this.position = position;
    this.keep();
  }

  /** Makes a move and applies its edit. Gives nothing if it was cancelled. */
  async play(move: Move): Promise<Answer | undefined> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const answer = await this.ask("sudoku/move", move, move.move === "hint");
      if (!answer) return undefined;
      // Another player or another tab may have changed the text meanwhile.
      const isFresh = answer.edit
        ? this.buffer.apply(answer.edit as Edit)
        : answer.ok || answer.version === this.buffer.version;
      if (!isFresh) continue;
      if (answer.position) this.goTo(answer.position);
      await this.refresh();
      return answer;
    }
    throw new Error("The move was not made, since the text keeps changing.");
  }

  ask<M extends keyof Requests>(
    method: M,
    params: Omit<Requests[M][0], keyof Place>,
    isInterruptible = false,
  ) {
    return this.search(method, { ...params, ...this.place }, isInterruptible);
  }

  async search<M extends keyof Requests>(
    method: M,
    params: Requests[M][0],
    isInterruptible: boolean,
  ) {
    const control = new AbortController();
    const notice = { text: "Working…", cancel: () => control.abort() };
    const timer = setTimeout(() => {
      show(notice);
      if (isInterruptible) this.interruptible.add(control);
    }, SLOW_MS);
    try {
      return await this.client.search(method, params, control.signal);
    } finally {
      clearTimeout(timer);
      hide(notice);
      this.interruptible.delete(control);
    }
  }

  /** Gives up slow searches, since the player has moved on. */
  interrupt(): void {
    for (const control of this.interruptible) control.abort();
  }

  private onChange(before: string): void {
    const { version, text } = this.buffer;
    this.client.notify("textDocument/didChange", {
      textDocument: { uri: URI, version },
      contentChanges: [{ text: text.peek() }],
    });
    this.keep();
    this.listener.onText(before, text.peek());
  }

  private keep(): void {
    keepTab({ ...this.buffer.saved, position: this.position, room: this.state?.room?.link });
  }

  private async load(): Promise<State> {
    try {
      let state: State;
      do {
        this.isStale = false;
        state = await this.client.request("sudoku/state", this.place);
      } while (this.hasMovedOn(state));
      const room = this.state?.room?.link;
      [this.state, this.loadedAt] = [state, performance.now()];
      if (state.room?.link !== room) this.keep();
      this.listener.onState(state);
      return state;
    } finally {
      this.loading = undefined;
    }
  }

  private hasMovedOn({ version }: State): boolean {
    return this.isStale || version !== this.buffer.version;
  }
}
