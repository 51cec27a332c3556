--- Racing the solver: it fills a small board at a steady pace, and never shows a digit.
local float = require("sudoku.float")
local look = require("sudoku.look")
local play = require("sudoku.play")
local widgets = require("sudoku.board.widgets")

local M = {}

--- The seconds that the solver may take over each cell.
M.PACES = { "20", "10", "5", "2", "1" }

local BLOCKS = { [0] = " ", "▀", "▄", "█" }

---@class sudoku.Race
---@field package board sudoku.Board
---@field package order string[] the cells as the solver fills them
---@field package done integer
---@field package timer uv.uv_timer_t
local Race = {}
Race.__index = Race

---@param board sudoku.Board
---@param pace? string asked for if nil
function M.start(board, pace)
  if not pace then
    return float.pick_word("The solver's pace", M.PACES, "A cell every %s s", function(word)
      M.start(board, word)
    end)
  end
  play.ask(
    board.game,
    "sudoku/trace",
    { method = "logic", race = true },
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
      local interval = assert(tonumber(pace)) * 1000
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
  elseif state.result and not state.result.unranked then
    return "You beat the solver!"
  end
end

--- The side board, two of its rows to a line, with the score beside it.
---@param state sudoku.State
---@return sudoku.Row[]
function Race:rows(state)
  local reached = vim.list_slice(self.order, 1, self.done)
  local function filled(row, column)
    local cell = state.cells[row * state.size + column + 1]
    return cell and (look.has(cell, "given") or vim.list_contains(reached, cell.name)) and 1 or 0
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
