---@meta
--- Generated from server/protocol by `cargo test -p sudoku-protocol`. Do not edit.
--- JSON's null is nil here, and positions count bytes, because the plugin offers UTF-8 alone.

---@alias sudoku.RequestMethod "sudoku/move"|"sudoku/state"|"sudoku/steps"|"sudoku/trace"|"sudoku/export"|"sudoku/catalog"|"sudoku/createFile"|"sudoku/stats"|"sudoku/setPlayer"|"sudoku/discard"|"sudoku/review"|"sudoku/profile"|"sudoku/course"|"sudoku/lesson"|"sudoku/drill"|"sudoku/answerDrill"|"sudoku/exportHistory"|"sudoku/importHistory"|"sudoku/host"

---@class sudoku.Advice
---@field name string
---@field technique string # What `sudoku/lesson` and `sudoku/drill` take.
---@field text string # Which technique, and why, in a sentence.

---@class sudoku.Answer
---@field edit? table # One `WorkspaceEdit`, and one undo step.
---@field message? string # Plain text to show.
---@field next? string # The cell to select afterwards.
---@field ok boolean # False for a refusal, with the reason in `message`. Nothing has changed.
---@field position? lsp.Position # Where an added puzzle is, after the edit.
---@field replaced boolean # Another puzzle stands here now, or this one in another mode.
---@field version? integer # The document version that `edit` is for. If yours differs, drop the edit and ask again.

---@class sudoku.Candidate
---@field cell string
---@field digit integer

--- What pickers offer.
---@class sudoku.Catalog
---@field defaultPace string
---@field difficulties sudoku.Named[]
---@field formats sudoku.Format[]
---@field layouts sudoku.Layout[]
---@field paces sudoku.Pace[] # How fast the solver may go in a race, slowest first.
---@field papers sudoku.Named[]
---@field rules sudoku.RuleKind[]
---@field sizes sudoku.Named[] # What the moves `new` and `blank` take as `size`.
---@field symmetries sudoku.Named[]
---@field techniques sudoku.Named[]
---@field variants sudoku.Named[] # Those that can be generated.

---@class sudoku.Cell
---@field area? lsp.Range # A cursor in here is on this cell. Areas tile a row up to its comment; only the row's last one includes its end.
---@field candidates integer[] # What the placed digits leave possible; none in a filled cell.
---@field column integer
---@field corner integer[]
---@field flags sudoku.Flag[] # "ambiguous" means that the solutions differ here.
---@field name string
---@field notes integer[]
---@field range? lsp.Range # Its text, unless its row is broken.
---@field row integer # From 0, as is the column.
---@field value? integer

---@alias sudoku.Connection "connecting"|"online"|"offline"

---@class sudoku.Course
---@field due integer # How many missed drills are due. `sudoku/drill` with no technique gives them.
---@field lessons sudoku.LessonEntry[] # In the order of the techniques.
---@field message? string # Why the progress could not be read. The lessons are there all the same.
---@field next? string # The technique whose lesson comes next.
---@field summary string # "3 of 68 lessons learnt, 2 drills due"

--- A board that is in no document. The fields are those of the state; no cell has a range.
---@class sudoku.Diagram
---@field cells sudoku.Cell[]
---@field houses sudoku.House[]
---@field rules sudoku.Rule[]
---@field size integer

--- An unfinished game to remove from the list.
---@class sudoku.Discard
---@field id integer

---@class sudoku.Drill
---@field again boolean # It was missed before, and has come back.
---@field board sudoku.Diagram # With all its candidates as notes, unless the technique is one that is done without.
---@field code string # What `sudoku/answerDrill` takes.
---@field message? string
---@field name string
---@field ok boolean
---@field progress string # As in the course.
---@field prompt string # What to mark, in a sentence or two.
---@field technique string

---@class sudoku.DrillAnswer
---@field code string
---@field giveUp? boolean # Shows the answer. It counts as a miss.
---@field marks? sudoku.DrillMark[]

