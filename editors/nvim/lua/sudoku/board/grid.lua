--- Draws the grid: its lines, its clues, its cells, and a chain's links over them.
local areas = require("sudoku.areas")
local clues = require("sudoku.board.clues")
local format = require("sudoku.format")
local hints = require("sudoku.hint")
local layouts = require("sudoku.board.layout")
local links = require("sudoku.links")
local look = require("sudoku.look")
local pencil = require("sudoku.board.pencil")
local walls = require("sudoku.board.walls")

local M = {}

--- Each cell's background, from the least telling to the most.
---@param scene sudoku.Scene
---@return table<string, string>
local function backgrounds(scene)
  local diagram, current, found = scene.diagram, scene.cursor, {}
  for _, house in ipairs(scene.numbered and {} or diagram.houses) do
    for _, name in ipairs(vim.list_contains(house.cells, current) and house.cells or {}) do
      found[name] = "SudokuPeer"
    end
  end
  -- The cursor's houses give way to the rules, whose tints a solver must always see.
  found = vim.tbl_extend("force", found, areas.tints(diagram))
  local hinted = hints.cells(scene.hint, diagram.houses)
  for _, cell in ipairs(diagram.cells) do
    local name, marker = cell.name, scene.painted[cell.name]
    local selected = name == current or scene.picked[name]
    found[name] = selected and (marker and "SudokuMarkerSelected" .. marker or "SudokuSelected")
      or scene.others[name]
      or marker and "SudokuMarker" .. marker
      or select(2, look.cell(cell))
      or hinted[name]
      or (cell.value and cell.value == scene.digit and "SudokuSame")
      or found[name]
  end
  return found
end

--- Colour mode's filled cell. Its sides keep the cell's background, which shows the selection.
---@param canvas sudoku.Canvas
---@param rect sudoku.Rect
---@param scene sudoku.Scene
---@param cell sudoku.Cell
local function tile(canvas, rect, scene, cell)
  local group, middle = "SudokuTile" .. cell.value, layouts.middle(rect)
  local width = math.max(1, rect.width - 2)
  local inner = { row = rect.row, column = rect.column + 1, width = width, height = rect.height }
  canvas:fill(inner, group, { cell = cell.name })
  local faulty, given = select(2, look.cell(cell)) == "SudokuWrongCell", look.has(cell, "given")
  local badge = faulty and "✗" or look.has(cell, "right") and "✓" or given and "•" or " "
  local digit = scene.settings.overlay and format.digit(cell.value)
  canvas:write(middle.row, middle.column, { { digit or badge }, { digit and badge or "" } })
end

--- Corner marks sit on the cell's top line or, where it has none, in a cell without notes.
---@param canvas sudoku.Canvas
---@param layout sudoku.BoardLayout
---@param scene sudoku.Scene
---@param cell sudoku.Cell
---@param used integer the columns of that line which a clue has taken
local function corner_marks(canvas, layout, scene, cell, used)
  local rect = layout:rect(cell)
  if not layout.band or #pencil.digits(scene, cell) == 0 then
    local marks = pencil.corner(scene, cell, rect.width - used)
    canvas:write(rect.row - (layout.band and 0 or 1), rect.column + used, marks)
  end
end

---@param canvas sudoku.Canvas
---@param layout sudoku.BoardLayout
---@param scene sudoku.Scene
---@param cell sudoku.Cell
---@param points table<string, sudoku.ScreenPoint> gains the place of each small digit
local function open_cell(canvas, layout, scene, cell, points)
  local rect, pencils = layout:rect(cell), pencil.digits(scene, cell)
  pencils = layout.tall and pencils or pencil.squeeze(pencils, rect.width)
  for index, each in ipairs(pencils) do
    local row, column = 0, math.floor((rect.width - #pencils) / 2) + index - 1
    if layout.tall then
      row, column = pencil.place(each.digit, scene.diagram.size)
      column = column + math.floor((rect.width - pencil.block(scene.diagram.size).width) / 2)
    end
    local point = { row = rect.row + row, column = rect.column + column }
    points[cell.name .. (each.digit or "")] = point
    canvas:write(point.row, point.column, { each })
  end
end

--- Sets the rows' and columns' numbers on the frame, for reading a name such as r4c7.
---@param canvas sudoku.Canvas
---@param layout sudoku.BoardLayout
---@param size integer
local function number_frame(canvas, layout, size)
  for index = 0, size - 1 do
    local middle = layouts.middle(layout:rect({ row = index, column = index }))
    local number = tostring(index + 1)
    local label = { { number, "SudokuLabel" } }
    canvas:write(layout.grid.row, middle.column + 1 - #number, label)
    canvas:write(middle.row, layout.grid.column + 1 - #number - layout.number_gap, label)
  end
end

---@param canvas sudoku.Canvas
---@param layout sudoku.BoardLayout
---@param scene sudoku.Scene
function M.draw(canvas, layout, scene)
  walls.draw(canvas, layout, scene.diagram)
  if scene.numbered then
    number_frame(canvas, layout, scene.diagram.size)
  end
  local used = clues.draw(canvas, layout, scene.diagram)
  local behind, points = backgrounds(scene), {}
  for _, cell in ipairs(scene.diagram.cells) do
    local rect = layout:rect(cell)
    local middle = layouts.middle(rect)
    canvas:fill(rect, behind[cell.name], { cell = cell.name })
    if scene.unreadable[cell.name] then
      canvas:write(middle.row, middle.column, { { "?", "SudokuWrong" } })
    elseif cell.value and scene.settings.colours then
      tile(canvas, rect, scene, cell)
    elseif cell.value then
      local ink = scene.inks[cell.name] or look.cell(cell)
      canvas:write(middle.row, middle.column, { { format.digit(cell.value), ink } })
    else
      corner_marks(canvas, layout, scene, cell, used[cell.name] or 0)
      open_cell(canvas, layout, scene, cell, points)
    end
  end

  local hint = scene.hint
  local strokes = links.strokes(hint and hints.links(hint) or {}, function(candidate)
    return points[candidate.cell .. candidate.digit]
  end)
  for _, stroke in ipairs(strokes) do
    local glyph = canvas:at(stroke.row, stroke.column)
    if not glyph.group or walls.is_line(glyph.group) then
      canvas:write(stroke.row, stroke.column, { { stroke.text, stroke.group } })
    end
  end
end

return M
