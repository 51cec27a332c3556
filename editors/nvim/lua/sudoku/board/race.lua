--- Racing the solver: it fills a small board at a steady pace, and never shows a digit.
local float = require("sudoku.float")
local play = require("sudoku.play")
local server = require("sudoku.server")
local widgets = require("sudoku.board.widgets")

local M = {}

local BLOCKS = { [0] = " ", "▀", "▄", "█" }

---@class sudoku.Race
---@field package board sudoku.Board
---@field package order string[] the cells as the solver fills them
---@field package done integer
---@field package timer uv.uv_timer_t
local Race = {}
Race.__index = Race

---@return string[]
function M.paces()
  return vim.tbl_map(function(pace)
    return pace.id
  end, server.list("paces"))
end

---@param board sudoku.Board
local function pick_pace(board)
  local choices = {}
  for _, pace in ipairs(server.list("paces")) do
    local is_default = pace.id == server.catalog().defaultPace
    table.insert(choices, is_default and 1 or #choices + 1, {
      label = pace.name,
      detail = ("a cell every %s s"):format(pace.seconds),
      run = function()
        M.start(board, pace.id)
      end,
    })
  end
  float.pick("The solver's pace", choices)
end

---@param board sudoku.Board
---@param pace? string one of the server's, or the seconds for each cell; asked for if nil
function M.start(board, pace)
  if not pace then
    return pick_pace(board)
  end
  local named = vim.iter(server.list("paces")):find(function(entry)
    return entry.id == pace
  end)
  local seconds = named and named.seconds or tonumber(pace:match("^[1-9]%d?%d?$"))
  if not seconds then
    local message = ":Sudoku race takes a number of seconds, or one of: "
    return vim.notify(message .. table.concat(M.paces(), ", "), vim.log.levels.ERROR)
  end
  play.ask(
    board.game,
    "sudoku/trace",
    { method = "logic", race = true, fromPosition = true },
    "Lining up",
    function(answer)
      if board.race then
        board.race:stop()
      end
      local order = {}
      for _, frame in ipairs(answer.frames) do
        order[#order + 1] = frame.filled and frame.cell or nil
      end
      local race = { board = board, order = order, done = 0, timer = assert(vim.uv.new_timer()) }
      board.race = setmetatable(race, Race)
      local interval = math.floor(seconds * 1000)
      local tick = vim.schedule_wrap(function()
        race:advance()
      end)
      race.timer:start(interval, interval, tick)
      board:draw()
    end
  )
end

function Race:stop()
  self.timer:close()
  self.board.race = nil
end

--- The solver rests whenever the player's clock would.
function Race:advance()
  local game = self.board.game
  if self.board.race ~= self then
    return
  elseif self.done == #self.order or game.state.result then
    self.timer:stop()
  elseif game.visible and game.state.status ~= "paused" then
    self.done = self.done + 1
    self.board:draw()
  end
end

--- Who won, once someone has.
---@param state sudoku.State
---@return string?
function Race:verdict(state)
  if self.done == #self.order then
    return "The solver got there first."
  elseif state.result then
    return state.result.unaided and "You beat the solver!" or "With that help, it wins no race."
  end
end

--- The side board, two of its rows to a line, with the score beside it.
---@param state sudoku.State
---@return sudoku.Row[]
function Race:rows(state)
  local ahead = vim.list_slice(self.order, self.done + 1)
  local function filled(row, column)
    local cell = state.cells[row * state.size + column + 1]
    return cell and not vim.list_contains(ahead, cell.name) and 1 or 0
  end
  local function give_up()
    self:stop()
    self.board:draw()
  end
  local beside = {
    { { "Cells to go", "SudokuAccent" } },
    { { ("Solver: %d"):format(#self.order - self.done) } },
    { { ("You: %d"):format(state.left) } },
    { { self.done == #self.order and "Solver wins" or "", "SudokuCorner" } },
    widgets.buttons({ { label = "End race", run = give_up } }, 11),
  }
  local rows = {}
  for line = 1, math.ceil(state.size / 2) do
    local text = ""
    for column = 0, state.size - 1 do
      text = text .. BLOCKS[filled(line * 2 - 2, column) + 2 * filled(line * 2 - 1, column)]
    end
    local pieces = { { text, "SudokuEntry", background = "SudokuButton" }, { " " } }
    rows[line] = vim.list_extend(pieces, beside[line] or {})
  end
  return rows
end

return M