--- A cell, or with `digit` one of its candidates.
---@class sudoku.DrillMark
---@field cell string
---@field digit? integer

---@class sudoku.DrillOptions
---@field seed? integer # Asks for a new position, the same one each time.
---@field technique? string # A missed drill that is due comes before a new one. With no technique, any that is due is given, or else one from the course's next lesson.

---@class sudoku.DrillResult
---@field correct boolean
---@field hint? sudoku.Hint # The instance that was marked, or the nearest to it, to draw on the drill's board.
---@field learnt boolean # The technique's lesson is learnt.
---@field message string # Right or wrong, and why; or the reason for a refusal.
---@field ok boolean # False if the answer was not judged, as when nothing is marked. The drill goes on.
---@field progress string # As in the course, with this answer.

---@class sudoku.Export
---@field base64? string # In place of the text, for a binary format.
---@field extension string
---@field message? string # The reason for a refusal; or what was dropped, and the first warning.
---@field ok boolean
---@field text? string
---@field warnings string[] # Each flaw in the printed pages.

---@class sudoku.ExportOptions
---@field all? boolean # Every puzzle of the document.
---@field author? string
---@field booklet? boolean # Pages to be bound, with a section for each level.
---@field format? string
---@field largePrint? boolean
---@field paper? string # An id from the catalog's `papers`.
---@field perPage? integer # 1, 2, 4 or 6.
---@field solutions? boolean # By default, only a booklet has them.
---@field title? string # For a booklet's cover.

---@class sudoku.ExportedHistory
---@field text string # What `sudoku/exportHistory` gave, here or elsewhere.

--- Lengths are in cells, from the grid's top left. Clues outside it need a margin of one cell.
---@class sudoku.Figure
---@field colour string
---@field kind "line"|"dashes"|"polygon"|"circle"|"text"
---@field outline? string # The colour of a circle's thin outline.
---@field points sudoku.Point[] # A circle and a text have just their centre.
---@field size number # A line's width, a circle's radius, or a font's size.
---@field text? string

---@class sudoku.File
---@field uri string

--- The last cell has been filled, rightly or not.
---@class sudoku.Finished
---@field askName boolean # It is a ranked win, and there is no player name yet.
---@field message string
---@field position lsp.Position
---@field solved boolean
---@field uri string

---@alias sudoku.Flag "given"|"conflict"|"given-changed"|"right"|"wrong"|"wrong-notes"|"redundant"|"ambiguous"

---@class sudoku.Format
---@field binary boolean
---@field id string
---@field name string
---@field paged boolean

---@class sudoku.Frame
---@field cell? string # None for a step that only eliminates.
---@field digit? integer
---@field filled boolean # False takes the cell's digit back.
---@field text? string

---@class sudoku.GameRecord
---@field date string # As `2026-01-31`.
---@field difficulty? string
---@field elapsedMs integer
---@field givens string
---@field help string # Those two in words: "no help", "2 hints, 1 mistake".
---@field hints integer
---@field id integer # What `sudoku/review` takes.
---@field mistakes integer
---@field player? string
---@field score? integer # Only if it ranks.
---@field shared boolean # It was solved together with other players.
---@field variant? string # Such as "6×6 cage, diagonal". None for a classic puzzle.

--- A nudge has only its text, technique and houses; its other lists are empty.
---@class sudoku.Hint
---@field candidates table<string, integer[]> # Of every open cell, as the step saw them.
---@field cells string[]
---@field earlier integer[] # The indices of the parts that the one on show builds on, to be drawn faintly.
---@field eliminations sudoku.Candidate[]
---@field heading string # The name, and which part is on show.
---@field houses string[]
---@field id integer # What the move `hint` takes as `shown`. It is the same at every stage, and 0 in a list.
---@field legend sudoku.LegendEntry[]
---@field links sudoku.Link[]
---@field marks sudoku.Mark[]
---@field name string
---@field part? integer # The index in `parts` of the one on show. None while the step is shown whole.
---@field parts sudoku.Part[] # The reasoning in order.
---@field placements sudoku.Candidate[]
---@field stage sudoku.HintStage
---@field summary string # What the step does, for a list: `Removes 7 from r4c2`. Empty for a nudge.
---@field technique? string # None when it points out a mistake or offers to reveal a cell.
---@field text string
---@field walks sudoku.Walk[] # The values of the move's `walk` that lead somewhere now.

