--- The board's mouse.
local cards = require("sudoku.board.cards")
local config = require("sudoku.config")
local look = require("sudoku.look")
local pointer = require("sudoku.board.pointer")

local M = {}

---@param board sudoku.Board
---@param target sudoku.Target
local function click(board, target)
  local cell, settings = board.game.cells[target.cell], config.get()
  if target.run then
    return target.run()
  elseif not cell or board.watch or cards.current(board) then
    board.popup = false
    return board:draw()
  end
  -- Tiles fill their cells, so in colour the first click only selects.
  local acts = not settings.colours or board.cursor == cell.name
  local candidate = acts and (settings.candidates or settings.colours) and target.digit
  board.sticky = false
  board:select(cell.name)
  local open = not look.has(cell, "given")
  if board.marker then
    board:paint({ cell.name }, target.digit)
  elseif candidate and board.game.pen == "note" then
    board:play({ move = "strike", digit = candidate })
  elseif candidate then
    board:digit(candidate)
  elseif acts and settings.colours and cell.value and open then
    board:erase()
  elseif settings.popup and open then
    board.popup = true
    board:draw()
  end
end

---@param board sudoku.Board
---@param target sudoku.Target
local function extend(board, target)
  if target.cell and board:is_live() then
    board.trail = {}
    board:select(target.cell, true)
  end
end

--- A fast drag reports only some of the cells that it crosses.
---@param board sudoku.Board
---@param target sudoku.Target
local function drag(board, target)
  local state = board.game.state --[[@as sudoku.State]]
  local from, to = board.game.cells[board.cursor], board.game.cells[target.cell]
  if not from or not to then
    return
  end
  local steps = math.max(math.abs(to.row - from.row), math.abs(to.column - from.column))
  for step = 1, steps do
    local row = math.floor(from.row + (to.row - from.row) * step / steps + 0.5)
    local column = math.floor(from.column + (to.column - from.column) * step / steps + 0.5)
    extend(board, { cell = state.cells[row * state.size + column + 1].name })
  end
end

---@param board sudoku.Board
function M.map(board)
  local gestures = { click = click, drag = drag, extend = extend }
  pointer.map(board, function(gesture, target)
    if board.game:sync() then
      gestures[gesture](board, target)
    end
  end)
end

return M
