--- Where the parts of the board go in a window of a given size.
---
--- A tall window gives each cell three lines, so that every note has its own place. A short one,
--- down to an 80×24 terminal, gives it one. A smaller one narrows the cells, then leaves out the lines
--- within a box; in a narrow one the panel goes below the grid.
local M = {}

local GAP = 1

--- The lines that a panel beside a short grid may take.
local PANEL_MOST = 20

--- The lines that a panel below the grid needs, to show a hint.
local PANEL_HEIGHT = 8

--- The panel's widths, at which two buttons and three keys both fill a line exactly.
local PANEL_WIDTHS = { 23, 29, 35 }

---@class sudoku.BoardLayout
---@field tall boolean
---@field band? integer the rows between two lines, if not every row has one
---@field cell { width: integer, height: integer }
---@field window sudoku.Rect
---@field header sudoku.Rect
---@field grid sudoku.Rect
---@field panel sudoku.Rect
local Layout = {}
Layout.__index = Layout

---@param width integer
---@param height integer
---@param size integer cells to a side
---@param for_notes? boolean every open cell is full of notes, so wide cells come before all else
---@return sudoku.BoardLayout
function M.fit(width, height, size, for_notes)
  local function span(cell)
    return size * (cell + 1) + 1
  end
  local function has_room_beside(cell)
    return width >= span(cell) + GAP + PANEL_WIDTHS[1]
  end
  local tall = width >= span(5) and height > span(3) + (has_room_beside(5) and 0 or PANEL_HEIGHT)
  local slim = not tall and not has_room_beside(5) and (has_room_beside(3) or width < span(5))
  local wide = tall and has_room_beside(7) or for_notes and not tall and width >= span(7)
  local cell = { width = wide and 7 or slim and 3 or 5, height = tall and 3 or 1 }
  local is_short = height <= span(1) + (has_room_beside(cell.width) and 0 or PANEL_HEIGHT)
  local band = is_short and math.floor(math.sqrt(size)) or nil
  local grid =
    { width = span(cell.width), height = band and size + size / band + 1 or span(cell.height) }

  local spare = width - grid.width - GAP
  local beside = spare >= PANEL_WIDTHS[1]
  local panel = { width = PANEL_WIDTHS[1] }
  for _, each in ipairs(PANEL_WIDTHS) do
    panel.width = each <= (beside and spare or width) and each or panel.width
  end
  panel.width = for_notes and not beside and grid.width or panel.width
  local whole = grid.width + (beside and GAP + panel.width or 0)
  local left = math.max(0, math.floor((width - whole) / 2))
  local most = math.max(grid.height + 1, PANEL_MOST)
  local top = beside and math.max(0, math.floor((height - most - 1) / 2)) or 0

  grid.row, grid.column = top + (beside and height > grid.height + 1 and 2 or 1), left
  panel.row = beside and grid.row or grid.row + grid.height
  panel.height = math.max(3, math.min(most, height - panel.row))
  panel.column = beside and left + grid.width + GAP or left
  return setmetatable({
    tall = tall,
    band = band,
    cell = cell,
    window = { row = 0, column = 0, width = width, height = height },
    header = { row = top, column = left, width = whole, height = 1 },
    grid = grid,
    panel = panel,
  }, Layout)
end

--- The inside of a cell.
---@param cell { row: integer, column: integer }
---@return sudoku.Rect
function Layout:rect(cell)
  local lines_above = math.floor(cell.row / (self.band or 1))
  return {
    row = self.grid.row + 1 + cell.row * self.cell.height + lines_above,
    column = self.grid.column + 1 + cell.column * (self.cell.width + 1),
    width = self.cell.width,
    height = self.cell.height,
  }
end

---@param rect sudoku.Rect
---@return sudoku.ScreenPoint
function M.middle(rect)
  return {
    row = rect.row + math.floor(rect.height / 2),
    column = rect.column + math.floor(rect.width / 2),
  }
end

return M