---@alias sudoku.HintStage "nudge"|"explain"

---@class sudoku.HostOptions
---@field mode? "race"|"together"
---@field relay? string # Its `http(s)://` address. By default the setting's; with neither, the server starts one.

---@class sudoku.Hosted
---@field link? string # What the move `join` takes. Whoever has it can join.
---@field message string # Who can reach the room, or why there is none.
---@field ok boolean

---@class sudoku.House
---@field cells string[]
---@field kind "row"|"column"|"box"|"extra" # A jigsaw's regions are boxes. A diagonal or a window is "extra".
---@field name string

---@class sudoku.Import
---@field message string # What was added, or why nothing was.
---@field ok boolean

--- A way to set puzzles on a page, as the fields of `sudoku/export` that ask for it.
---@class sudoku.Layout
---@field id string
---@field largePrint boolean
---@field name string
---@field perPage integer

--- Names the colour of a set, or else that of the marks with this role which lie in no set.
---@class sudoku.LegendEntry
---@field cells string[] # The cells of the set.
---@field label string
---@field role sudoku.Role
---@field set? integer

---@class sudoku.Lesson
---@field board sudoku.Diagram # The worked example's position, with notes as in a drill.
---@field example? sudoku.Hint # The worked example.
---@field explanation string
---@field message? string
---@field name string
---@field next? string
---@field ok boolean
---@field previous? string # The techniques of the lessons on either side.
---@field progress string # As in the course.
---@field technique string

---@class sudoku.LessonEntry
---@field due integer # How many of its missed drills are due.
---@field level string # The name of its level, under which to group it: "Hard".
---@field name string
---@field state sudoku.LessonState
---@field technique string
---@field text string # How it stands, in words: "2 of 3 drills, 1 due".

---@class sudoku.LessonOptions
---@field technique? string # By default, the course's next.

---@alias sudoku.LessonState "new"|"started"|"learnt"

---@class sudoku.Link
---@field from sudoku.Candidate[]
---@field strong boolean
---@field to sudoku.Candidate[]

---@class sudoku.Mark
---@field cell string
---@field digit integer
---@field role sudoku.Role
---@field set? integer # The number, from 0, of the set whose colour it takes in place of its role's.

--- A move worth another look.
---@class sudoku.Moment
---@field costMs integer # How long the stall lasted, or how long the mistake stood.
---@field hint? sudoku.Hint # The step that was open then, to draw on that frame.
---@field index integer # An index, from 0, into `moves` and `frames`.
---@field text string

--- A move's name, and whichever other fields that move takes.
---@class sudoku.Move
---@field add? boolean # In a collection, the new puzzle goes after this one and replaces none.
---@field blanks? integer
---@field cell? string # With neither this nor `cells`, the cell at the position is meant.
---@field cells? string[]
---@field code? string # A challenge's, or that of a review's frame.
---@field corner? boolean
---@field daily? boolean
---@field difficulties? string[] # Several levels, of which the seed picks one.
---@field difficulty? string
---@field digit? integer
---@field id? integer # An unfinished game's, from `sudoku/stats`.
---@field index? integer # A place, from 0, in the state's `rules`.
---@field link? string # A room's, or for `open` the address of a puzzle on the web page.
---@field minimal? boolean
---@field mode? "race"|"together" # These two are as in `sudoku/host`.
---@field move sudoku.MoveName
---@field part? integer # Shows the part with this index, from 0, of the hint on show.
---@field pen? "digit"|"note"|"corner"
---@field rating? string # Such as `4.2` or `7.0-7.5`.
---@field relay? string
---@field rule? string # An id from the catalog's `rules`.
---@field seed? integer
---@field shown? integer # A hint's id. The move is refused unless that hint is still on show.
---@field size? string # As it is written after `size:`.
---@field stage? "nudge"|"explain"|"apply"|"fill"
---@field step? integer # An index, from 0, into `sudoku/steps`.
---@field symmetry? string
---@field technique? string
---@field text? string
---@field variants? string[] # Ids from the catalog's `variants`.
---@field walk? "next"|"back"|"into"|"out" # Shows another part of the hint on show.

