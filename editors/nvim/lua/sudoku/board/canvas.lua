--- A screen of characters to draw on, which remembers what a click on each of them does.
--- Rows and columns count from 0.

---@class sudoku.Rect: sudoku.ScreenPoint
---@field width integer
---@field height integer

---@class sudoku.Target
---@field run? fun() a button's action
---@field cell? string
---@field digit? integer a candidate in `cell`
---@field move? integer a bar of a timeline

--- A run of text. Its second item is the text's highlight group.
---@class sudoku.Piece
---@field [1] string
---@field [2]? string
---@field background? string
---@field target? sudoku.Target

---@class sudoku.Glyph
---@field text string empty in the second column of a wide character
---@field group? string
---@field background? string
---@field target? sudoku.Target

---@class sudoku.Canvas
---@field private rows table<integer, table<integer, sudoku.Glyph>>
---@field private height integer
---@field private written table<integer, [string, sudoku.Span[]]> each line, as put in the buffer
local Canvas = {}
Canvas.__index = Canvas

local namespace = vim.api.nvim_create_namespace("sudoku.board")

local BLANK = { text = " " }

---@param height integer the least number of lines
---@return sudoku.Canvas
function Canvas.new(height)
  return setmetatable({ rows = {}, height = height, written = {} }, Canvas)
end

---@param pieces sudoku.Piece[]
---@return integer
function Canvas.width_of(pieces)
  local width = 0
  for _, piece in ipairs(pieces) do
    width = width + vim.api.nvim_strwidth(piece[1])
  end
  return width
end

---@param row integer
---@param column integer
---@return sudoku.Glyph
function Canvas:at(row, column)
  local glyphs = self.rows[row] or {}
  self.rows[row], self.height = glyphs, math.max(self.height, row + 1)
  glyphs[column] = glyphs[column] or { text = " " }
  return glyphs[column]
end

--- Blanks an area, and gives it a background and a target.
---@param rect sudoku.Rect
---@param background? string
---@param target? sudoku.Target
function Canvas:fill(rect, background, target)
  for row = rect.row, rect.row + rect.height - 1 do
    for column = rect.column, rect.column + rect.width - 1 do
      local glyph = self:at(row, column)
      glyph.text, glyph.group, glyph.background, glyph.target = " ", nil, background, target
    end
  end
end

--- Writes pieces side by side, over the background and target that are there.
---@param row integer
---@param column integer
---@param pieces sudoku.Piece[]
function Canvas:write(row, column, pieces)
  for _, piece in ipairs(pieces) do
    for character in piece[1]:gmatch("[^\128-\191][\128-\191]*") do
      local width = #character == 1 and 1 or vim.api.nvim_strwidth(" " .. character) - 1
      if width == 0 then
        local base = self:at(row, column - 1)
        base.text = base.text .. character
      end
      for part = 1, width do
        local glyph = self:at(row, column)
        glyph.text, glyph.group = part == 1 and character or "", piece[2]
        glyph.background = piece.background or glyph.background
        glyph.target = piece.target or glyph.target
        column = column + 1
      end
    end
  end
end

--- Writes rows one below another, from `corner` down.
---@param corner sudoku.ScreenPoint
---@param rows sudoku.Row[]
function Canvas:write_rows(corner, rows)
  for index, pieces in ipairs(rows) do
    self:write(corner.row + index - 1, corner.column, pieces)
  end
end

--- Blanks an area and draws a rounded border just inside its edge.
---@param rect sudoku.Rect
---@param group string
---@param target? sudoku.Target
function Canvas:box(rect, group, target)
  self:fill(rect, nil, target)
  local across, last = ("─"):rep(rect.width - 2), rect.row + rect.height - 1
  self:write(rect.row, rect.column, { { "╭" .. across .. "╮", group } })
  for row = rect.row + 1, last - 1 do
    self:write(row, rect.column, { { "│" .. (" "):rep(rect.width - 2) .. "│", group } })
  end
  self:write(last, rect.column, { { "╰" .. across .. "╯", group } })
end

---@class sudoku.Span
---@field start integer
---@field stop integer
---@field group string
---@field priority integer

---@param glyphs table<integer, sudoku.Glyph>
---@return string text
---@return sudoku.Span[] spans
local function line_of(glyphs)
  local parts, spans = {}, {}
  for layer, field in ipairs({ "background", "group" }) do
    local length, open = 0, nil
    for column = 0, table.maxn(glyphs) do
      local glyph = glyphs[column] or BLANK
      local group = glyph[field]
      if group and not (open and open.group == group and open.stop == length) then
        open = { start = length, group = group, priority = vim.hl.priorities.user + layer }
        table.insert(spans, open)
      end
      parts[column + 1], length = glyph.text, length + #glyph.text
      if group then
        open.stop = length
      end
    end
  end
  return table.concat(parts), spans
end

--- Puts the picture in a buffer, rewriting only the lines that differ from `previous`.
---@param buf integer
---@param previous? sudoku.Canvas
function Canvas:show(buf, previous)
  local modified = vim.bo[buf].modified
  vim.bo[buf].modifiable = true
  for row = 0, self.height - 1 do
    local text, spans = line_of(self.rows[row] or {})
    self.written[row] = { text, spans }
    if not previous or not vim.deep_equal(previous.written[row], self.written[row]) then
      vim.api.nvim_buf_clear_namespace(buf, namespace, row, row + 1)
      local old = vim.api.nvim_buf_get_lines(buf, row, row + 1, false)[1]
      if old then
        vim.api.nvim_buf_set_text(buf, row, 0, row, #old, { text })
      else
        vim.api.nvim_buf_set_lines(buf, row, row, false, { text })
      end
      for _, span in ipairs(spans) do
        local mark = { end_col = span.stop, hl_group = span.group, priority = span.priority }
        vim.api.nvim_buf_set_extmark(buf, namespace, row, span.start, mark)
      end
    end
  end
  if vim.api.nvim_buf_line_count(buf) > self.height then
    vim.api.nvim_buf_clear_namespace(buf, namespace, self.height, -1)
    vim.api.nvim_buf_set_lines(buf, self.height, -1, false, {})
  end
  vim.bo[buf].modifiable, vim.bo[buf].modified = false, modified
end

return Canvas
