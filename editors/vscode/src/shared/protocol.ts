// Generated from server/protocol by `cargo test -p sudoku-protocol`. Do not edit.

/** Each request's parameters and answer. */
export interface Requests {
  "sudoku/move": [Place & Move, Answer];
  "sudoku/state": [Place, State];
  "sudoku/steps": [Place, Steps];
  "sudoku/trace": [Place & TraceOptions, Trace];
  "sudoku/export": [Place & ExportOptions, Export];
  "sudoku/catalog": [Nothing, Catalog];
  "sudoku/createFile": [Nothing, File];
  "sudoku/stats": [StatsOptions, Stats];
  "sudoku/setPlayer": [Player, null];
  "sudoku/discard": [Discard, null];
}

export interface ClientNotifications {
  "sudoku/visible": Visible;
}

export interface ServerNotifications {
  "sudoku/stateChanged": File;
  "sudoku/finished": Finished;
}

export interface Answer {
  /** One `WorkspaceEdit`, and one undo step. */
  edit: object | null;
  /** Plain text to show. */
  message: string | null;
  /** The cell to select afterwards. */
  next: string | null;
  /** False for a refusal, with the reason in `message`. Nothing has changed. */
  ok: boolean;
  /** Where an added puzzle is, after the edit. */
  position: Position | null;
  /** Another puzzle stands here now, or this one in another mode. */
  replaced: boolean;
  /** The document version that `edit` is for. If yours differs, drop the edit and ask again. */
  version: number | null;
}

export interface Candidate {
  cell: string;
  digit: number;
}

/** What pickers offer. */
export interface Catalog {
  defaultPace: string;
  difficulties: Named[];
  formats: Format[];
  layouts: Layout[];
  /** How fast the solver may go in a race, slowest first. */
  paces: Pace[];
  papers: Named[];
  symmetries: Named[];
  techniques: Named[];
}

export interface Cell {
  /** A cursor in here is on this cell. Areas tile a row up to its comment; only the row's last one includes its end. */
  area: Range | null;
  /** What the placed digits leave possible; none in a filled cell. */
  candidates: number[];
  column: number;
  corner: number[];
  /** "ambiguous" means that the solutions differ here. */
  flags: Flag[];
  name: string;
  notes: number[];
  /** Its text, unless its row is broken. */
  range: Range | null;
  /** From 0, as is the column. */
  row: number;
  value: number | null;
}

/** An unfinished game to remove from the list. */
export interface Discard {
  id: number;
}

export interface Export {
  /** In place of the text, for a binary format. */
  base64: string | null;
  extension: string;
  /** The reason for a refusal; or what was dropped, and the first warning. */
  message: string | null;
  ok: boolean;
  text: string | null;
  /** Each flaw in the printed pages. */
  warnings: string[];
}

export interface ExportOptions {
  /** Every puzzle of the document. */
  all?: boolean;
  author?: string;
  /** Pages to be bound, with a section for each level. */
  booklet?: boolean;
  format?: string;
  largePrint?: boolean;
  /** An id from the catalog's `papers`. */
  paper?: string;
  /** 1, 2, 4 or 6. */
  perPage?: number;
  /** By default, only a booklet has them. */
  solutions?: boolean;
  /** For a booklet's cover. */
  title?: string;
}

export interface File {
  uri: string;
}

/** The last cell has been filled, rightly or not. */
export interface Finished {
  /** It is a ranked win, and there is no player name yet. */
  askName: boolean;
  message: string;
  position: Position;
  solved: boolean;
  uri: string;
}

export type Flag = "given" | "conflict" | "given-changed" | "right" | "wrong" | "wrong-notes" | "redundant" | "ambiguous";

export interface Format {
  binary: boolean;
  id: string;
  name: string;
  paged: boolean;
}

export interface Frame {
  /** None for a step that only eliminates. */
  cell: string | null;
  digit: number | null;
  /** False takes the cell's digit back. */
  filled: boolean;
  text: string | null;
}

