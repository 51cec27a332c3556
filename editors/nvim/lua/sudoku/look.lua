--- Which highlight each cell and candidate gets, the same in the text and on the board.
local M = {}

--- In order of precedence: a flag, its digit's group and its cell's.
local FLAGS = {
  { "wrong", "SudokuWrongEntry", "SudokuWrongCell" },
  { "right", "SudokuRight", "SudokuRightCell" },
  { "conflict", "SudokuConflict", "SudokuWrongCell" },
  { "given-changed", "SudokuConflict", "SudokuWrongCell" },
  { "wrong-notes", "SudokuWrong", "SudokuWrongCell" },
  { "redundant", "SudokuRedundant" },
  { "ambiguous", "SudokuEntry", "SudokuAmbiguous" },
  { "given", "SudokuGiven" },
}

local ROLES = {
  pattern = "SudokuHintPattern",
  fin = "SudokuHintFin",
  on = "SudokuHintOn",
  off = "SudokuHintOff",
}

---@param cell sudoku.Cell
---@param flag string
---@return boolean
function M.has(cell, flag)
  return vim.list_contains(cell.flags, flag)
end

--- The cells that are not on a broken row.
---@param state sudoku.State
---@return sudoku.Cell[]
function M.readable(state)
  return vim.tbl_filter(function(cell)
    return cell.range ~= nil
  end, state.cells)
end

---@param cell sudoku.Cell
---@return string digit
---@return string? background
function M.cell(cell)
  for _, style in ipairs(FLAGS) do
    if M.has(cell, style[1]) then
      return style[2], style[3]
    end
  end
  return "SudokuEntry"
end

--- The backgrounds of a hint's houses and cells.
---@param state sudoku.State
---@return table<string, string>
function M.hint_cells(state)
  local hint, backgrounds = state.hint, {}
  if not hint then
    return backgrounds
  end
  for _, house in ipairs(state.houses) do
    for _, name in ipairs(vim.list_contains(hint.houses, house.name) and house.cells or {}) do
      backgrounds[name] = "SudokuHintHouse"
    end
  end
  for _, name in ipairs(hint.cells) do
    backgrounds[name] = "SudokuHintCell"
  end
  return backgrounds
end

--- The highlight of each candidate that a hint speaks of, by cell and digit.
---@param hint? sudoku.Hint
---@return table<string, table<integer, string>>
function M.hint_marks(hint)
  local marks = {}
  local function mark(candidates, group)
    for _, candidate in ipairs(candidates) do
      marks[candidate.cell] = marks[candidate.cell] or {}
      marks[candidate.cell][candidate.digit] = group or ROLES[candidate.role] or ROLES.pattern
    end
  end
  if hint then
    for _, link in ipairs(hint.links) do
      mark(link.from)
      mark(link.to)
    end
    mark(hint.marks)
    mark(hint.eliminations, "SudokuHintEliminate")
    mark(hint.placements, "SudokuHintPlace")
  end
  return marks
end

return M
