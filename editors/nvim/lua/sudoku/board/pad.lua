--- The number pads: the panel's, and the one that pops up beside a clicked cell.
local format = require("sudoku.format")
local pencil = require("sudoku.board.pencil")

local M = {}

local SIDE = 3

---@param scene sudoku.BoardScene
---@param digit integer
---@return sudoku.Piece face
---@return sudoku.Target target
local function key(scene, digit)
  local spent = scene.state.remaining[digit] <= 0
  local face =
    { (" %s "):format(format.digit(digit)), spent and "SudokuCandidate" or "SudokuAccent" }
  if scene.settings.colours then
    face[2] = "SudokuTile" .. digit
  end
  return face, {
    run = function()
      scene.board:digit(digit)
    end,
  }
end

--- A key as one line, or as three with the count set into its outline.
---@param face sudoku.Piece
---@param left integer
---@param width integer
---@param outlined boolean
---@return sudoku.Row[]
local function key_lines(face, left, width, outlined)
  if not outlined then
    local count = left > 0 and "×" .. pencil.small(left) or " ✓"
    return {
      { face, { (" "):rep(width - 4 - vim.fn.strwidth(count)) .. count .. " ", "SudokuMuted" } },
    }
  end
  local function centred(piece, ends, filler)
    local spare = width - 2 - vim.fn.strwidth(piece[1])
    local before, after = filler:rep(math.floor(spare / 2)), filler:rep(math.ceil(spare / 2))
    return { { ends[1] .. before, "SudokuLine" }, piece, { after .. ends[2], "SudokuLine" } }
  end
  local count = left <= 0 and " ✓ " or (width >= 11 and " %d left " or " ×%d "):format(left)
  return {
    centred({ "" }, { "╭", "╮" }, "─"),
    centred(face, { "│", "│" }, " "),
    centred({ count, "SudokuMuted" }, { "╰", "╯" }, "─"),
  }
end

--- The panel's pad. Each key says how many of its digit are left.
---@param scene sudoku.BoardScene
---@param width integer
---@param outlined boolean
---@return sudoku.Row[]
function M.rows(scene, width, outlined)
  local each, rows = math.floor((width + 1) / SIDE) - 1, {}
  for digit = 1, scene.state.size do
    local face, target = key(scene, digit)
    local lines = key_lines(face, scene.state.remaining[digit], each, outlined)
    for index, pieces in ipairs(lines) do
      local number = math.floor((digit - 1) / SIDE) * #lines + index
      rows[number] = rows[number] or {}
      table.insert(rows[number], { #rows[number] > 0 and " " or "" })
      for _, piece in ipairs(pieces) do
        piece.target, piece.background = target, not outlined and "SudokuButton" or nil
        table.insert(rows[number], piece)
      end
    end
  end
  return rows
end

--- Draws the pop-up pad on whichever side of the selected cell keeps it on the board.
---@param canvas sudoku.Canvas
---@param layout sudoku.BoardLayout
---@param scene sudoku.BoardScene
function M.popup(canvas, layout, scene)
  local board, grid = scene.board, layout.grid
  local cell = layout:rect(board.game.cells[board.cursor])
  local rect = { width = SIDE * 3 + 2, height = math.ceil(scene.state.size / SIDE) + 3 }
  rect.column = cell.column + cell.width
  if rect.column + rect.width > grid.column + grid.width then
    rect.column = cell.column - rect.width
  end
  rect.row = math.min(cell.row - 1, grid.row + grid.height - rect.height)
  canvas:box(rect, "SudokuAccent", {})
  for digit = 1, scene.state.size do
    local face, target = key(scene, digit)
    local row, column = math.floor((digit - 1) / SIDE), (digit - 1) % SIDE
    face.target = target
    canvas:write(rect.row + 1 + row, rect.column + 1 + column * 3, { face })
  end
  local erase = {
    run = function()
      board:erase()
    end,
  }
  canvas:write(rect.row + rect.height - 2, rect.column + 1, { { "  Erase  ", target = erase } })
end

return M