export interface GameRecord {
  /** As `2026-01-31`. */
  date: string;
  difficulty: string | null;
  elapsedMs: number;
  givens: string;
  /** Those two in words: "no help", "2 hints, 1 mistake". */
  help: string;
  hints: number;
  mistakes: number;
  player: string | null;
  /** Only if it ranks. */
  score: number | null;
}

/** A nudge has only its text, technique and houses; its other lists are empty. */
export interface Hint {
  /** Of every open cell, as the step saw them. */
  candidates: Record<string, number[]>;
  cells: string[];
  eliminations: Candidate[];
  houses: string[];
  /** What the move `hint` takes as `shown`. It is the same at every stage, and 0 in a list. */
  id: number;
  links: Link[];
  marks: Mark[];
  name: string;
  placements: Candidate[];
  stage: HintStage;
  /** None when it points out a mistake or offers to reveal a cell. */
  technique: string | null;
  text: string;
}

export type HintStage = "nudge" | "explain";

export interface House {
  cells: string[];
  kind: "row" | "column" | "box";
  name: string;
}

/** A way to set puzzles on a page, as the fields of `sudoku/export` that ask for it. */
export interface Layout {
  id: string;
  largePrint: boolean;
  name: string;
  perPage: number;
}

export interface Link {
  from: Candidate[];
  strong: boolean;
  to: Candidate[];
}

export interface Mark {
  cell: string;
  digit: number;
  role: Role;
}

/** A move's name, and whichever other fields that move takes. */
export interface Move {
  /** In a collection, the new puzzle goes after this one and replaces none. */
  add?: boolean;
  blanks?: number;
  /** With neither this nor `cells`, the cell at the position is meant. */
  cell?: string;
  cells?: string[];
  code?: string;
  corner?: boolean;
  daily?: boolean;
  /** Several levels, of which the seed picks one. */
  difficulties?: string[];
  difficulty?: string;
  digit?: number;
  /** An unfinished game's, from `sudoku/stats`. */
  id?: number;
  minimal?: boolean;
  move: MoveName;
  pen?: "digit" | "note" | "corner";
  /** Such as `4.2` or `7.0-7.5`. */
  rating?: string;
  seed?: number;
  /** A hint's id. The move is refused unless that hint is still on show. */
  shown?: number;
  stage?: "nudge" | "explain" | "apply" | "fill";
  /** An index, from 0, into `sudoku/steps`. */
  step?: number;
  symmetry?: string;
  technique?: string;
  text?: string;
}

export type MoveName = "type" | "backspace" | "strike" | "open" | "place" | "note" | "erase" | "commit" | "hint" | "dismiss" | "check" | "reveal" | "rewind" | "solve" | "reset" | "fillNotes" | "clearNotes" | "pause" | "resume" | "new" | "blank" | "zen" | "start" | "editClues" | "restore" | "challenge" | "convert" | "makeUnique" | "minimize" | "fillPattern" | "trueCandidates";

export interface Named {
  id: string;
  name: string;
}

export type Nothing = object;

export interface Pace {
  id: string;
  name: string;
  /** For each cell. */
  seconds: number;
}

/** Which document, and which puzzle in it. */
export interface Place {
  /** Picks the puzzle: the nearest, if it lies in none. */
  position?: Position;
  uri: string;
}

/** The name for new records, and for those that have none. */
export interface Player {
  name: string;
}

/** As in the LSP, in the negotiated encoding. */
export interface Position {
  character: number;
  line: number;
}

/** A puzzle's place in its document. */
export interface Puzzle {
  count: number;
  /** From 0. */
  index: number;
  next: Position | null;
  previous: Position | null;
  range: Range;
}

export interface Range {
  end: Position;
  start: Position;
}

export interface Result {
  /** Whether it beat a challenge's time. */
  beaten: boolean | null;
  elapsedMs: number;
  /** Those two in words: "no help", "2 hints, 1 mistake". */
  help: string;
  hints: number;
  message: string;
  mistakes: number;
  rank: number | null;
  /** Only if the game ranks, as with the rank. */
  score: number | null;
  /** The time is the player's own. Without this, the game wins no race. */
  unaided: boolean;
  /** Why it does not rank. */
  unranked: string | null;
}

