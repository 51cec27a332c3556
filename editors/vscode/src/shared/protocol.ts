// The `sudoku/*` methods of the language server, as docs/protocol.md describes them.

export interface Position {
  line: number;
  character: number;
}

export interface Range {
  start: Position;
  end: Position;
}

/** Which document, and which puzzle in it. */
export interface Place {
  uri: string;
  position: Position;
}

/** Each request's parameters and answer. */
export interface Requests {
  "sudoku/move": [Place & Move, Answer];
  "sudoku/state": [Place, State];
  "sudoku/steps": [Place, Outcome & { steps: Hint[] }];
  "sudoku/trace": [Place & TraceOptions, Trace];
  "sudoku/export": [Place & ExportOptions, Export];
  "sudoku/catalog": [object, Catalog];
  "sudoku/createFile": [object, { uri: string }];
  "sudoku/stats": [{ limit?: number; offset?: number }, Stats];
  "sudoku/discard": [{ id: number | string }, null];
  "sudoku/setPlayer": [{ name: string }, null];
}

export interface Move {
  move: string;
  cell?: string;
  cells?: string[];
  digit?: number;
  corner?: boolean;
  stage?: "nudge" | "explain" | "apply" | "fill";
  step?: number;
  difficulty?: string;
  blanks?: number;
  minimal?: boolean;
  symmetry?: string;
  technique?: string;
  daily?: boolean;
  seed?: number;
  id?: number | string;
  code?: string;
  pen?: "digit" | "note" | "corner";
  text?: string;
  add?: boolean;
  shown?: number;
}

export interface Outcome {
  ok: boolean;
  message: string | null;
}

export interface Answer extends Outcome {
  version: number;
  edit: object | null;
  next: string | null;
  replaced: boolean;
  position: Position | null;
}

export interface State {
  version: number;
  status: "invalid" | "setting" | "zen" | "ready" | "playing" | "paused" | "solved";
  empty: boolean;
  problem: string | null;
  convertible: boolean;
  autosave: boolean;
  size: number;
  houses: House[];
  cells: Cell[];
  puzzle: Puzzle | null;
  title: string | null;
  difficulty: string | null;
  elapsedMs: number;
  running: boolean;
  left: number;
  progress: number;
  remaining: number[];
  fullButWrong: boolean;
  beatMs: number | null;
  hint: Hint | null;
  result: Result | null;
  setting: Setting | null;
  label: string;
  summary: string;
  timed: boolean;
  complete: boolean;
  firstOpen: string | null;
  moves: string[];
}

export interface House {
  name: string;
  kind: "row" | "column" | "box";
  cells: string[];
}

export interface Puzzle {
  index: number;
  count: number;
  range: Range;
  previous: Position | null;
  next: Position | null;
}

export interface Cell {
  name: string;
  row: number;
  column: number;
  range: Range | null;
  area: Range | null;
  value: number | null;
  notes: number[];
  corner: number[];
  candidates: number[];
  flags: Flag[];
}

export type Flag =
  | "given"
  | "conflict"
  | "given-changed"
  | "right"
  | "wrong"
  | "wrong-notes"
  | "redundant"
  | "ambiguous";

export interface Candidate {
  cell: string;
  digit: number;
}

export interface Link {
  from: Candidate[];
  to: Candidate[];
  strong: boolean;
}

export interface Hint {
  id: number;
  stage: "nudge" | "explain";
  technique: string | null;
  name: string;
  text: string;
  houses: string[];
  cells: string[];
  marks: (Candidate & { role: "pattern" | "fin" | "on" | "off" })[];
  links: Link[];
  placements: Candidate[];
  eliminations: Candidate[];
  candidates: Record<string, number[]>;
}

export interface Result {
  elapsedMs: number;
  hints: number;
  mistakes: number;
  score: number | null;
  rank: number | null;
  unranked: string | null;
  unaided: boolean;
  beaten: boolean | null;
  help: string;
  message: string;
}

export interface Setting {
  clues: number;
  solutions: number;
  capped: boolean;
  symmetry: string | null;
  rating: number | null;
  summary: string;
}

export interface Finished extends Place {
  solved: boolean;
  message: string;
  askName: boolean;
}

export interface TraceOptions {
  method: "logic" | "backtracking" | "dancing-links";
  race: boolean;
  fromPosition?: boolean;
}

export interface Trace extends Outcome {
  frames: Frame[];
  truncated: boolean;
}

export interface Frame {
  cell: string | null;
  filled: boolean;
  digit: number | null;
  text: string | null;
}

export interface ExportOptions {
  format: string;
  all?: boolean;
  paper?: "a4" | "letter";
  perPage?: number;
  solutions?: boolean;
}

export interface Export extends Outcome {
  text: string | null;
  base64: string | null;
  extension: string;
}

export interface Named {
  id: string;
  name: string;
}

export interface Format extends Named {
  binary: boolean;
  paged: boolean;
}

export interface Catalog {
  difficulties: Named[];
  symmetries: Named[];
  techniques: Named[];
  formats: Format[];
  paces: Pace[];
  defaultPace: string;
}

export interface Pace extends Named {
  seconds: number;
}

export interface Stats {
  player: string | null;
  streak: number;
  dailyStreak: number;
  gameCount: number;
  unfinishedCount: number;
  best: GameRecord[];
  games: GameRecord[];
  unfinished: Unfinished[];
}

export interface GameRecord {
  player: string | null;
  difficulty: string | null;
  givens: string;
  elapsedMs: number;
  score: number | null;
  hints: number;
  mistakes: number;
  help: string;
  date: string;
}

export interface Unfinished {
  id: number | string;
  title: string | null;
  difficulty: string | null;
  givens: string;
  elapsedMs: number;
  left: number;
  date: string;
}
