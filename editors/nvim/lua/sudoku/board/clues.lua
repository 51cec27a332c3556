--- Draws a variant's clues on the lines between the cells, where they take no room from the notes.
local areas = require("sudoku.areas")
local look = require("sudoku.look")

local M = {}

--- What joins two cells of a line, by the rows and columns from one to the next, each plus 2.
local JOINS = { { "╲", "║", "╱" }, { "═", "", "═" }, { "╱", "║", "╲" } }
local ARROWS = { { "↖", "↑", "↗" }, { "←", "", "→" }, { "↙", "↓", "↘" } }

---@class sudoku.Clues
---@field canvas sudoku.Canvas
---@field layout sudoku.BoardLayout
---@field used table<string, integer> the columns taken on the line above each cell
local Clues = {}
Clues.__index = Clues

--- The place on a cell's walls that lies so many rows and columns from its middle.
---@param cell sudoku.Cell
---@param down integer
---@param right integer
---@return integer row
---@return integer column
function Clues:towards(cell, down, right)
  local rect = self.layout:rect(cell)
  local function along(start, length, step)
    return step < 0 and start - 1 or start + (step > 0 and length or math.floor(length / 2))
  end
  return along(rect.row, rect.height, down), along(rect.column, rect.width, right)
end

--- Centres `text` on that place.
---@param cell sudoku.Cell
---@param down integer
---@param right integer
---@param piece sudoku.Piece
function Clues:on_wall(cell, down, right, piece)
  local row, column = self:towards(cell, down, right)
  self.canvas:write(row, column - math.floor((vim.fn.strwidth(piece[1]) - 1) / 2), { piece })
end

--- Adds `text` to what stands at the left of the line above a cell.
---@param cell sudoku.Cell
---@param text string
function Clues:label(cell, text)
  local rect, used = self.layout:rect(cell), self.used[cell.name] or 0
  self.canvas:write(rect.row - 1, rect.column + used, { { text, "SudokuClue" } })
  self.used[cell.name] = used + vim.fn.strwidth(text)
end

---@param from sudoku.Cell
---@param to sudoku.Cell
---@return integer down
---@return integer right
local function step(from, to)
  return to.row - from.row, to.column - from.column
end

--- A line with a start, such as a bulb, points away from it.
---@param rule sudoku.Rule
---@param cells sudoku.Cell[]
function Clues:line(rule, cells)
  local joins = rule.label ~= "" and not tonumber(rule.label) and ARROWS or JOINS
  for index = 2, #cells do
    local down, right = step(cells[index - 1], cells[index])
    local join = (joins[down + 2] or {})[right + 2]
    if join then
      local piece = { join, areas.group(rule, ""), background = areas.group(rule, "Cell") }
      self:on_wall(cells[index - 1], down, right, piece)
    end
  end
end

---@param rule sudoku.Rule
---@param cells sudoku.Cell[]
function Clues:outside(rule, cells)
  local down, right = step(cells[1], cells[2])
  local row, column = self:towards(cells[1], -down, -right)
  local text = rule.label .. (down ~= 0 and right ~= 0 and ARROWS[down + 2][right + 2] or "")
  local grid, width = self.layout.grid, vim.fn.strwidth(text)
  if row == grid.row or row == grid.row + grid.height - 1 then
    row, column = row - down, math.max(0, column - math.floor(width / 2))
  else
    column = right > 0 and column - width or column + 1
  end
  self.canvas:write(row, column, { { text, "SudokuClue" } })
end

---@param rule sudoku.Rule
---@param cells sudoku.Cell[]
function Clues:mark(rule, cells)
  local piece = { rule.label, "SudokuClue" }
  if rule.look == "cage" or rule.look == "corner" then
    table.sort(cells, function(a, b)
      return a.row < b.row or a.row == b.row and a.column < b.column
    end)
  end
  if rule.look == "edge" then
    local down, right = step(cells[1], cells[2])
    self:on_wall(cells[1], down, right, piece)
  elseif rule.look == "corner" then
    self:on_wall(cells[1], 1, 1, piece)
  elseif rule.look == "outside" then
    self:outside(rule, cells)
  elseif rule.look == "cage" or rule.look == "line" then
    self:label(cells[1], rule.label)
  elseif rule.look == "cells" then
    for _, cell in ipairs(cells) do
      self:label(cell, rule.label)
    end
  end
end

---@param canvas sudoku.Canvas
---@param layout sudoku.BoardLayout
---@param diagram sudoku.Grid
---@return table<string, integer> used the columns taken on the line above each cell
function M.draw(canvas, layout, diagram)
  local clues = setmetatable({ canvas = canvas, layout = layout, used = {} }, Clues)
  local named = look.by_name(diagram.cells)
  local function cells_of(rule)
    return vim.tbl_map(function(name)
      return named[name]
    end, rule.cells)
  end
  for _, rule in ipairs(areas.rules(diagram, "line")) do
    clues:line(rule, cells_of(rule))
  end
  for _, rule in ipairs(diagram.rules) do
    clues:mark(rule, cells_of(rule))
  end
  return clues.used
end

return M
