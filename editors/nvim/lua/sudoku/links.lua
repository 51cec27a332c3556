--- Draws a chain's links as lines of Braille dots, two across and four down to a character.
--- A strong link is solid and a weak one dashed.
local M = {}

---@class sudoku.ScreenPoint
---@field row integer
---@field column integer

---@class sudoku.Stroke: sudoku.ScreenPoint
---@field text string
---@field group string

---@class sudoku.DrawnLink: sudoku.Link
---@field faint? boolean

local BLANK_BRAILLE = 0x2800
local DOTS = { { 0x01, 0x02, 0x04, 0x40 }, { 0x08, 0x10, 0x20, 0x80 } }

--- The middle of a group of candidates, in dots.
---@param candidates sudoku.Candidate[]
---@param locate fun(candidate: sudoku.Candidate): sudoku.ScreenPoint?
---@return number? x
---@return number? y
local function middle(candidates, locate)
  local x, y = 0, 0
  for _, candidate in ipairs(candidates) do
    local point = locate(candidate)
    if not point then
      return nil, nil
    end
    x, y = x + point.column * 2 + 1, y + point.row * 4 + 2
  end
  if #candidates > 0 then
    return x / #candidates, y / #candidates
  end
end

---@param links sudoku.DrawnLink[]
---@param locate fun(candidate: sudoku.Candidate): sudoku.ScreenPoint? where a candidate is on screen
---@return sudoku.Stroke[]
function M.strokes(links, locate)
  local found, dots = {}, {}
  local function plot(x, y, link)
    local row, column = math.floor(y / 4), math.floor(x / 2)
    local key = row .. ":" .. column
    dots[key] = bit.bor(dots[key] or 0, DOTS[x % 2 + 1][y % 4 + 1])
    local group = link.faint and "SudokuLinkEarlier"
      or link.strong and "SudokuLinkStrong"
      or "SudokuLinkWeak"
    local text = vim.fn.nr2char(BLANK_BRAILLE + dots[key])
    found[key] = { row = row, column = column, text = text, group = group }
  end
  for _, link in ipairs(links) do
    local x1, y1 = middle(link.from, locate)
    local x2, y2 = middle(link.to, locate)
    local length = x1 and x2 and math.max(math.abs(x2 - x1), math.abs(y2 - y1)) or 0
    for step = 1, length - 1 do
      if link.strong or step % 4 < 2 then
        local share = step / length
        plot(math.floor(x1 + (x2 - x1) * share), math.floor(y1 + (y2 - y1) * share), link)
      end
    end
  end
  return vim.tbl_values(found)
end

return M
