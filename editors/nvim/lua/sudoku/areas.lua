--- The areas of a grid, for either view: its boxes or regions, its cages, and the tints of its rules.
local format = require("sudoku.format")
local highlights = require("sudoku.highlights")
local look = require("sudoku.look")

local M = {}

---@alias sudoku.Grid sudoku.Diagram|sudoku.State

--- Which of `lists` each cell is in.
---@param lists { cells: string[] }[]
---@return table<string, integer>
local function owners(lists)
  local found = {}
  for index, list in ipairs(lists) do
    for _, name in ipairs(list.cells) do
      found[name] = index
    end
  end
  return found
end

---@param grid sudoku.Grid
---@param kind string
---@return sudoku.House[]
local function houses(grid, kind)
  return vim.tbl_filter(function(house)
    return house.kind == kind
  end, grid.houses)
end

---@param grid sudoku.Grid
---@param style string
---@return sudoku.Rule[]
function M.rules(grid, style)
  return vim.tbl_filter(function(rule)
    return rule.look == style
  end, grid.rules)
end

---@param grid sudoku.Grid
---@return boolean
local function is_jigsaw(grid)
  return vim.iter(grid.rules):any(function(rule)
    return rule.name == "regions"
  end)
end

--- The number of each cell's box or region.
---@param grid sudoku.Grid
---@return table<string, integer>
function M.regions(grid)
  return owners(houses(grid, "box"))
end

--- The number of each cell's cage.
---@param grid sudoku.Grid
---@return table<string, integer>
function M.cages(grid)
  return owners(M.rules(grid, "cage"))
end

--- The rows of a box, if the lines between them can be left out: nothing is drawn on those.
---@param grid sudoku.Grid
---@return integer?
function M.band(grid)
  local box = houses(grid, "box")[1]
  local is_bare = not is_jigsaw(grid)
    and vim.iter(grid.rules):all(function(rule)
      return rule.look == "none" or rule.look == "shade" or rule.look == "outside"
    end)
  if is_bare then
    return box and look.by_name(grid.cells)[box.cells[#box.cells]].row + 1 or grid.size
  end
end

--- A tint for each of `lists`, other than those of the lists that it touches.
---@param grid sudoku.Grid
---@param lists { cells: string[] }[]
---@return table<string, string>
local function patchwork(grid, lists)
  local cells, tints = look.by_name(grid.cells), {}
  for _, list in ipairs(lists) do
    local near = {}
    for _, name in ipairs(list.cells) do
      for _, step in ipairs({ { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } }) do
        near[tints[look.neighbour(grid, cells[name], step[1], step[2]).name] or ""] = true
      end
    end
    local index = 1
    while near["SudokuArea" .. index] and index < #highlights.SETS do
      index = index + 1
    end
    for _, name in ipairs(list.cells) do
      tints[name] = "SudokuArea" .. index
    end
  end
  return tints
end

---@param grid sudoku.Grid
---@return table<string, string>
function M.cage_tints(grid)
  return patchwork(grid, M.rules(grid, "cage"))
end

---@param rule sudoku.Rule
---@param suffix string
---@return string
function M.group(rule, suffix)
  local colour = highlights.RULES[rule.colour] and rule.colour or "grey"
  return "SudokuRule" .. format.heading(colour) .. suffix
end

--- Each cell's background: that of its line, else its shading, else its cage.
---@param grid sudoku.Grid
---@param for_text? boolean the text has no walls, so regions are tinted too
---@return table<string, string>
function M.tints(grid, for_text)
  local tints = patchwork(grid, for_text and is_jigsaw(grid) and houses(grid, "box") or {})
  tints = vim.tbl_extend("force", tints, M.cage_tints(grid))
  for _, style in ipairs({ "shade", "cells", "line" }) do
    for _, rule in ipairs(M.rules(grid, style)) do
      for _, name in ipairs(rule.cells) do
        tints[name] = M.group(rule, "Cell")
      end
    end
  end
  return tints
end

return M
