--- Composes the whole picture of a board.
local Canvas = require("sudoku.board.canvas")
local cards = require("sudoku.board.cards")
local grid = require("sudoku.board.grid")
local layouts = require("sudoku.board.layout")
local pad = require("sudoku.board.pad")
local panel = require("sudoku.board.panel")
local scenes = require("sudoku.board.scene")
local walls = require("sudoku.board.walls")
local widgets = require("sudoku.board.widgets")

local M = {}

---@class sudoku.Screen
---@field canvas sudoku.Canvas
---@field cursor sudoku.ScreenPoint

--- Draws a card in the middle of `area`.
---@param canvas sudoku.Canvas
---@param area sudoku.Rect
---@param board sudoku.Board
---@param card sudoku.Card
---@return sudoku.Screen
local function draw_card(canvas, area, board, card)
  local focused, framed = cards.focused(board, card), card.name ~= "start"
  local lit = vim.tbl_map(function(line)
    return vim.tbl_map(function(button)
      return vim.tbl_extend("force", button, { on = button == focused })
    end, line)
  end, card.buttons)
  local airy = #card.text + 2 * #lit + (framed and 2 or 0) <= area.height
  local rows = widgets.stack({ card.text, widgets.keypad(lit, card.width, airy) })
  local top = math.max(framed and 1 or 0, area.row + math.floor((area.height - #rows) / 2))
  local left = math.max(framed and 3 or 0, area.column + math.floor((area.width - card.width) / 2))
  if framed then
    local rect = { row = top - 1, column = left - 3, width = card.width + 6, height = #rows + 2 }
    canvas:box(rect, "SudokuAccent")
  end
  local cursor = { row = top, column = left }
  for index, pieces in ipairs(rows) do
    local row = top + index - 1
    local indent = index <= #card.text and math.floor((card.width - Canvas.width_of(pieces)) / 2)
      or 0
    canvas:write(row, left + indent, pieces)
    for column = left + card.width, left, -1 do
      local lit_here = canvas:at(row, column).background == "SudokuButtonOn"
      cursor = lit_here and { row = row, column = column } or cursor
    end
  end
  return { canvas = canvas, cursor = cursor }
end

---@param board sudoku.Board
---@param state sudoku.State
---@param width integer
---@param height integer
---@return sudoku.Screen
function M.compose(board, state, width, height)
  local canvas = Canvas.new(height)
  local card = cards.current(board)
  if card and card.name == "start" then
    return draw_card(canvas, { row = 0, column = 0, width = width, height = height }, board, card)
  end

  local layout = layouts.fit(width, height, state)
  local selected = board.game.cells[board.cursor]
  local scene = scenes.of_board(board, state)
  panel.header(canvas, layout, scene)
  if card and (card.name == "paused" or card.name == "lobby") then
    walls.draw(canvas, layout, vim.tbl_extend("force", state, { rules = {} }))
  else
    grid.draw(canvas, layout, scene)
  end
  canvas:write_rows(layout.panel, panel.rows(layout, scene))
  if card then
    return draw_card(canvas, layout.grid, board, card)
  elseif board.popup and selected then
    pad.popup(canvas, layout, scene)
  end
  local rect = layout:rect(selected or { row = 0, column = 0 })
  return { canvas = canvas, cursor = layouts.middle(rect) }
end

return M
