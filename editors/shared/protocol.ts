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
  "sudoku/review": [ReviewOptions, Review];
  "sudoku/profile": [Nothing, Profile];
  "sudoku/course": [Nothing, Course];
  "sudoku/lesson": [LessonOptions, Lesson];
  "sudoku/drill": [DrillOptions, Drill];
  "sudoku/answerDrill": [DrillAnswer, DrillResult];
  "sudoku/exportHistory": [Nothing, Export];
  "sudoku/importHistory": [ExportedHistory, Import];
  "sudoku/host": [Place & HostOptions, Hosted];
}

export interface ClientNotifications {
  "sudoku/visible": Visible;
  "sudoku/select": Selection;
}

export interface ServerNotifications {
  "sudoku/stateChanged": File;
  "sudoku/finished": Finished;
}

export interface Advice {
  name: string;
  /** What `sudoku/lesson` and `sudoku/drill` take. */
  technique: string;
  /** Which technique, and why, in a sentence. */
  text: string;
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
  rules: RuleKind[];
  /** What the moves `new` and `blank` take as `size`. */
  sizes: Named[];
  symmetries: Named[];
  techniques: Named[];
  /** Those that can be generated. */
  variants: Named[];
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

export type Connection = "connecting" | "online" | "offline";

export interface Course {
  /** How many missed drills are due. `sudoku/drill` with no technique gives them. */
  due: number;
  /** In the order of the techniques. */
  lessons: LessonEntry[];
  /** Why the progress could not be read. The lessons are there all the same. */
  message: string | null;
  /** The technique whose lesson comes next. */
  next: string | null;
  /** "3 of 68 lessons learnt, 2 drills due" */
  summary: string;
}

/** A board that is in no document. The fields are those of the state; no cell has a range. */
export interface Diagram {
  cells: Cell[];
  houses: House[];
  rules: Rule[];
  size: number;
}

/** An unfinished game to remove from the list. */
export interface Discard {
  id: number;
}

export interface Drill {
  /** It was missed before, and has come back. */
  again: boolean;
  /** With all its candidates as notes, unless the technique is one that is done without. */
  board: Diagram;
  /** What `sudoku/answerDrill` takes. */
  code: string;
  message: string | null;
  name: string;
  ok: boolean;
  /** As in the course. */
  progress: string;
  /** What to mark, in a sentence or two. */
  prompt: string;
  technique: string;
}

export interface DrillAnswer {
  code: string;
  /** Shows the answer. It counts as a miss. */
  giveUp?: boolean;
  marks?: DrillMark[];
}

/** A cell, or with `digit` one of its candidates. */
export interface DrillMark {
  cell: string;
  digit?: number;
}

export interface DrillOptions {
  /** Asks for a new position, the same one each time. */
  seed?: number;
  /** A missed drill that is due comes before a new one. With no technique, any that is due is given, or else one from the course's next lesson. */
  technique?: string;
}

export interface DrillResult {
  correct: boolean;
  /** The instance that was marked, or the nearest to it, to draw on the drill's board. */
  hint: Hint | null;
  /** The technique's lesson is learnt. */
  learnt: boolean;
  /** Right or wrong, and why; or the reason for a refusal. */
  message: string;
  /** False if the answer was not judged, as when nothing is marked. The drill goes on. */
  ok: boolean;
  /** As in the course, with this answer. */
  progress: string;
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

export interface ExportedHistory {
  /** What `sudoku/exportHistory` gave, here or elsewhere. */
  text: string;
}

/** Lengths are in cells, from the grid's top left. Clues outside it need a margin of one cell. */
export interface Figure {
  colour: string;
  kind: "line" | "dashes" | "polygon" | "circle" | "text";
  /** The colour of a circle's thin outline. */
  outline: string | null;
  /** A circle and a text have just their centre. */
  points: Point[];
  /** A line's width, a circle's radius, or a font's size. */
  size: number;
  text: string | null;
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
  /** What `sudoku/review` takes. */
  id: number;
  mistakes: number;
  player: string | null;
  /** Only if it ranks. */
  score: number | null;
  /** It was solved together with other players. */
  shared: boolean;
  /** Such as "6×6 cage, diagonal". None for a classic puzzle. */
  variant: string | null;
}

/** A nudge has only its text, technique and houses; its other lists are empty. */
export interface Hint {
  /** Of every open cell, as the step saw them. */
  candidates: Record<string, number[]>;
  cells: string[];
  /** The indices of the parts that the one on show builds on, to be drawn faintly. */
  earlier: number[];
  eliminations: Candidate[];
  /** The name, and which part is on show. */
  heading: string;
  houses: string[];
  /** What the move `hint` takes as `shown`. It is the same at every stage, and 0 in a list. */
  id: number;
  legend: LegendEntry[];
  links: Link[];
  marks: Mark[];
  name: string;
  /** The index in `parts` of the one on show. None while the step is shown whole. */
  part: number | null;
  /** The reasoning in order. */
  parts: Part[];
  placements: Candidate[];
  stage: HintStage;
  /** What the step does, for a list: `Removes 7 from r4c2`. Empty for a nudge. */
  summary: string;
  /** None when it points out a mistake or offers to reveal a cell. */
  technique: string | null;
  text: string;
  /** The values of the move's `walk` that lead somewhere now. */
  walks: Walk[];
}

export type HintStage = "nudge" | "explain";

export interface HostOptions {
  mode?: "race" | "together";
  /** Its `http(s)://` address. By default the setting's; with neither, the server starts one. */
  relay?: string;
}

export interface Hosted {
  /** What the move `join` takes. Whoever has it can join. */
  link: string | null;
  /** Who can reach the room, or why there is none. */
  message: string;
  ok: boolean;
}

export interface House {
  cells: string[];
  /** A jigsaw's regions are boxes. A diagonal or a window is "extra". */
  kind: "row" | "column" | "box" | "extra";
  name: string;
}

export interface Import {
  /** What was added, or why nothing was. */
  message: string;
  ok: boolean;
}

/** A way to set puzzles on a page, as the fields of `sudoku/export` that ask for it. */
export interface Layout {
  id: string;
  largePrint: boolean;
  name: string;
  perPage: number;
}

/** Names the colour of a set, or else that of the marks with this role which lie in no set. */
export interface LegendEntry {
  /** The cells of the set. */
  cells: string[];
  label: string;
  role: Role;
  set: number | null;
}

export interface Lesson {
  /** The worked example's position, with notes as in a drill. */
  board: Diagram;
  /** The worked example. */
  example: Hint | null;
  explanation: string;
  message: string | null;
  name: string;
  next: string | null;
  ok: boolean;
  /** The techniques of the lessons on either side. */
  previous: string | null;
  /** As in the course. */
  progress: string;
  technique: string;
}

export interface LessonEntry {
  /** How many of its missed drills are due. */
  due: number;
  /** The name of its level, under which to group it: "Hard". */
  level: string;
  name: string;
  state: LessonState;
  technique: string;
  /** How it stands, in words: "2 of 3 drills, 1 due". */
  text: string;
}

export interface LessonOptions {
  /** By default, the course's next. */
  technique?: string;
}

export type LessonState = "new" | "started" | "learnt";

export interface Link {
  from: Candidate[];
  strong: boolean;
  to: Candidate[];
}

export interface Mark {
  cell: string;
  digit: number;
  role: Role;
  /** The number, from 0, of the set whose colour it takes in place of its role's. */
  set: number | null;
}

/** A move worth another look. */
export interface Moment {
  /** How long the stall lasted, or how long the mistake stood. */
  costMs: number;
  /** The step that was open then, to draw on that frame. */
  hint: Hint | null;
  /** An index, from 0, into `moves` and `frames`. */
  index: number;
  text: string;
}

/** A move's name, and whichever other fields that move takes. */
export interface Move {
  /** In a collection, the new puzzle goes after this one and replaces none. */
  add?: boolean;
  blanks?: number;
  /** With neither this nor `cells`, the cell at the position is meant. */
  cell?: string;
  cells?: string[];
  /** A challenge's, or that of a review's frame. */
  code?: string;
  corner?: boolean;
  daily?: boolean;
  /** Several levels, of which the seed picks one. */
  difficulties?: string[];
  difficulty?: string;
  digit?: number;
  /** An unfinished game's, from `sudoku/stats`. */
  id?: number;
  /** A place, from 0, in the state's `rules`. */
  index?: number;
  /** A room's, or for `open` the address of a puzzle on the web page. */
  link?: string;
  minimal?: boolean;
  /** These two are as in `sudoku/host`. */
  mode?: "race" | "together";
  move: MoveName;
  /** Shows the part with this index, from 0, of the hint on show. */
  part?: number;
  pen?: "digit" | "note" | "corner";
  /** Such as `4.2` or `7.0-7.5`. */
  rating?: string;
  relay?: string;
  /** An id from the catalog's `rules`. */
  rule?: string;
  seed?: number;
  /** A hint's id. The move is refused unless that hint is still on show. */
  shown?: number;
  /** As it is written after `size:`. */
  size?: string;
  stage?: "nudge" | "explain" | "apply" | "fill";
  /** An index, from 0, into `sudoku/steps`. */
  step?: number;
  symmetry?: string;
  technique?: string;
  text?: string;
  /** Ids from the catalog's `variants`. */
  variants?: string[];
  /** Shows another part of the hint on show. */
  walk?: "next" | "back" | "into" | "out";
}

export type MoveName = "type" | "backspace" | "strike" | "open" | "place" | "note" | "erase" | "commit" | "hint" | "dismiss" | "check" | "reveal" | "rewind" | "solve" | "reset" | "fillNotes" | "clearNotes" | "pause" | "resume" | "new" | "blank" | "zen" | "start" | "editClues" | "restore" | "challenge" | "playOn" | "convert" | "makeUnique" | "minimize" | "fillPattern" | "trueCandidates" | "addRule" | "removeRule" | "host" | "join" | "go" | "rematch" | "leave" | "undo" | "redo";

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

/** One thought of at most 200 characters, and what to draw for it. */
export interface Part {
  back: number | null;
  cells: string[];
  /** A nested chain follows the part that states its result, one level deeper. */
  depth: number;
  /** The indices of the parts that this one builds on, to be drawn faintly. */
  earlier: number[];
  eliminations: Candidate[];
  /** The step's name, and which part this is. */
  heading: string;
  houses: string[];
  into: number | null;
  links: Link[];
  marks: Mark[];
  /** The index of the part that each way leads to. Back from the first is the whole step. */
  next: number | null;
  out: number | null;
  placements: Candidate[];
  text: string;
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

export interface Point {
  x: number;
  y: number;
}

/** As in the LSP, in the negotiated encoding. */
export interface Position {
  character: number;
  line: number;
}

/** How the player has met each technique in recent games. */
export interface Profile {
  /** How many games it rests on. */
  games: number;
  message: string | null;
  /** The one to practise next. */
  next: Advice | null;
  ok: boolean;
  /** That in a sentence. */
  summary: string;
  /** Those that were ever the way on, easiest first. */
  techniques: Skill[];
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

export interface RaceResult {
  /** From the end of the countdown. */
  elapsedMs: number;
  /** The computer showed them the solution, so they have no place. */
  gaveUp: boolean;
  hints: number;
  mistakes: number;
}

export interface Range {
  end: Position;
  start: Position;
}

export interface ReplayFrame {
  /** The cells that differ from the frame before, or for the first from `board`. */
  cells: Cell[];
  /** What the move `playOn` takes. None if the grid is solved. */
  code: string | null;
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

export interface Review {
  /** What this game suggests practising. */
  advice: Advice | null;
  /** The board as the game began. */
  board: Diagram;
  firstMistake: Moment | null;
  /** One more than there are moves. Frame `i` is the board on which move `i` was made, and the last is the end. */
  frames: ReplayFrame[];
  /** The reason for a refusal; or else what the review leaves out, if anything. */
  message: string | null;
  /** Each digit placed, in order. */
  moves: ReviewedMove[];
  ok: boolean;
  /** The longest thoughts, longest first. */
  stalls: Moment[];
  /** How many digits got each verdict, in a sentence. */
  summary: string;
  /** "Hard, solved in 12:31 on 2026-01-31" */
  title: string;
  /** The timeline's legend: every verdict, even if no move has it. */
  verdicts: VerdictTotal[];
}

/** Which game: the one in a document, one from the history, or with neither the last one won. */
export interface ReviewOptions {
  /** A win's, from `sudoku/stats`. */
  id?: number;
  position?: Position;
  uri?: string;
}

export interface ReviewedMove {
  /** What the clock showed. */
  atMs: number;
  cell: string;
  digit: number;
  /** For "logic", the hardest technique that it needed. For "helped", the hint's, if known. */
  technique: string | null;
  /** All of it in a sentence. */
  text: string;
  /** The clock's time since the digit before. */
  thoughtMs: number;
  verdict: Verdict;
}

export type Role = "pattern" | "fin" | "on" | "off";

export interface Room {
  connection: Connection;
  /** The seconds until then, while it runs. */
  countdown: number | null;
  link: string;
  /** What to do or to wait for, in a sentence. */
  message: string;
  mode: RoomMode;
  /** In a race, the leader first. */
  players: RoomPlayer[];
  /** Digits may be entered. In a race, that is once the countdown has ended. */
  started: boolean;
  /** How the room stands, for a status line. */
  summary: string;
}

export type RoomMode = "race" | "together";

export interface RoomPlayer {
  /** Their selection in a shared grid. */
  cells: string[];
  /** From 0 to 7, and the same for everyone. */
  colour: number;
  /** Connected, as far as is known. */
  here: boolean;
  /** How many of their cells are open. */
  left: number;
  /** Plain text on one line, chosen by that player. */
  name: string;
  result: RaceResult | null;
  /** How they stand: "31 left", "1st in 4:07, no help", "offline". */
  text: string;
  you: boolean;
}

export interface Rule {
  /** In the order of a line. */
  cells: string[];
  /** A name such as "grey", for which the theme picks a shade. "ink" is that of the grid's lines, and "paper" of its background. */
  colour: string;
  label: string;
  /** How a board made of text shows its cells, label and colour. */
  look: "none" | "cage" | "line" | "edge" | "corner" | "cells" | "outside" | "shade";
  /** As it is written after `rule:`. */
  name: string;
  /** Drawn in order, over the grid's lines and beneath its digits. */
  over: Figure[];
  /** What it asks, in a sentence. */
  text: string;
  /** Drawn in order, beneath the grid's lines. */
  under: Figure[];
}

/** What the move `addRule` can write. */
export interface RuleKind {
  id: string;
  meaning: string;
  /** How to select for it and what to type, in a sentence or two. */
  prompt: string;
  /** It is about selected cells, and not the whole grid. */
  takesCells: boolean;
  /** It has a number, a word or digits, which the move takes as `text`. */
  takesText: boolean;
  /** Its arguments, as they are written. */
  usage: string;
}

/** The cells that the player has selected, for the others in a shared grid to see. */
export interface Selection {
  cells: string[];
  uri: string;
}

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

export interface Skill {
  asked: number;
  /** A wrong digit was placed instead. */
  erred: number;
  found: number;
  leapt: number;
  name: string;
  /** How often it was the way on: the sum of the four that follow. */
  needed: number;
  technique: string;
  /** Those in words: "found 3 of 5, leapt 1, asked 1". */
  text: string;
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
  /** The live game that this document is in. */
  room: Room | null;
  rules: Rule[];
  /** While this is true, tick the clock locally. */
  running: boolean;
  /** The solution, or what a setter is told of the clues, is being worked out. */
  searching: boolean;
  /** When the status is "setting". */
  setting: Setting | null;
  size: number;
  /** The rules in words, each kind once. */
  statements: string[];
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
  /** The top five of each difficulty, and of each variant. */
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

export interface StepGroup {
  name: string;
  /** Indices into the list of steps. */
  steps: number[];
  technique: string;
}

/** Every step open now. Asking counts as a hint. */
export interface Steps {
  /** The same steps, by technique. */
  groups: StepGroup[];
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
  /** Such as "6×6 cage, diagonal". None for a classic puzzle. */
  variant: string | null;
}

export type Verdict = "logic" | "leap" | "mistake" | "helped";

export interface VerdictTotal {
  count: number;
  /** What it means, in a sentence. */
  meaning: string;
  /** "Logic" */
  name: string;
  thoughtMs: number;
  verdict: Verdict;
}

/** The clock runs only while the game is in sight. A document starts visible. */
export interface Visible {
  /** In a collection, picks the puzzle whose clock runs. */
  position?: Position;
  uri: string;
  visible: boolean;
}

export type Walk = "next" | "back" | "into" | "out";
