// The page's other tabs. They share the history, and a game that is open in two follows both.

import { identity } from "../../shared/cells";
import type { Row } from "../../shared/wasm/server";
import type { Game } from "./game";

type Word = { rows: Row[] } | { before: string; after: string };

export class Tabs {
  private readonly channel = new BroadcastChannel("sudoku-lsp");
  /** What came before there was a game to give it to. */
  private readonly early: Word[] = [];
  private isFollowing = false;

  constructor() {
    this.channel.onmessage = ({ data }: MessageEvent<Word>) => this.early.push(data);
  }

  listen(game: Game): void {
    this.channel.onmessage = ({ data }: MessageEvent<Word>) => this.take(game, data);
    this.early.splice(0).forEach((word) => this.take(game, word));
  }

  onRows(rows: Row[]): void {
    this.channel.postMessage({ rows });
  }

  /** Another puzzle is this tab's own business, and so is a grid in a room. */
  onText(game: Game, before: string, after: string): void {
    const known = game.state;
    if (this.isFollowing || !known || known.room) return;
    // The server first stores the move, so that the other tab reads it before it sees the text.
    game.client.server.flush();
    void game.refresh().then((state) => {
      if (identity(state) === identity(known) && !state.room)
        this.channel.postMessage({ before, after });
    });
  }

  private take(game: Game, word: Word): void {
    if ("rows" in word) return game.client.server.load(word.rows);
    if (game.state?.room || game.buffer.text.peek() !== word.before) return;
    this.isFollowing = true;
    game.buffer.replace(word.after);
    this.isFollowing = false;
  }
}
