--- The text as a view of a game: its selection is the cell under the cursor.
local decorations = require("sudoku.text.decorations")
local games = require("sudoku.game")
local look = require("sudoku.look")
local status = require("sudoku.status")

---@class sudoku.Text: sudoku.View
---@field game sudoku.Game
---@field private opened? boolean it has been drawn before
local Text = {}
Text.__index = Text

---@param game sudoku.Game
---@return sudoku.Text
function Text.new(game)
  return setmetatable({ game = game }, Text)
end

---@return lsp.Position?
function Text:cursor()
  local win = games.window(self.game.buf)
  if win then
    local line, character = unpack(vim.api.nvim_win_get_cursor(win))
    return { line = line - 1, character = character }
  end
end

--- Turns to the puzzle under the cursor.
function Text:follow_cursor()
  if vim.api.nvim_get_current_buf() == self.game.buf then
    self.game:go_to(assert(self:cursor()))
  end
end

--- The cell at the cursor, by the state at hand.
---@return sudoku.Cell?
function Text:cell()
  local cursor, found = self:cursor(), nil
  for _, cell in ipairs(cursor and self.game.state and self.game.state.cells or {}) do
    local area = cell.area
    -- Where two areas meet the later cell wins, so only a row's last one keeps its end.
    if cursor and area and area.start.line == cursor.line then
      local inside = area.start.character <= cursor.character
        and cursor.character <= area["end"].character
      found = inside and cell or found
    end
  end
  return found
end

---@return string[]
function Text:selection()
  self:follow_cursor()
  local cell = self.game:sync() and self:cell()
  return { cell and cell.name or nil }
end

---@param name string
function Text:select(name)
  local win, cell = games.window(self.game.buf), self.game.cells[name]
  if win and cell and cell.range and self.game:is_fresh() then
    vim.api.nvim_win_set_cursor(win, { cell.range.start.line + 1, cell.range.start.character })
    self:follow_cursor()
  end
end

--- The cells that the Visual selection touches.
---@return string[]
function Text:visual_selection()
  self:follow_cursor()
  local state, names = self.game:sync(), {}
  local region =
    vim.fn.getregionpos(vim.fn.getpos("v"), vim.fn.getpos("."), { type = vim.fn.mode() })
  for _, cell in ipairs(state and look.readable(state) or {}) do
    local line = region[cell.range.start.line + 2 - region[1][1][2]]
    local touched = line
      and line[1][3] <= cell.range["end"].character
      and cell.range.start.character < line[2][3]
    names[#names + 1] = touched and cell.name or nil
  end
  return names
end

--- Scrolls so that the whole puzzle is in view, if it fits.
function Text:show_grid()
  local win, puzzle = games.window(self.game.buf), self.game.state and self.game.state.puzzle
  if win and puzzle then
    decorations.bring_into_view(win, puzzle.range["end"].line + 1, puzzle.range.start.line + 1)
  end
end

--- A file opens on its first empty cell, unless the cursor has been put somewhere already.
---@private
function Text:place_cursor()
  self.opened = true
  local at_top = vim.deep_equal(self:cursor(), { line = 0, character = 0 })
  local cell = self.game.state.firstOpen
  if cell and at_top and self.game.revision == 0 and vim.fn.mode() == "n" then
    self:select(cell)
  end
end

function Text:draw()
  local win = games.window(self.game.buf)
  if win and self.game:is_fresh() then
    if not self.opened then
      self:place_cursor()
    end
    status.keep_in_sight(win)
    decorations.draw(self.game, win, self:cell())
  end
end

function Text:clear()
  decorations.clear(self.game.buf)
end

return Text
