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
