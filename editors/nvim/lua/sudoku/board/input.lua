--- The board's keys and mouse.
local bindings = require("sudoku.bindings")
local cards = require("sudoku.board.cards")
local config = require("sudoku.config")
local look = require("sudoku.look")
local play = require("sudoku.play")

local M = {}

---@alias sudoku.Handler fun(board: sudoku.Board)

--- The start screen hides the game, so keys must not play it.
local START_COMMANDS = { "board", "dismiss", "help", "stats" }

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
    local cell = board.game.cells[board.cursor]
    local row = clamp(cell.row + rows, 0, state.size - 1)
    local column = clamp(cell.column + columns, 0, state.size - 1)
    board:select(state.cells[row * state.size + column + 1].name, extend)
  end
end

---@type sudoku.Handler
local function enter(board)
  local card = cards.current(board)
  if card then
    cards.focused(board, card).run()
  elseif board.marker then
    board:paint(board:selection())
  else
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
    board.sticky = false
    board:select(board.cursor)
  elseif board.marker then
    board:use_marker(nil)
  elseif board.game.busy or not card then
    vim.cmd("Sudoku dismiss")
  end
end

--- Keeps the cell selected while the cursor goes on, or lets it go.
---@type sudoku.Handler
local function pick(board)
  board.picked[board.cursor] = not board.picked[board.cursor] or nil
  board.sticky = next(board.picked) ~= nil
  board:draw()
end

--- What is under the pointer, or nil if that is another window.
---@param board sudoku.Board
---@param mouse vim.fn.getmousepos.ret
---@return sudoku.Target?
local function pointed(board, mouse)
  if mouse.line == 0 or vim.api.nvim_win_get_buf(mouse.winid) ~= board.buf then
    return nil
  end
  local column = mouse.wincol - 1 + vim.fn.getwininfo(mouse.winid)[1].leftcol
  return board.screen.canvas:at(mouse.line - 1, column).target or {}
end

---@param board sudoku.Board
---@param target sudoku.Target
local function click(board, target)
  local cell, settings = board.game.cells[target.cell], config.get()
  if target.run then
    return target.run()
  elseif not cell or board.watch or cards.current(board) then
    board.popup = false
    return board:draw()
  end
  board.sticky = false
  board:select(cell.name)
  local open = not look.has(cell, "given")
  if board.marker then
    board:paint({ cell.name }, target.digit)
  elseif target.digit and (settings.candidates or settings.colours) then
    board:digit(target.digit)
  elseif settings.colours and cell.value and open then
    board:erase()
  elseif settings.popup and open then
    board.popup = true
    board:draw()
  end
end

---@param board sudoku.Board
---@param target sudoku.Target
local function extend(board, target)
  if target.cell and target.cell ~= board.cursor and board:is_live() then
    board:select(target.cell, true)
  end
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

forward({ "x", "<Del>", "<kDel>", "<BS>" }, "erase", false)
forward({ "0", "<k0>", "." }, "erase", true)
forward({ "u", "<C-z>" }, "travel", "undo")
forward({ "<C-r>", "U" }, "travel", "redo")
forward({ "D" }, "wipe")
for digit = 1, 9 do
  forward({ tostring(digit), ("<k%d>"):format(digit) }, "digit", digit)
end

---@type [string[], fun(board: sudoku.Board, target: sudoku.Target)][]
local MOUSE = {
  { { "<LeftMouse>", "<2-LeftMouse>", "<3-LeftMouse>", "<4-LeftMouse>" }, click },
  { { "<LeftDrag>", "<2-LeftDrag>", "<C-LeftMouse>", "<S-LeftMouse>", "<RightMouse>" }, extend },
  { { "<LeftRelease>", "<2-LeftRelease>", "<3-LeftRelease>", "<4-LeftRelease>" }, function() end },
}

---@param board sudoku.Board
function M.map(board)
  local function map(key, action)
    vim.keymap.set("n", key, action, { buffer = board.buf, nowait = true })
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

  for _, binding in ipairs(config.get().keymaps and bindings or {}) do
    for _, key in pairs({ binding.text, binding.board }) do
      map(key, function()
        local allowed = not board.start or vim.list_contains(START_COMMANDS, binding.command)
        if allowed and not (board.watch and board.watch:press(key)) then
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
  -- These keys act only while a solve is watched.
  for _, key in ipairs({ "+", "-", "=" }) do
    on(key, function() end)
  end
  map("q", function()
    board:close()
  end)
  for _, entry in ipairs(MOUSE) do
    for _, key in ipairs(entry[1]) do
      map(key, function()
        local target = board.screen and pointed(board, vim.fn.getmousepos())
        if not target then
          vim.api.nvim_feedkeys(vim.keycode(key), "in", false)
        elseif board.game:sync() then
          entry[2](board, target)
        end
      end)
    end
  end
end

return M
