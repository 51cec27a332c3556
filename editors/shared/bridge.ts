// What the board and its host say to each other. The host is the extension, or the web page.

import type { Entry } from "./entry";
import type {
  Answer,
  Catalog,
  Move,
  Place,
  Requests,
  ReviewOptions,
  State,
  Stats,
  Steps,
  Trace,
  TraceOptions,
  Unfinished,
} from "./protocol";

/** What the board may ask for. Any snapshot that a call causes arrives before its reply. */
export interface Host {
  /** The board is listening. */
  ready(): void;
  /** Gives nothing if the move was cancelled. */
  move(move: Move): Answer | undefined;
  /** Gives up a slow search, because the player has moved on. */
  interrupt(): void;
  select(cells: string[]): void;
  /** Another screen hides the game, or no longer does. */
  cover(covered: boolean): void;
  setEntry(entry: Entry): void;
  setOption(name: keyof Options, value: boolean): void;
  setPlayer(name: string): void;
  /** Runs a command on this board, wherever the focus is. */
  run(command: BoardCommand): void;
  steps(): Steps | undefined;
  trace(options: TraceOptions): Trace | undefined;
  catalog(): Catalog;
  stats(page: { limit: number; offset: number }): Stats;
  discard(id: Unfinished["id"]): void;
  /** Gives the server's answer, or nothing if the request was cancelled. */
  study(method: StudyRequest, params: Requests[StudyRequest][0]): unknown;
}

/** A host's side of that. Any of its functions may wait. */
export type HostFunctions = {
  [M in keyof Host]: (
    ...args: Parameters<Host[M]>
  ) => ReturnType<Host[M]> | Promise<ReturnType<Host[M]>>;
};

/** The server's requests for reviews and lessons. */
export const STUDY_REQUESTS = [
  "sudoku/review",
  "sudoku/profile",
  "sudoku/course",
  "sudoku/lesson",
  "sudoku/drill",
  "sudoku/answerDrill",
] as const;

export type StudyRequest = (typeof STUDY_REQUESTS)[number];

/** What the board can show in place of the game. Without a technique, the server chooses one. */
export type Screen =
  | { name: "start" | "variant" | "history" | "course" }
  | { name: "review"; of: ReviewOptions }
  | { name: "lesson" | "drill"; technique?: string };

/** What the board may have its host do. In VS Code each is a command, after `sudoku.`. */
export const BOARD_COMMANDS = [
  "undo",
  "redo",
  "text",
  "close",
  "new",
  "custom",
  "practice",
  "nextPuzzle",
  "previousPuzzle",
  "copyChallenge",
  "openChallenge",
  "copyAs",
  "export",
  "print",
  "booklet",
  "copyLink",
  "paste",
  "openFile",
  "exportHistory",
  "importHistory",
  "host",
  "join",
  "copyRoomLink",
] as const;

export type BoardCommand = (typeof BOARD_COMMANDS)[number];

/** The settings that the board can change, by their names under `sudoku.`. */
export const OPTIONS = [
  "board.autoCandidates",
  "board.popupPad",
  "board.colourMode",
  "board.colourDigits",
  "board.soundEffects",
  "board.music",
  "showTimer",
] as const;

export type Options = Record<(typeof OPTIONS)[number], boolean>;

export interface Snapshot {
  state: State;
  place: Place;
  /** The clock as the snapshot is sent, which may be later than the state was. */
  elapsedMs: number;
  visible: boolean;
  entry: Entry;
  options: Options;
}

export interface Message {
  text: string;
  refusal: boolean;
  /** It repeats the hint on show. */
  ofHint?: boolean;
}

/** What every answer of the server says. */
export type Outcome = Pick<Answer, "ok" | "message">;

export interface ToHost {
  id: number;
  method: keyof Host;
  args: unknown[];
}

export type ToBoard = News | { type: "reply"; id: number; value?: unknown; error?: string };

/** What the host says unasked. */
export type News =
  | { type: "snapshot"; snapshot: Snapshot }
  | { type: "select"; cell: string }
  | ({ type: "message" } & Message)
  /** The puzzle has been replaced, so its screens and colours should go. */
  | { type: "replaced" }
  | { type: "visit"; screen: Screen }
  | { type: "askName" }
  | { type: "failure"; text: string };

/** What the board should be told of the server's answer to `move`, once it has the new state. */
export function newsOf(outcome: Outcome | Answer, state: State | undefined, move?: Move): News[] {
  const ofHint = outcome.ok && move?.move === "hint" && Boolean(state?.hint);
  const message: News = {
    type: "message",
    text: outcome.message ?? "",
    refusal: !outcome.ok,
    ofHint,
  };
  return "replaced" in outcome && outcome.replaced ? [{ type: "replaced" }, message] : [message];
}
