--- A review's timeline: a bar for each digit placed, as tall as the thought and in its verdict's colour.
local format = require("sudoku.format")

local M = {}

local HEIGHT = 3
local WIDEST_BAR = 3
local EIGHTHS = { [0] = " ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█" }

---@param verdict sudoku.Verdict
---@return string
function M.group(verdict)
  return "Sudoku" .. format.heading(verdict)
end

---@class sudoku.Bar
---@field first integer the moves that it stands for, from 0
---@field last integer
---@field index integer the one that it shows
---@field move sudoku.ReviewedMove

--- In a long game a bar stands for several moves, and shows a mistake or else the longest thought.
---@param moves sudoku.ReviewedMove[]
---@param width integer
---@return sudoku.Bar[]
local function bars(moves, width)
  local function weight(move)
    return move.verdict == "mistake" and math.huge or move.thoughtMs
  end
  local share, found = math.ceil(#moves / width), {}
  for number, move in ipairs(moves) do
    local place, index = math.ceil(number / share), number - 1
    local bar = found[place] or { first = index, index = index, move = move }
    if weight(move) > weight(bar.move) then
      bar.index, bar.move = index, move
    end
    found[place], bar.last = bar, index
  end
  return found
end

--- What stands under a bar: the place of the replay, the first mistake, or a stall's rank.
---@param review sudoku.Review
---@param bar sudoku.Bar
---@param current integer
---@return sudoku.Piece
local function sign(review, bar, current)
  local function holds(index)
    return bar.first <= index and index <= bar.last
  end
  if holds(current) then
    return { "▲", "SudokuAccent" }
  elseif review.firstMistake and holds(review.firstMistake.index) then
    return { "✗", "SudokuMistake" }
  end
  for rank, stall in ipairs(review.stalls) do
    if holds(stall.index) then
      return { tostring(rank), "SudokuLabel" }
    end
  end
  return { " " }
end

---@param review sudoku.Review
---@param width integer
---@return sudoku.Row
local function legend(review, width)
  local row = {}
  for _, total in ipairs(review.verdicts) do
    local time = width >= 76 and " · " .. format.time(total.thoughtMs) or ""
    local words = width >= 50 and ("%s %d%s  "):format(total.name, total.count, time)
      or total.name .. " "
    vim.list_extend(row, { { "■ ", M.group(total.verdict) }, { words, "SudokuMuted" } })
  end
  return row
end

---@param review sudoku.Review
---@param current integer the move on show, from 0
---@param width integer
---@return sudoku.Row[]
function M.rows(review, current, width)
  local all, longest, rows = bars(review.moves, width), 1, {}
  for _, move in ipairs(review.moves) do
    longest = math.max(longest, move.thoughtMs)
  end
  local each = math.min(WIDEST_BAR, math.floor(width / #all))
  local thick = math.max(1, each - 1)
  for line = 1, HEIGHT + 1 do
    rows[line] = {}
    for _, bar in ipairs(all) do
      local eighths = math.max(1, math.ceil(bar.move.thoughtMs / longest * HEIGHT * 8))
      local block = EIGHTHS[math.max(0, math.min(8, eighths - (HEIGHT - line) * 8))]
      local piece = line > HEIGHT and sign(review, bar, current)
        or { block:rep(thick), M.group(bar.move.verdict) }
      piece[1], piece.target = format.fit(piece[1], each), { move = bar.index }
      table.insert(rows[line], piece)
    end
  end
  table.insert(rows, legend(review, width))
  return rows
end

return M
