--- Draws a hint's candidates and links into the text, without changing it.
---
--- A candidate that the player has noted is coloured where it stands. Any other covers its cell's
--- blank or stands beside the cell, and then the whole column makes room, to keep the grid square.
local format = require("sudoku.format")
local hints = require("sudoku.hint")
local links = require("sudoku.links")
local look = require("sudoku.look")

local M = {}

local PRIORITY = vim.hl.priorities.user

---@class sudoku.Diagram
---@field buf integer
---@field namespace integer
---@field room table<integer, integer> the width added to each column of cells
---@field points table<string, sudoku.ScreenPoint> where each candidate is, by cell and digit
---@field taken table<string, true> the screen positions that a link must not cover
---@field columns table<string, integer> the screen column at which each cell starts
local Diagram = {}
Diagram.__index = Diagram

---@param line integer
---@return string
function Diagram:line(line)
  return vim.api.nvim_buf_get_lines(self.buf, line, line + 1, false)[1] or ""
end

---@param line integer
---@param character integer
---@param mark vim.api.keyset.set_extmark
function Diagram:mark(line, character, mark)
  mark.priority, mark.strict = PRIORITY, false
  vim.api.nvim_buf_set_extmark(self.buf, self.namespace, line, character, mark)
end

--- The digits of a cell that are not in its text, and how many of them can cover its blank.
---@param cell sudoku.Cell
---@param marks? table<integer, string>
---@return integer[] digits
---@return 0|1 covering
local function unwritten(cell, marks)
  local digits = vim.tbl_filter(function(digit)
    return digit ~= cell.value and not vim.list_contains(cell.notes, digit)
  end, vim.tbl_keys(marks or {}))
  table.sort(digits)
  local written = cell.range["end"].character > cell.range.start.character
  local blank = written and not cell.value and #cell.notes + #cell.corner == 0
  return digits, blank and #digits > 0 and 1 or 0
end

---@param cell sudoku.Cell
---@param marks table<integer, string>
---@param shift integer the room added to the left of the cell
function Diagram:cell(cell, marks, shift)
  local row = cell.range.start.line
  local start, stop = cell.range.start.character, cell.range["end"].character
  local line, beside = self:line(row), {}
  local extra, covering = unwritten(cell, marks)
  local function column_at(character)
    return vim.fn.strdisplaywidth(line:sub(1, character)) + shift
  end
  self.columns[cell.name] = column_at(start)
  for digit, group in pairs(marks) do
    local offset = not vim.list_contains(extra, digit)
      and line:sub(start + 1, stop):upper():find(format.digit(digit), 1, true)
    if offset then
      self:mark(row, start + offset - 1, { end_col = start + offset, hl_group = group })
      self.points[cell.name .. digit] = { row = row, column = column_at(start + offset - 1) }
    end
  end
  for index, digit in ipairs(extra) do
    local piece = { format.digit(digit), marks[digit] }
    if index <= covering then
      self:mark(row, start, { virt_text = { piece }, virt_text_pos = "overlay" })
    else
      table.insert(beside, piece)
    end
    self.points[cell.name .. digit] = { row = row, column = column_at(stop) + #beside - 1 }
  end
  for column = column_at(start), column_at(stop) + #beside - 1 do
    self.taken[row .. ":" .. column] = true
  end
  if self.room[cell.column] > 0 then
    table.insert(beside, { (" "):rep(self.room[cell.column] - #beside) })
    self:mark(row, stop, { virt_text = beside, virt_text_pos = "inline" })
  end
end

--- Stretches the lines of the frame, which are those that hold no letter or digit.
---@param cells sudoku.Cell[] one row, to measure the columns by
---@param first integer
---@param last integer
---@param rows table<integer, any> the lines that hold cells
function Diagram:stretch_frame(cells, first, last, rows)
  for row = math.max(0, first - 1), last + 1 do
    local line = self:line(row)
    for _, cell in ipairs(not rows[row] and not line:find("%w") and cells or {}) do
      local before = self:line(cell.range.start.line):sub(1, cell.range.start.character)
      local index = vim.fn.strchars(before)
      local filler = vim.fn.strcharpart(line, index, 1):rep(self.room[cell.column])
      if filler ~= "" then
        local mark = { virt_text = { { filler } }, virt_text_pos = "inline", hl_mode = "combine" }
        self:mark(row, vim.fn.byteidx(line, index), mark)
      end
    end
  end
end

--- Numbers the rows in the sign column, and gives the lines that number the columns.
---@param cells sudoku.Cell[]
---@return sudoku.Line[]
function Diagram:labels(cells)
  local last = cells[#cells].range.start.line
  local is_one_line = cells[1].range.start.line == last
  local tens, columns, rows = "", "", ""
  local function extend(text, cell, label)
    return text .. (" "):rep(self.columns[cell.name] - #text) .. label
  end
  for _, cell in ipairs(cells) do
    local line, row = cell.range.start.line, "r" .. cell.row + 1
    if line == last then
      -- Cells stand too close for two figures side by side.
      tens = cell.column >= 9 and extend(tens, cell, 1) or tens
      columns = extend(columns, cell, (cell.column + 1) % 10)
    end
    if cell.column == 0 and is_one_line then
      rows = extend(rows, cell, row)
    elseif cell.column == 0 then
      self:mark(line, 0, { sign_text = row:sub(-2), sign_hl_group = "SudokuLabel" })
    end
  end
  local lines = {}
  for _, text in ipairs({ tens, columns, rows }) do
    lines[#lines + 1] = text ~= "" and { { text, "SudokuLabel" } } or nil
  end
  return lines
end

---@param game sudoku.Game
---@param namespace integer
---@param hint sudoku.Hint
---@return sudoku.Line[]? labels to go below the grid
function M.draw(game, namespace, hint)
  local diagram = setmetatable(
    { buf = game.buf, namespace = namespace, room = {}, points = {}, taken = {}, columns = {} },
    Diagram
  )
  local marks = hints.marks(hint)
  local cells = look.readable(game.state)
  if #cells == 0 then
    return
  end
  for _, cell in ipairs(cells) do
    local digits, covering = unwritten(cell, marks[cell.name])
    diagram.room[cell.column] = math.max(diagram.room[cell.column] or 0, #digits - covering)
  end
  local shifts = {}
  for _, cell in ipairs(cells) do
    local row = cell.range.start.line
    diagram:cell(cell, marks[cell.name] or {}, shifts[row] or 0)
    shifts[row] = (shifts[row] or 0) + diagram.room[cell.column]
  end
  local first, last = cells[1].range.start.line, cells[#cells].range.start.line
  diagram:stretch_frame(vim.list_slice(cells, 1, game.state.size), first, last, shifts)

  local strokes = links.strokes(hints.links(hint), function(candidate)
    return diagram.points[candidate.cell .. candidate.digit]
  end)
  for _, stroke in ipairs(strokes) do
    if not diagram.taken[stroke.row .. ":" .. stroke.column] then
      local text = { { stroke.text, stroke.group } }
      diagram:mark(stroke.row, 0, { virt_text = text, virt_text_win_col = stroke.column })
    end
  end
  return diagram:labels(cells)
end

return M