---@alias sudoku.MoveName "type"|"backspace"|"strike"|"open"|"place"|"note"|"erase"|"commit"|"hint"|"dismiss"|"check"|"reveal"|"rewind"|"solve"|"reset"|"fillNotes"|"clearNotes"|"pause"|"resume"|"new"|"blank"|"zen"|"start"|"editClues"|"restore"|"challenge"|"playOn"|"convert"|"makeUnique"|"minimize"|"fillPattern"|"trueCandidates"|"addRule"|"removeRule"|"host"|"join"|"go"|"rematch"|"leave"|"undo"|"redo"

---@class sudoku.Named
---@field id string
---@field name string

---@class sudoku.Nothing

---@class sudoku.Pace
---@field id string
---@field name string
---@field seconds integer # For each cell.

--- One thought of at most 200 characters, and what to draw for it.
---@class sudoku.Part
---@field back? integer
---@field cells string[]
---@field depth integer # A nested chain follows the part that states its result, one level deeper.
---@field earlier integer[] # The indices of the parts that this one builds on, to be drawn faintly.
---@field eliminations sudoku.Candidate[]
---@field heading string # The step's name, and which part this is.
---@field houses string[]
---@field into? integer
---@field links sudoku.Link[]
---@field marks sudoku.Mark[]
---@field next? integer # The index of the part that each way leads to. Back from the first is the whole step.
---@field out? integer
---@field placements sudoku.Candidate[]
---@field text string

--- Which document, and which puzzle in it.
---@class sudoku.Place
---@field position? lsp.Position # Picks the puzzle: the nearest, if it lies in none.
---@field uri string

--- The name for new records, and for those that have none.
---@class sudoku.Player
---@field name string

---@class sudoku.Point
---@field x number
---@field y number

--- How the player has met each technique in recent games.
---@class sudoku.Profile
---@field games integer # How many games it rests on.
---@field message? string
---@field next? sudoku.Advice # The one to practise next.
---@field ok boolean
---@field summary string # That in a sentence.
---@field techniques sudoku.Skill[] # Those that were ever the way on, easiest first.

--- A puzzle's place in its document.
---@class sudoku.Puzzle
---@field count integer
---@field index integer # From 0.
---@field next? lsp.Position
---@field previous? lsp.Position
---@field range lsp.Range

---@class sudoku.RaceResult
---@field elapsedMs integer # From the end of the countdown.
---@field gaveUp boolean # The computer showed them the solution, so they have no place.
---@field hints integer
---@field mistakes integer

---@class sudoku.ReplayFrame
---@field cells sudoku.Cell[] # The cells that differ from the frame before, or for the first from `board`.
---@field code? string # What the move `playOn` takes. None if the grid is solved.

---@class sudoku.Result
---@field beaten? boolean # Whether it beat a challenge's time.
---@field elapsedMs integer
---@field help string # Those two in words: "no help", "2 hints, 1 mistake".
---@field hints integer
---@field message string
---@field mistakes integer
---@field rank? integer
---@field score? integer # Only if the game ranks, as with the rank.
---@field unaided boolean # The time is the player's own. Without this, the game wins no race.
---@field unranked? string # Why it does not rank.

