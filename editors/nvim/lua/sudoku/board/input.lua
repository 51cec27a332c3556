--- The board's keys.
local bindings = require("sudoku.bindings")
local cards = require("sudoku.board.cards")
local config = require("sudoku.config")
local format = require("sudoku.format")
local look = require("sudoku.look")
local mouse = require("sudoku.board.mouse")
local play = require("sudoku.play")
local starter = require("sudoku.starter")

local M = {}

---@alias sudoku.Handler fun(board: sudoku.Board)

--- The start screen and a watched solve hide the game, so other keys must not play it.
local START_COMMANDS = { "board", "dismiss", "help", "stats", "open", "new", "lessons" }

---@param value integer
---@param low integer
---@param high integer
---@return integer
local function clamp(value, low, high)
  return math.max(low, math.min(high, value))
end

---@param rows integer
---@param columns integer
---@param extend? boolean
---@return sudoku.Handler
local function step(rows, columns, extend)
  return function(board)
    local card, focus = cards.current(board), board.focus
    if card and focus then
      focus.line = clamp(focus.line + rows, 1, #card.buttons)
      focus.place = clamp(focus.place + columns, 1, #card.buttons[focus.line])
      return board:draw()
    end
    local state = board.game.state --[[@as sudoku.State]]
    board:select(look.neighbour(state, board.game.cells[board.cursor], rows, columns).name, extend)
  end
end

---@type sudoku.Handler
local function enter(board)
  local card = cards.current(board)
  if card then
    cards.focused(board, card).run()
  elseif board.marker then
    board:paint(board:selection())
  elseif board:is_live() then
    play.on_cells(board.game, { move = "commit" }, { board.cursor })
  end
end

--- Backs out of the innermost thing that is going on.
---@type sudoku.Handler
local function escape(board)
  local card = cards.current(board)
  if card and card.escape and not board.game.busy then
    card.escape()
  elseif board.popup or next(board.picked) then
    board:deselect()
  elseif board.marker then
    board:use_marker(nil)
  elseif board.game.busy or not card then
    vim.cmd("Sudoku dismiss")
  end
end

--- Keeps the cell selected while the cursor goes on, or lets it go.
---@type sudoku.Handler
local function pick(board)
  if board.picked[board.cursor] then
    board.picked[board.cursor] = nil
  else
    board:pick()
  end
  board.sticky = next(board.picked) ~= nil
  board:draw()
end

---@type [string[], sudoku.Handler][]
local KEYS = {
  { { "h", "<Left>" }, step(0, -1) },
  { { "j", "<Down>" }, step(1, 0) },
  { { "k", "<Up>" }, step(-1, 0) },
  { { "l", "<Right>" }, step(0, 1) },
  { { "H", "<S-Left>" }, step(0, -1, true) },
  { { "J", "<S-Down>" }, step(1, 0, true) },
  { { "K", "<S-Up>" }, step(-1, 0, true) },
  { { "L", "<S-Right>" }, step(0, 1, true) },
  { { "<CR>", "<kEnter>" }, enter },
  { { "<Esc>" }, escape },
  { { "v" }, pick },
}

---@param keys string[]
---@param method string one of the board's
---@param argument? any
local function forward(keys, method, argument)
  local function handler(board)
    board[method](board, argument)
  end
  table.insert(KEYS, { keys, handler })
end

forward({ "x", "<Del>", "<kDel>" }, "erase")
forward({ "<BS>" }, "backspace")
forward({ "." }, "again")
forward({ "u", "<C-z>" }, "travel", "undo")
forward({ "<C-r>", "U" }, "travel", "redo")
forward({ "D" }, "wipe")
for digit = 0, 9 do
  -- `r5` is how the text takes a digit. Here `r` alone would reveal the cell first.
  forward({ tostring(digit), ("<k%d>"):format(digit), "r" .. digit }, "digit", digit)
end

for letter in ("abcdefgABCDEFG"):gmatch(".") do
  forward({ "r" .. letter }, "digit", format.digit_of(letter, 16))
end

--- A terminal's paste on a board opens what was pasted; see `:help vim.paste()`.
local paste, pasted = vim.paste, ""
---@diagnostic disable-next-line: duplicate-set-field
vim.paste = function(lines, phase)
  if not vim.b.sudoku_source or vim.fn.mode() ~= "n" then
    return paste(lines, phase)
  end
  pasted = (phase < 2 and "" or pasted) .. table.concat(lines, "\n")
  if phase == -1 or phase == 3 then
    vim.schedule_wrap(starter.open)(pasted)
  end
  return true
end

---@param board sudoku.Board
function M.map(board)
  -- In a grid that has them, the capitals A to G are digits, whatever else they are.
  local function map(key, action)
    vim.keymap.set("n", key, function()
      local state = key:find("^[A-G]$") and board.game:sync()
      local digit = state and format.digit_of(key, state.size)
      if digit then
        board:digit(digit)
      else
        action()
      end
    end, { buffer = board.buf, nowait = key ~= "r" })
  end
  ---@param key string
  ---@param handler sudoku.Handler
  local function on(key, handler)
    map(key, function()
      if board.watch and board.watch:press(key) then
        return
      elseif board.game:sync() and (board.cursor or board.start) then
        handler(board)
      end
    end)
  end

  -- A to G need a map to be digits, and the rest act while a solve is watched.
  for key in ("ABCDEFG+-="):gmatch(".") do
    on(key, function() end)
  end
  for _, binding in ipairs(config.get().keymaps and bindings or {}) do
    for _, key in pairs({ binding.text, binding.board }) do
      map(key, function()
        local is_hidden = board.start or board.watch
        local allowed = not is_hidden or vim.list_contains(START_COMMANDS, binding.command)
        if not (board.watch and board.watch:press(key)) and allowed then
          vim.cmd("Sudoku " .. binding.command)
        end
      end)
    end
  end
  for _, entry in ipairs(KEYS) do
    for _, key in ipairs(entry[1]) do
      on(key, entry[2])
    end
  end
  map("gq", function()
    board:close()
  end)
  mouse.map(board)
end

return M
