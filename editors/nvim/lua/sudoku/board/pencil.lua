--- The small digits of an open cell: notes, automatic candidates and a hint's marks.
local format = require("sudoku.format")
local look = require("sudoku.look")

local M = {}

local MINI_TILE = "■"
local SUBSCRIPTS = vim.fn.split("₁₂₃₄₅₆₇₈₉abcdefg", [[\zs]])
local SUPERSCRIPTS = vim.fn.split("¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉᶠᵍ", [[\zs]])

---@class sudoku.Pencil: sudoku.Piece
---@field digit integer
---@field marked boolean

--- A number in small figures.
---@param number integer
---@return string
function M.small(number)
  return (
    tostring(number):gsub("%d", function(figure)
      return SUBSCRIPTS[tonumber(figure)] or "₀"
    end)
  )
end

--- A cell's small digits, in order.
---@param scene sudoku.Scene
---@param cell sudoku.Cell
---@return sudoku.Pencil[]
function M.digits(scene, cell)
  local settings, marks = scene.settings, scene.marks[cell.name] or {}
  local seen = scene.hint and scene.hint.candidates[cell.name]
  local automatic = (settings.candidates or settings.colours) and cell.candidates or {}
  local shown = seen or (#cell.notes > 0 and cell.notes) or automatic
  local pencils = {}
  for digit = 1, scene.diagram.size do
    local marker = scene.painted[cell.name .. digit]
    local mark = marks[digit] or marker and "SudokuMarkerDigit" .. marker
    if mark or vim.list_contains(shown, digit) then
      local noted = vim.list_contains(cell.notes, digit)
      local text, group = format.digit(digit), mark or noted and "SudokuNote" or "SudokuCandidate"
      if settings.colours and settings.overlay and not mark then
        group = "SudokuTile" .. digit
      elseif settings.colours and not mark then
        text, group = MINI_TILE, "SudokuMiniTile" .. digit
      elseif digit == scene.digit and not mark then
        group = "SudokuSameNote"
      end
      local target = { cell = cell.name, digit = digit }
      table.insert(pencils, { text, group, target = target, digit = digit, marked = mark ~= nil })
    end
  end
  return pencils
end

--- Where a digit goes in the square that keeps each note in its place: line and column from 0.
---@param digit integer
---@param size integer
---@return integer
---@return integer
function M.place(digit, size)
  local side = math.ceil(math.sqrt(size))
  return math.floor((digit - 1) / side), (digit - 1) % side * 2
end

--- The room that all of a cell's notes need, each in its place.
---@param size integer
---@return { width: integer, height: integer }
function M.block(size)
  local side = math.ceil(math.sqrt(size))
  return { width = side * 2 - 1, height = math.ceil(size / side) }
end

--- A cell's small digits on one line of `width` columns. If they do not all fit, the marked ones
--- are kept and an ellipsis stands for the rest.
---@param pencils sudoku.Pencil[]
---@param width integer
---@return sudoku.Pencil[]
function M.squeeze(pencils, width)
  local overflows = #pencils > width
  for index = #pencils, 1, -1 do
    if overflows and #pencils >= width and not pencils[index].marked then
      table.remove(pencils, index)
    end
  end
  pencils = vim.list_slice(pencils, 1, width)
  for _, pencil in ipairs(pencils) do
    pencil[1] = (pencil.marked or pencil[1] == MINI_TILE) and pencil[1] or SUBSCRIPTS[pencil.digit]
  end
  pencils[#pencils + 1] = overflows and #pencils < width and { "…", "SudokuCandidate" } or nil
  return pencils
end

--- A cell's corner marks, on at most `width` columns.
---@param scene sudoku.Scene
---@param cell sudoku.Cell
---@param width integer
---@return sudoku.Piece[]
function M.corner(scene, cell, width)
  local pieces = {}
  for index, digit in ipairs(vim.list_slice(cell.corner, 1, width)) do
    local text = index == width and #cell.corner > width and "…" or SUPERSCRIPTS[digit] or "⁺"
    pieces[index] = { text, digit == scene.digit and "SudokuSameNote" or "SudokuCorner" }
  end
  return pieces
end

--- The selected cell's notes, each in its place, for a grid whose cells are too small for that.
---@param scene sudoku.Scene
---@return sudoku.Row[]
function M.close_up(scene)
  local cell, size = look.by_name(scene.diagram.cells)[scene.cursor], scene.diagram.size
  local pencils = cell and not cell.value and M.digits(scene, cell) or {}
  if #pencils == 0 then
    return {}
  end
  local rows = {}
  for digit = 1, size do
    local line = M.place(digit, size) + 1
    local piece = vim.iter(pencils):find(function(each)
      return each.digit == digit
    end) or { "·", "SudokuLine" }
    rows[line] = rows[line]
      or { { format.fit(line == 2 and " " .. cell.name or "", 8), "SudokuMuted" } }
    vim.list_extend(rows[line], { piece, { " " } })
  end
  return rows
end

return M
