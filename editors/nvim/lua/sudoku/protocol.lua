---@meta
--- The server's answers, as docs/protocol.md defines them. JSON's null is nil here, and positions
--- count bytes, because the plugin offers UTF-8 alone.

---@class sudoku.State
---@field status "invalid"|"setting"|"zen"|"ready"|"playing"|"paused"|"solved"
---@field empty boolean
---@field problem? string
---@field convertible boolean
---@field autosave boolean
---@field size integer
---@field houses { name: string, kind: "row"|"column"|"box", cells: string[] }[]
---@field cells sudoku.Cell[]
---@field puzzle? sudoku.Place
---@field title? string
---@field difficulty? string
---@field elapsedMs integer
---@field running boolean
---@field left integer
---@field moves? string[]
---@field progress number
---@field remaining integer[]
---@field fullButWrong boolean
---@field beatMs? integer
---@field hint? sudoku.Hint
---@field result? sudoku.Result
---@field setting? { summary: string }

---@class sudoku.Place
---@field index integer
---@field count integer
---@field range lsp.Range
---@field previous? lsp.Position
---@field next? lsp.Position

---@class sudoku.Cell
---@field name string
---@field row integer
---@field column integer
---@field range? lsp.Range
---@field area? lsp.Range
---@field value? integer
---@field notes integer[]
---@field corner integer[]
---@field candidates integer[]
---@field flags string[]

---@class sudoku.Candidate
---@field cell string
---@field digit integer

---@class sudoku.Link
---@field from sudoku.Candidate[]
---@field to sudoku.Candidate[]
---@field strong boolean

---@class sudoku.Hint
---@field stage "nudge"|"explain"
---@field technique? string
---@field name string
---@field text string
---@field houses string[]
---@field cells string[]
---@field marks { cell: string, digit: integer, role: "pattern"|"fin"|"on"|"off" }[]
---@field links sudoku.Link[]
---@field placements sudoku.Candidate[]
---@field eliminations sudoku.Candidate[]
---@field candidates table<string, integer[]>

---@class sudoku.Result
---@field elapsedMs integer
---@field hints integer
---@field mistakes integer
---@field score? integer
---@field rank? integer
---@field unranked? string
---@field message string

--- The answer to a move, or to `sudoku/steps`, `sudoku/trace` or `sudoku/export`.
---@class sudoku.Answer
---@field ok boolean
---@field message? string
---@field version? integer
---@field edit? lsp.WorkspaceEdit
---@field next? string
---@field replaced? boolean
---@field position? lsp.Position
---@field steps? sudoku.Hint[]
---@field frames? sudoku.Frame[]
---@field truncated? boolean
---@field text? string
---@field base64? string
---@field extension? string

---@class sudoku.Frame
---@field cell? string
---@field filled boolean
---@field digit? integer
---@field text? string

---@class sudoku.Finished
---@field uri string
---@field solved boolean
---@field message string
---@field askName boolean

---@class sudoku.Entry
---@field id string
---@field name string
---@field binary? boolean
---@field paged? boolean

---@alias sudoku.Catalog table<"difficulties"|"symmetries"|"techniques"|"formats", sudoku.Entry[]>

---@class sudoku.Record
---@field player? string
---@field difficulty? string
---@field elapsedMs integer
---@field score? integer
---@field hints integer
---@field mistakes integer
---@field date string

---@class sudoku.Unfinished
---@field id string|integer
---@field title? string
---@field difficulty? string
---@field elapsedMs integer
---@field left integer
---@field date string

---@class sudoku.Stats
---@field player? string
---@field streak integer
---@field best sudoku.Record[]
---@field games sudoku.Record[]
---@field unfinished sudoku.Unfinished[]
