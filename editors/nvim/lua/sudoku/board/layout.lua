--- Where the parts of the board go in a window of a given size.
---
--- A tall window gives each cell three lines, so that every note has its own place. A short one,
--- down to an 80×24 terminal, gives it one. A smaller one narrows the cells, then leaves out the lines
--- within a box; in a narrow one the panel goes below the grid.
local areas = require("sudoku.areas")
local look = require("sudoku.look")
local pencil = require("sudoku.board.pencil")

local M = {}

local GAP = 1

--- The lines that a panel below the grid needs, to show a hint.
local PANEL_HEIGHT = 8

--- The lines that a panel beside a short grid may take.
local PANEL_MOST = 20

--- The panel's widths, at which two buttons and three keys both fill a line exactly.
local PANEL_WIDTHS = { 23, 29, 35 }

--- Room for a clue outside the grid, such as `23↘`.
local CLUE_WIDTH = 3

---@class sudoku.BoardLayout
---@field tall boolean
---@field band? integer the rows between two lines, if not every row has one
---@field number_gap integer the columns between a row's number and the frame's inside
---@field cell { width: integer, height: integer }
---@field header sudoku.Rect
---@field grid sudoku.Rect
---@field panel sudoku.Rect
local Layout = {}
Layout.__index = Layout

--- The room that the clues outside the grid, and row numbers of two digits, need on each side.
---@param diagram sudoku.Grid
---@return { top: integer, bottom: integer, left: integer, right: integer }
local function margins(diagram)
  local room = { top = 0, bottom = 0, left = diagram.size > 9 and 1 or 0, right = 0 }
  local cells = look.by_name(diagram.cells)
  for _, rule in ipairs(areas.rules(diagram, "outside")) do
    local first, second = cells[rule.cells[1]], cells[rule.cells[2]]
    local row, column = 2 * first.row - second.row, 2 * first.column - second.column
    if row < 0 or row >= diagram.size then
      room[row < 0 and "top" or "bottom"] = 1
    else
      room[column < 0 and "left" or "right"] = CLUE_WIDTH
    end
  end
  return room
end

--- The largest cells that leave room for the panel.
---@param width integer
---@param height integer
---@param size integer
---@param for_notes? boolean
---@return { width: integer, height: integer } cell
---@return boolean is_short whether a line between every two rows is too much
local function fit_cell(width, height, size, for_notes)
  local function span(length)
    return size * (length + 1) + 1
  end
  local function has_room_beside(across)
    return width >= span(across) + GAP + PANEL_WIDTHS[1]
  end
  local function fits(across, down)
    return width >= span(across)
      and height > span(down) + (has_room_beside(across) and 0 or PANEL_HEIGHT)
  end
  local block = pencil.block(size)
  local least, lines = math.max(5, block.width), math.max(3, block.height)
  if fits(least, lines) then
    return { width = has_room_beside(7) and 7 or least, height = lines }, false
  end
  local widths = size > 12 and { 5, 3, 2 } or { 5, 3 }
  local across = for_notes and width >= span(7) and 7
    or vim.iter(widths):find(has_room_beside)
    or vim.iter(widths):find(function(each)
      return width >= span(each)
    end)
    or widths[#widths]
  return { width = across, height = 1 }, not fits(across, 1)
end

---@param width integer
---@param height integer
---@param diagram sudoku.Grid
---@param for_notes? boolean every open cell is full of notes, so wide cells come before all else
---@return sudoku.BoardLayout
function M.fit(width, height, diagram, for_notes)
  local size, margin = diagram.size, margins(diagram)
  local sides, ends = margin.left + margin.right, margin.top + margin.bottom
  local cell, is_short = fit_cell(width - sides, height - ends, size, for_notes)
  local band = is_short and areas.band(diagram) or nil
  local grid = {
    width = size * (cell.width + 1) + 1,
    height = size * cell.height + size / (band or 1) + 1,
  }
  local outer = { width = grid.width + sides, height = grid.height + ends }

  local spare = width - outer.width - GAP
  local beside = spare >= PANEL_WIDTHS[1]
  local panel = { width = PANEL_WIDTHS[1] }
  for _, each in ipairs(PANEL_WIDTHS) do
    panel.width = each <= (beside and spare or width) and each or panel.width
  end
  panel.width = for_notes and not beside and grid.width or panel.width
  local whole = outer.width + (beside and GAP + panel.width or 0)
  local left = math.max(0, math.floor((width - whole) / 2))
  local most = math.max(outer.height + 1, PANEL_MOST)
  local top = beside and math.max(0, math.floor((height - most - 1) / 2)) or 0

  outer.row = top + (beside and height > outer.height + 1 and 2 or 1)
  grid.row, grid.column = outer.row + margin.top, left + margin.left
  panel.row = beside and outer.row or outer.row + outer.height
  panel.height = math.max(3, math.min(most, height - panel.row))
  panel.column = beside and left + outer.width + GAP or left
  return setmetatable({
    tall = cell.height > 1,
    band = band,
    number_gap = left > 0 and margin.left < CLUE_WIDTH and 1 or 0,
    cell = cell,
    header = { row = top, column = left, width = whole, height = 1 },
    grid = grid,
    panel = panel,
  }, Layout)
end

--- The inside of a cell.
---@param cell { row: integer, column: integer }
---@return sudoku.Rect
function Layout:rect(cell)
  local lines_above = math.floor(cell.row / (self.band or 1))
  return {
    row = self.grid.row + 1 + cell.row * self.cell.height + lines_above,
    column = self.grid.column + 1 + cell.column * (self.cell.width + 1),
    width = self.cell.width,
    height = self.cell.height,
  }
end

---@param rect sudoku.Rect
---@return sudoku.ScreenPoint
function M.middle(rect)
  return {
    row = rect.row + math.floor(rect.height / 2),
    column = rect.column + math.floor(rect.width / 2),
  }
end

return M
