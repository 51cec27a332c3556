--- The text as a view of a game: its selection is the cell under the cursor.
local decorations = require("sudoku.text.decorations")
local games = require("sudoku.game")

---@class sudoku.Text: sudoku.View
---@field game sudoku.Game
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

function Text:draw()
  local win = games.window(self.game.buf)
  if win and self.game:is_fresh() then
    decorations.draw(self.game, win, self:cell())
  end
end

function Text:clear()
  decorations.clear(self.game.buf)
end

return Text
