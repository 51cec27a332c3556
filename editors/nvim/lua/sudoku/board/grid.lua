--- Draws the grid: its lines, its cells, and a chain's links over them.
local hints = require("sudoku.hint")
local layouts = require("sudoku.board.layout")
local links = require("sudoku.links")
local look = require("sudoku.look")
local pencil = require("sudoku.board.pencil")

local M = {}

--- The lines' crossings, by whether the horizontal and the vertical line are heavy.
local CROSSINGS = {
  top = { "┏", "┯", "┳", "┓" },
  heavy = { "┣", "┿", "╋", "┫" },
  light = { "┠", "┼", "╂", "┨" },
  bottom = { "┗", "┷", "┻", "┛" },
}

--- Which of the lines between the rows, and between the columns, are the edge of a box.
---@param state sudoku.Diagram|sudoku.State
---@return table<integer, true> rows
---@return table<integer, true> columns
local function box_edges(state)
  local cells = look.by_name(state.cells)
  local rows, columns = { [0] = true, [state.size] = true }, { [0] = true, [state.size] = true }
  for _, house in ipairs(state.houses) do
    local corner = house.kind == "box" and cells[house.cells[1]]
    if corner then
      rows[corner.row], columns[corner.column] = true, true
    end
  end
  return rows, columns
end

--- Draws the empty grid.
---@param canvas sudoku.Canvas
---@param layout sudoku.BoardLayout
---@param scene sudoku.Scene
function M.lines(canvas, layout, scene)
  local size = scene.diagram.size
  local heavy_rows, heavy_columns = box_edges(scene.diagram)
  local function group(heavy)
    return heavy and "SudokuFrame" or "SudokuLine"
  end
  for row = 0, size do
    local heavy = heavy_rows[row]
    local crossings =
      CROSSINGS[row == 0 and "top" or row == size and "bottom" or heavy and "heavy" or "light"]
    for column = 0, size do
      local rect, upright = layout:rect({ row = row, column = column }), heavy_columns[column]
      local crossing = crossings[column == 0 and 1 or column == size and 4 or upright and 3 or 2]
      if heavy or not layout.band then
        canvas:write(rect.row - 1, rect.column - 1, {
          { crossing, group(heavy or upright) },
          { (heavy and "━" or "─"):rep(column < size and rect.width or 0), group(heavy) },
        })
      end
      for line = rect.row, rect.row + (row < size and rect.height or 0) - 1 do
        canvas:write(line, rect.column - 1, { { upright and "┃" or "│", group(upright) } })
      end
    end
  end
end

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
  local hinted = hints.cells(scene.hint, diagram.houses)
  for _, cell in ipairs(diagram.cells) do
    local name, marker = cell.name, scene.painted[cell.name]
    local selected = name == current or scene.picked[name]
    found[name] = selected and (marker and "SudokuMarkerSelected" .. marker or "SudokuSelected")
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
  local inner =
    { row = rect.row, column = rect.column + 1, width = rect.width - 2, height = rect.height }
  canvas:fill(inner, group, { cell = cell.name })
  local faulty, given = select(2, look.cell(cell)) == "SudokuWrongCell", look.has(cell, "given")
  local badge = faulty and "✗" or look.has(cell, "right") and "✓" or given and "•" or " "
  local digit = scene.settings.overlay and tostring(cell.value)
  canvas:write(middle.row, middle.column, { { digit or badge }, { digit and badge or "" } })
end

---@param canvas sudoku.Canvas
---@param layout sudoku.BoardLayout
---@param scene sudoku.Scene
---@param cell sudoku.Cell
---@param points table<string, sudoku.ScreenPoint> gains the place of each small digit
local function open_cell(canvas, layout, scene, cell, points)
  local rect, pencils = layout:rect(cell), pencil.digits(scene, cell)
  -- Corner marks sit on the cell's top line or, where it has none, in a cell without notes.
  if not layout.band or #pencils == 0 then
    canvas:write(
      rect.row - (layout.band and 0 or 1),
      rect.column,
      pencil.corner(scene, cell, rect.width)
    )
  end
  pencils = layout.tall and pencils or pencil.squeeze(pencils, rect.width)
  for index, each in ipairs(pencils) do
    local row, column = 0, math.floor((rect.width - #pencils) / 2) + index - 1
    if layout.tall then
      row, column = pencil.place(each.digit, scene.diagram.size)
      column = column + math.floor((rect.width - 5) / 2)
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
    local label = { { tostring(index + 1), "SudokuLabel" } }
    canvas:write(layout.grid.row, middle.column, label)
    canvas:write(middle.row, math.max(0, layout.grid.column - 1), label)
  end
end

---@param canvas sudoku.Canvas
---@param layout sudoku.BoardLayout
---@param scene sudoku.Scene
function M.draw(canvas, layout, scene)
  M.lines(canvas, layout, scene)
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
      canvas:write(middle.row, middle.column, { { tostring(cell.value), ink } })
    else
      open_cell(canvas, layout, scene, cell, points)
    end
  end

  local hint = scene.hint
  if scene.numbered then
    number_frame(canvas, layout, scene.diagram.size)
  end
  local strokes = links.strokes(hint and hints.links(hint) or {}, function(candidate)
    return points[candidate.cell .. candidate.digit]
  end)
  for _, stroke in ipairs(strokes) do
    local glyph = canvas:at(stroke.row, stroke.column)
    if not glyph.group or glyph.group == "SudokuLine" or glyph.group == "SudokuFrame" then
      canvas:write(stroke.row, stroke.column, { { stroke.text, stroke.group } })
    end
  end
end

return M