---@class sudoku.Review
---@field advice? sudoku.Advice # What this game suggests practising.
---@field board sudoku.Diagram # The board as the game began.
---@field firstMistake? sudoku.Moment
---@field frames sudoku.ReplayFrame[] # One more than there are moves. Frame `i` is the board on which move `i` was made, and the last is the end.
---@field message? string # The reason for a refusal; or else what the review leaves out, if anything.
---@field moves sudoku.ReviewedMove[] # Each digit placed, in order.
---@field ok boolean
---@field stalls sudoku.Moment[] # The longest thoughts, longest first.
---@field summary string # How many digits got each verdict, in a sentence.
---@field title string # "Hard, solved in 12:31 on 2026-01-31"
---@field verdicts sudoku.VerdictTotal[] # The timeline's legend: every verdict, even if no move has it.

--- Which game: the one in a document, one from the history, or with neither the last one won.
---@class sudoku.ReviewOptions
---@field id? integer # A win's, from `sudoku/stats`.
---@field position? lsp.Position
---@field uri? string

---@class sudoku.ReviewedMove
---@field atMs integer # What the clock showed.
---@field cell string
---@field digit integer
---@field technique? string # For "logic", the hardest technique that it needed. For "helped", the hint's, if known.
---@field text string # All of it in a sentence.
---@field thoughtMs integer # The clock's time since the digit before.
---@field verdict sudoku.Verdict

---@alias sudoku.Role "pattern"|"fin"|"on"|"off"

---@class sudoku.Room
---@field connection sudoku.Connection
---@field countdown? integer # The seconds until then, while it runs.
---@field link string
---@field message string # What to do or to wait for, in a sentence.
---@field mode sudoku.RoomMode
---@field players sudoku.RoomPlayer[] # In a race, the leader first.
---@field started boolean # Digits may be entered. In a race, that is once the countdown has ended.
---@field summary string # How the room stands, for a status line.

---@alias sudoku.RoomMode "race"|"together"

---@class sudoku.RoomPlayer
---@field cells string[] # Their selection in a shared grid.
---@field colour integer # From 0 to 7, and the same for everyone.
---@field here boolean # Connected, as far as is known.
---@field left integer # How many of their cells are open.
---@field name string # Plain text on one line, chosen by that player.
---@field result? sudoku.RaceResult
---@field text string # How they stand: "31 left", "1st in 4:07, no help", "offline".
---@field you boolean

---@class sudoku.Rule
---@field cells string[] # In the order of a line.
---@field colour string # A name such as "grey", for which the theme picks a shade. "ink" is that of the grid's lines, and "paper" of its background.
---@field label string
---@field look "none"|"cage"|"line"|"edge"|"corner"|"cells"|"outside"|"shade" # How a board made of text shows its cells, label and colour.
---@field name string # As it is written after `rule:`.
---@field over sudoku.Figure[] # Drawn in order, over the grid's lines and beneath its digits.
---@field text string # What it asks, in a sentence.
---@field under sudoku.Figure[] # Drawn in order, beneath the grid's lines.

--- What the move `addRule` can write.
---@class sudoku.RuleKind
---@field id string
---@field meaning string
---@field prompt string # How to select for it and what to type, in a sentence or two.
---@field takesCells boolean # It is about selected cells, and not the whole grid.
---@field takesText boolean # It has a number, a word or digits, which the move takes as `text`.
---@field usage string # Its arguments, as they are written.

--- The cells that the player has selected, for the others in a shared grid to see.
---@class sudoku.Selection
---@field cells string[]
---@field uri string

---@class sudoku.Setting
---@field capped boolean # There are more solutions than that.
---@field clues integer
---@field rating? number # Only for a unique solution, and not while it is being worked out.
---@field solutions integer
---@field summary string # All of it in a line.
---@field symmetry? string

---@class sudoku.Skill
---@field asked integer
---@field erred integer # A wrong digit was placed instead.
---@field found integer
---@field leapt integer
---@field name string
---@field needed integer # How often it was the way on: the sum of the four that follow.
---@field technique string
---@field text string # Those in words: "found 3 of 5, leapt 1, asked 1".

