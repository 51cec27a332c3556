--- Which highlight each cell gets, the same in the text and on the board.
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

---@param cell sudoku.Cell
---@param flag string
---@return boolean
function M.has(cell, flag)
  return vim.list_contains(cell.flags, flag)
end

---@param cells sudoku.Cell[]
---@return table<string, sudoku.Cell>
function M.by_name(cells)
  local named = {}
  for _, cell in ipairs(cells) do
    named[cell.name] = cell
  end
  return named
end

--- The cell so many rows down and columns to the right of `cell`, stopping at the grid's edge.
---@param diagram sudoku.Grid
---@param cell sudoku.Cell
---@param rows integer
---@param columns integer
---@return sudoku.Cell
function M.neighbour(diagram, cell, rows, columns)
  local function inside(index)
    return math.max(0, math.min(diagram.size - 1, index))
  end
  return diagram.cells[inside(cell.row + rows) * diagram.size + inside(cell.column + columns) + 1]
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

return M
