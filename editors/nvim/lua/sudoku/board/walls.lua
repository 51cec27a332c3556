--- Draws the lines between the cells: heavy around a box or region, and left out within a cage.
local areas = require("sudoku.areas")

local M = {}

local NONE, LIGHT, HEAVY = 0, 1, 2

--- A crossing, by the weights of its arms: up picks the line, right the string, and down and left
--- the character.
local CROSSINGS = {
  { " ╴╸╷┐┑╻┒┓", "╶─╾┌┬┭┎┰┱", "╺╼━┍┮┯┏┲┳" },
  { "╵┘┙│┤┥╽┧┪", "└┴┵├┼┽┟╁╅", "┕┶┷┝┾┿┢╆╈" },
  { "╹┚┛╿┦┩┃┨┫", "┖┸┹┞╀╃┠╂╉", "┗┺┻┡╄╇┣╊╋" },
}

---@class sudoku.Wall
---@field weight integer
---@field group? string
---@field open? boolean it lies within a cage

local NO_WALL = { weight = NONE }

--- From the least telling to the most: a crossing takes the last that one of its arms has.
local GROUPS = { "SudokuLine", "SudokuFrame", "SudokuCage" }

---@param group string
---@return boolean
function M.is_line(group)
  return vim.list_contains(GROUPS, group)
end

--- Gives a function for the wall above a place (`down` is 1) or to its left. It may be off the grid.
---@param diagram sudoku.Grid
---@return fun(row: integer, column: integer, down: 0|1): sudoku.Wall
local function surveyor(diagram)
  local size, regions, cages = diagram.size, areas.regions(diagram), areas.cages(diagram)
  local function name(row, column)
    local is_inside = math.min(row, column) >= 0 and math.max(row, column) < size
    return is_inside and diagram.cells[row * size + column + 1].name or nil
  end
  return function(row, column, down)
    local here, before = name(row, column), name(row - down, column - 1 + down)
    if not here and not before then
      return NO_WALL
    end
    local is_heavy = not here or not before or regions[here] ~= regions[before]
    local open = cages[here] ~= nil and cages[here] == cages[before]
    local is_cage = not open and (cages[here] or cages[before]) and not is_heavy
    return {
      weight = is_heavy and HEAVY or open and NONE or LIGHT,
      group = is_cage and "SudokuCage" or is_heavy and "SudokuFrame" or "SudokuLine",
      open = open,
    }
  end
end

---@param arms sudoku.Wall[] up, right, down and left
---@return sudoku.Piece
local function crossing(arms)
  local up, right, down, left = arms[1].weight, arms[2].weight, arms[3].weight, arms[4].weight
  local piece = { vim.fn.strcharpart(CROSSINGS[up + 1][right + 1], down * 3 + left, 1) }
  for _, group in ipairs(GROUPS) do
    for _, arm in ipairs(arms) do
      piece[2] = arm.group == group and group or piece[2]
    end
  end
  return piece
end

--- A heavy wall that a cage crosses is dashed.
---@param wall sudoku.Wall
---@param strokes string[] light, heavy and dashed
---@return string
local function stroke(wall, strokes)
  return wall.weight == NONE and " " or strokes[wall.open and 3 or wall.weight]
end

---@param canvas sudoku.Canvas
---@param layout sudoku.BoardLayout
---@param diagram sudoku.Grid
function M.draw(canvas, layout, diagram)
  local size, wall, tints = diagram.size, surveyor(diagram), areas.cage_tints(diagram)
  for row = 0, size do
    for column = 0, size do
      local rect = layout:rect({ row = row, column = column })
      local above, beside = wall(row, column, 1), wall(row, column, 0)
      local tint = (above.open or beside.open)
          and tints[diagram.cells[row * size + column + 1].name]
        or nil
      if row % (layout.band or 1) == 0 then
        local arms = { wall(row - 1, column, 0), above, beside, wall(row, column - 1, 1) }
        local corner = crossing(arms)
        corner.background = vim.iter(arms):all(function(arm)
          return arm.open
        end) and tint or nil
        local across = stroke(above, { "─", "━", "╍" }):rep(column < size and rect.width or 0)
        local line = { across, above.group, background = above.open and tint or nil }
        canvas:write(rect.row - 1, rect.column - 1, { corner, line })
      end
      local upright = stroke(beside, { "│", "┃", "╏" })
      for line = rect.row, rect.row + (row < size and rect.height or 0) - 1 do
        local piece = { upright, beside.group, background = beside.open and tint or nil }
        canvas:write(line, rect.column - 1, { piece })
      end
    end
  end
end

return M