--- All that a board or a status item needs.
---@class sudoku.State
---@field autosave boolean # It is a file from `sudoku/createFile`: save it after each change.
---@field beatMs? integer # A challenge's time to beat.
---@field cells sudoku.Cell[] # Row by row.
---@field complete boolean # The grid is full, and has no conflict.
---@field convertible boolean # It is another program's format: offer the move `convert`.
---@field difficulty? string
---@field elapsedMs integer
---@field empty boolean # There is no puzzle in the document: the status is "invalid", and there are no cells.
---@field firstOpen? string # The cell to select when the puzzle is opened.
---@field fullButWrong boolean
---@field hint? sudoku.Hint # It stays until a cell changes.
---@field houses sudoku.House[]
---@field label string # What kind of game it is, for a status line: "Normal", "Setting".
---@field left integer # How many cells are open.
---@field moves sudoku.MoveName[] # The moves that apply now.
---@field problem? string # Why the status is "invalid".
---@field progress number # From 0 to 1: the share of the puzzle's blanks that are filled.
---@field puzzle? sudoku.Puzzle
---@field remaining integer[] # For each digit from 1, how many are still to be placed.
---@field result? sudoku.Result # When the status is "solved".
---@field room? sudoku.Room # The live game that this document is in.
---@field rules sudoku.Rule[]
---@field running boolean # While this is true, tick the clock locally.
---@field searching boolean # The solution, or what a setter is told of the clues, is being worked out.
---@field setting? sudoku.Setting # When the status is "setting".
---@field size integer
---@field statements string[] # The rules in words, each kind once.
---@field status sudoku.Status
---@field summary string # How it stands, for a status line: "41 left", "Paused".
---@field timed boolean # It has a clock.
---@field title? string
---@field unranked? string # Why the game will not rank.
---@field version integer

---@class sudoku.Stats
---@field best sudoku.GameRecord[] # The top five of each difficulty, and of each variant.
---@field dailyStreak integer # The same for days on which that day's daily puzzle was won.
---@field gameCount integer
---@field games sudoku.GameRecord[] # One page of the wins, newest first.
---@field player? string
---@field streak integer # Days in a row, up to today or yesterday, with a ranked win.
---@field unfinished sudoku.Unfinished[] # One page, newest first.
---@field unfinishedCount integer

--- Which page of `games` and of `unfinished` to give.
---@class sudoku.StatsOptions
---@field limit? integer # 1,000 at most, and by default.
---@field offset? integer

---@alias sudoku.Status "invalid"|"setting"|"zen"|"ready"|"playing"|"paused"|"solved"

---@class sudoku.StepGroup
---@field name string
---@field steps integer[] # Indices into the list of steps.
---@field technique string

--- Every step open now. Asking counts as a hint.
---@class sudoku.Steps
---@field groups sudoku.StepGroup[] # The same steps, by technique.
---@field message? string
---@field ok boolean
---@field steps sudoku.Hint[] # Cheapest first.

---@class sudoku.Trace
---@field frames sudoku.Frame[]
---@field message? string
---@field ok boolean
---@field truncated boolean # It was too long, and skips to the solution.

---@class sudoku.TraceOptions
---@field fromPosition? boolean # The solver starts from the player's right entries instead of the givens.
---@field method? "logic"|"backtracking"|"dancing-links"
---@field race? boolean # Frames have no digit and no text, and the game still ranks.

---@class sudoku.Unfinished
---@field date string
---@field difficulty? string
---@field elapsedMs integer
---@field givens string
---@field id integer # What the move `restore` and `sudoku/discard` take.
---@field left integer
---@field title? string
---@field variant? string # Such as "6×6 cage, diagonal". None for a classic puzzle.

---@alias sudoku.Verdict "logic"|"leap"|"mistake"|"helped"

---@class sudoku.VerdictTotal
---@field count integer
---@field meaning string # What it means, in a sentence.
---@field name string # "Logic"
---@field thoughtMs integer
---@field verdict sudoku.Verdict

--- The clock runs only while the game is in sight. A document starts visible.
---@class sudoku.Visible
---@field position? lsp.Position # In a collection, picks the puzzle whose clock runs.
---@field uri string
---@field visible boolean

---@alias sudoku.Walk "next"|"back"|"into"|"out"
