--- How a hint is shown, the same in the text and on the board: its colours, links and words.
--- A long step is shown a part at a time, over the faint parts that it builds on.
local format = require("sudoku.format")
local highlights = require("sudoku.highlights")

local M = {}

local ROLES = {
  pattern = "SudokuHintPattern",
  fin = "SudokuHintFin",
  on = "SudokuHintOn",
  off = "SudokuHintOff",
}

--- The ways through a hint's parts, in the order of their buttons.
M.WALKS = {
  { id = "back", label = "Back", key = "<" },
  { id = "next", label = "Next", key = ">" },
  { id = "out", label = "Out", key = "{" },
  { id = "into", label = "Into", key = "}" },
}

--- The part on show, or else the whole step.
---@param hint sudoku.Hint
---@return sudoku.Part|sudoku.Hint
local function focus(hint)
  return hint.part and hint.parts[hint.part + 1] or hint
end

--- Walks a hint that is in no document. The whole step comes before its first part.
---@param hint sudoku.Hint
---@param walk sudoku.Walk one of `hint.walks`
---@return sudoku.Hint
function M.walked(hint, walk)
  local walked = vim.tbl_extend("force", hint, { heading = hint.name, earlier = {} })
  walked.part, walked.walks = not hint.part and 0 or focus(hint)[walk], { "next" }
  local part = walked.part and hint.parts[walked.part + 1]
  if part then
    walked.heading, walked.earlier, walked.walks = part.heading, part.earlier, {}
    for _, way in ipairs(M.WALKS) do
      local leads = part[way.id] or way.id == "back" and walked.part == 0
      walked.walks[#walked.walks + 1] = leads and way.id or nil
    end
  end
  return walked
end

---@param set integer from 0
---@return integer
local function palette(set)
  return set % #highlights.SETS + 1
end

---@param mark sudoku.Mark|sudoku.LegendEntry
---@return string
local function colour(mark)
  return mark.set and "SudokuHintSet" .. palette(mark.set) or ROLES[mark.role] or ROLES.pattern
end

--- The backgrounds of a hint's houses, cells and sets.
---@param hint? sudoku.Hint
---@param houses sudoku.House[]
---@return table<string, string>
function M.cells(hint, houses)
  local backgrounds = {}
  if not hint then
    return backgrounds
  end
  local function shade(names, group)
    for _, name in ipairs(names) do
      backgrounds[name] = group
    end
  end
  for _, house in ipairs(houses) do
    shade(
      vim.list_contains(focus(hint).houses, house.name) and house.cells or {},
      "SudokuHintHouse"
    )
  end
  shade(focus(hint).cells, "SudokuHintCell")
  for _, entry in ipairs(hint.legend) do
    shade(entry.set and entry.cells or {}, "SudokuHintSetCell" .. palette(entry.set or 0))
  end
  return backgrounds
end

--- The highlight of each candidate that a hint speaks of, by cell and digit.
---@param hint? sudoku.Hint
---@return table<string, table<integer, string>>
function M.marks(hint)
  local marks = {}
  local function mark(candidates, group)
    for _, candidate in ipairs(candidates) do
      marks[candidate.cell] = marks[candidate.cell] or {}
      marks[candidate.cell][candidate.digit] = group or colour(candidate)
    end
  end
  local function mark_part(part, group)
    for _, link in ipairs(part.links) do
      mark(link.from, group)
      mark(link.to, group)
    end
    mark(part.marks, group)
    mark(part.eliminations, group or "SudokuHintEliminate")
    mark(part.placements, group or "SudokuHintPlace")
  end
  if hint then
    for _, index in ipairs(hint.earlier) do
      mark_part(hint.parts[index + 1], "SudokuHintEarlier")
    end
    mark_part(focus(hint))
  end
  return marks
end

--- The links to draw, the faint ones first.
---@param hint sudoku.Hint
---@return sudoku.DrawnLink[]
function M.links(hint)
  local links = {}
  for _, index in ipairs(hint.earlier) do
    for _, link in ipairs(hint.parts[index + 1].links) do
      table.insert(links, vim.tbl_extend("force", link, { faint = true }))
    end
  end
  return vim.list_extend(links, focus(hint).links)
end

--- What the hint says now, for showing under its heading.
---@param hint sudoku.Hint
---@return string
function M.text(hint)
  return (focus(hint).text:gsub("^" .. vim.pesc(hint.name) .. ": ", ""))
end

--- A label and a group for each colour that is on the grid now.
---@param hint sudoku.Hint
---@return sudoku.Piece[]
local function colours_in_use(hint)
  local drawn, entries = {}, {}
  for _, digits in pairs(M.marks(hint)) do
    for _, group in pairs(digits) do
      drawn[group] = true
    end
  end
  local function add(label, group, is_shaded)
    entries[#entries + 1] = (drawn[group] or is_shaded) and { label, group } or nil
  end
  for _, entry in ipairs(hint.legend) do
    add(entry.label, colour(entry), entry.set and entry.cells[1])
  end
  add("placed", "SudokuHintPlace")
  add("removed", "SudokuHintEliminate")
  return entries
end

--- A swatch and a label for each colour on the grid, flowed into lines.
---@param hint sudoku.Hint
---@param width integer
---@return sudoku.Line[]
function M.legend(hint, width)
  local lines, used = {}, math.huge
  for _, entry in ipairs(colours_in_use(hint)) do
    for index, words in ipairs(format.wrap(entry[1], width - 2)) do
      local needed = 2 + vim.fn.strwidth(words)
      if index > 1 or used + 2 + needed > width then
        lines[#lines + 1], used = {}, -2
      end
      local swatch = { " ", index == 1 and entry[2] or nil }
      local gap = { used > 0 and "  " or "" }
      vim.list_extend(lines[#lines], { gap, swatch, { " " .. words, "SudokuMuted" } })
      used = used + 2 + needed
    end
  end
  return lines
end

return M