export type Role = "pattern" | "fin" | "on" | "off";

export interface Setting {
  /** There are more solutions than that. */
  capped: boolean;
  clues: number;
  /** Only for a unique solution, and not while it is being worked out. */
  rating: number | null;
  solutions: number;
  /** All of it in a line. */
  summary: string;
  symmetry: string | null;
}

/** All that a board or a status item needs. */
export interface State {
  /** It is a file from `sudoku/createFile`: save it after each change. */
  autosave: boolean;
  /** A challenge's time to beat. */
  beatMs: number | null;
  /** Row by row. */
  cells: Cell[];
  /** The grid is full, and has no conflict. */
  complete: boolean;
  /** It is another program's format: offer the move `convert`. */
  convertible: boolean;
  difficulty: string | null;
  elapsedMs: number;
  /** There is no puzzle in the document: the status is "invalid", and there are no cells. */
  empty: boolean;
  /** The cell to select when the puzzle is opened. */
  firstOpen: string | null;
  fullButWrong: boolean;
  /** It stays until a cell changes. */
  hint: Hint | null;
  houses: House[];
  /** What kind of game it is, for a status line: "Normal", "Setting". */
  label: string;
  /** How many cells are open. */
  left: number;
  /** The moves that apply now. */
  moves: MoveName[];
  /** Why the status is "invalid". */
  problem: string | null;
  /** From 0 to 1: the share of the puzzle's blanks that are filled. */
  progress: number;
  puzzle: Puzzle | null;
  /** For each digit from 1, how many are still to be placed. */
  remaining: number[];
  /** When the status is "solved". */
  result: Result | null;
  /** While this is true, tick the clock locally. */
  running: boolean;
  /** When the status is "setting". */
  setting: Setting | null;
  size: number;
  status: Status;
  /** How it stands, for a status line: "41 left", "Paused". */
  summary: string;
  /** It has a clock. */
  timed: boolean;
  title: string | null;
  /** Why the game will not rank. */
  unranked: string | null;
  version: number;
}

export interface Stats {
  /** The top five of each difficulty. */
  best: GameRecord[];
  /** The same for days on which that day's daily puzzle was won. */
  dailyStreak: number;
  gameCount: number;
  /** One page of the wins, newest first. */
  games: GameRecord[];
  player: string | null;
  /** Days in a row, up to today or yesterday, with a ranked win. */
  streak: number;
  /** One page, newest first. */
  unfinished: Unfinished[];
  unfinishedCount: number;
}

/** Which page of `games` and of `unfinished` to give. */
export interface StatsOptions {
  /** 1,000 at most, and by default. */
  limit?: number;
  offset?: number;
}

export type Status = "invalid" | "setting" | "zen" | "ready" | "playing" | "paused" | "solved";

/** Every step open now. Asking counts as a hint. */
export interface Steps {
  message: string | null;
  ok: boolean;
  /** Cheapest first. */
  steps: Hint[];
}

export interface Trace {
  frames: Frame[];
  message: string | null;
  ok: boolean;
  /** It was too long, and skips to the solution. */
  truncated: boolean;
}

export interface TraceOptions {
  /** The solver starts from the player's right entries instead of the givens. */
  fromPosition?: boolean;
  method?: "logic" | "backtracking" | "dancing-links";
  /** Frames have no digit and no text, and the game still ranks. */
  race?: boolean;
}

export interface Unfinished {
  date: string;
  difficulty: string | null;
  elapsedMs: number;
  givens: string;
  /** What the move `restore` and `sudoku/discard` take. */
  id: number;
  left: number;
  title: string | null;
}

/** The clock runs only while the game is in sight. A document starts visible. */
export interface Visible {
  /** In a collection, picks the puzzle whose clock runs. */
  position?: Position;
  uri: string;
  visible: boolean;
}
