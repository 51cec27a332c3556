--- The text's keys. On a cell they play; anywhere else they are the editor's own.
local bindings = require("sudoku.bindings")
local completion = require("sudoku.text.completion")
local config = require("sudoku.config")
local fallback = require("sudoku.text.fallback")
local games = require("sudoku.game")
local play = require("sudoku.play")

local M = {}

--- Plays a key on a cell. Returns false to leave it to the editor after all.
---@alias sudoku.KeyAction fun(game: sudoku.Game, cell: sudoku.Cell, key: string): false?

local DESCRIPTION = "Sudoku: "

--- What `.` does again. Digit 0 erases.
---@type { digit: integer, native: string, done: boolean? }
local last

--- The cell that Insert mode last left the cursor on, and the last digit typed.
---@type { cell: string, digit: integer }?
local inserted

--- The cell under the cursor, if keys should play on it.
---@param game sudoku.Game
---@return sudoku.Cell?
local function playable(game)
  if not config.get().keys or (vim.fn.pumvisible() == 1 and not completion.is_open()) then
    return nil
  end
  local name = game.text:selection()[1]
  local cell = game.cells[name]
  -- Typing on at the end of an unfinished grid's line is writing the grid, not playing it.
  local writing = cell
    and game.state.status == "invalid"
    and vim.fn.col(".") > cell.range["end"].character
    and vim.fn.col(".") == vim.fn.col("$")
  return not writing and cell or nil
end

--- The cells on the same line of text as `cell`, and its place among them.
---@param game sudoku.Game
---@param cell sudoku.Cell
---@return sudoku.Cell[] cells
---@return integer index
local function line_of(game, cell)
  local cells, index = {}, 1
  for _, other in ipairs(game.state.cells) do
    if other.range and other.range.start.line == cell.range.start.line then
      table.insert(cells, other)
      index = other == cell and #cells or index
    end
  end
  return cells, index
end

---@return boolean
local function inserting()
  return vim.fn.mode():find("[iR]") ~= nil
end

---@param step -1|1
---@return sudoku.KeyAction
local function across(step)
  return function(game, cell)
    local cells, index = line_of(game, cell)
    local count = inserting() and 1 or vim.v.count1
    game.text:select(cells[math.max(1, math.min(#cells, index + step * count))].name)
  end
end

---@param step -1|1
---@return sudoku.KeyAction
local function down(step)
  return function(game, cell, key)
    local state = game.state --[[@as sudoku.State]]
    local reached, count = cell, inserting() and 1 or vim.v.count1
    while count > 0 do
      local next = state.cells[(reached.row + step) * state.size + reached.column + 1]
      if not next or not next.range or next.range.start.line == cell.range.start.line then
        break
      end
      reached, count = next, count - 1
    end
    if reached == cell or completion.is_open() then
      return false
    end
    game.text:select(reached.name)
    if count > 0 then
      fallback.press("n", key, count)
    end
  end
end

--- Makes `last` the change that `.` repeats, by running it as an operator.
---@param count integer
local function operate(count)
  -- Inside a Vim function, `:normal` cannot replace what `.` repeats.
  vim.o.operatorfunc = "{_ -> v:lua.require'sudoku.text.keys'.again()}"
  vim.api.nvim_feedkeys((count > 0 and count or "") .. "g@l", "in", false)
end

---@type sudoku.KeyAction
local function replace()
  local count = vim.v.count
  local typed, character = pcall(vim.fn.getcharstr)
  local digit = typed and vim.fn.keytrans(character):match("^<?k?(%d)>?$")
  if digit then
    last = { digit = assert(tonumber(digit)), native = "r" .. digit }
    operate(count)
  elseif typed then
    vim.api.nvim_feedkeys((count > 0 and count or "") .. "r" .. character, "in", false)
  end
end

---@type sudoku.KeyAction
local function erase()
  last = { digit = 0, native = "x" }
  operate(vim.v.count)
end

---@param digit integer
---@return sudoku.KeyAction
local function insert(digit)
  return function(game, cell)
    if completion.is_open() then
      return completion.replace_menu_by(tostring(digit))
    elseif digit == 0 then
      play.erase(game, { cell.name }, true)
    else
      play.digit(game, digit, { cell.name })
    end
    inserted = { cell = game.text:selection()[1], digit = digit }
  end
end

---@type sudoku.KeyAction
local function rub_out(game, cell, key)
  local state = game.state --[[@as sudoku.State]]
  -- While a puzzle is typed in, the cursor has already gone on from the digit to take back.
  if key == "<BS>" and state.status == "setting" and not cell.value then
    cell = state.cells[cell.row * state.size + cell.column] or cell
    game.text:select(cell.name)
  end
  play.erase(game, { cell.name })
  inserted = { cell = cell.name, digit = 0 }
end

---@type { [1]: string, [2]: string[], [3]: sudoku.KeyAction, [4]: string }[]
local GRID_KEYS = {
  { "n", { "h", "<Left>" }, across(-1), "cell left" },
  { "n", { "l", "<Right>" }, across(1), "cell right" },
  { "n", { "k", "<Up>" }, down(-1), "cell up" },
  { "n", { "j", "<Down>" }, down(1), "cell down" },
  { "n", { "r" }, replace, "place a digit" },
  { "n", { "x", "<Del>" }, erase, "erase" },
  {
    "n",
    { "~" },
    function(game)
      play.toggle_pen(game, "notes")
    end,
    "notes mode",
  },
  { "i", { "<Left>" }, across(-1), "cell left" },
  { "i", { "<Right>" }, across(1), "cell right" },
  { "i", { "<Up>" }, down(-1), "cell up" },
  { "i", { "<Down>" }, down(1), "cell down" },
  { "i", { "<BS>", "<Del>" }, rub_out, "erase" },
  { "i", { "." }, insert(0), "blank" },
}
for digit = 0, 9 do
  table.insert(
    GRID_KEYS,
    { "i", { tostring(digit), ("<k%d>"):format(digit) }, insert(digit), "digit" }
  )
end

---@param game sudoku.Game
function M.map(game)
  for _, entry in ipairs(GRID_KEYS) do
    local mode, keys, action, description = unpack(entry)
    for _, key in ipairs(keys) do
      vim.keymap.set(mode, key, function()
        local cell = playable(game)
        if not cell or action(game, cell, key) == false then
          fallback.press(mode, key)
        end
      end, { buffer = game.buf, desc = DESCRIPTION .. description })
    end
  end
  -- Not CTRL-C, which Neovim takes for an interrupt if it comes while a spinner is being drawn.
  vim.keymap.set("n", "<Esc>", function()
    if game.busy or (game.state and game.state.hint) then
      vim.cmd("Sudoku dismiss")
    else
      fallback.press("n", "<Esc>")
    end
  end, { buffer = game.buf, desc = DESCRIPTION .. "cancel a search or a hint" })
  for _, binding in ipairs(config.get().keymaps and bindings or {}) do
    if binding.text then
      local options = { buffer = game.buf, desc = DESCRIPTION .. binding.label }
      vim.keymap.set("n", binding.text, binding.plug, options)
    end
  end
end

--- Removes the keys from the current buffer.
function M.unmap()
  for _, mode in ipairs({ "n", "i" }) do
    for _, map in ipairs(vim.api.nvim_buf_get_keymap(0, mode)) do
      if vim.startswith(map.desc or "", DESCRIPTION) then
        vim.keymap.del(mode, map.lhs, { buffer = true })
      end
    end
  end
end

--- The operator behind `r`, `x` and `.`; a count takes that many cells of the row.
function M.again()
  local game, count = games.current(), vim.v.count1
  local cell = game and playable(game)
  if last.done then
    last.done = nil
  elseif not game or not cell then
    vim.cmd.normal({ count .. last.native, bang = true })
  else
    local cells, index = line_of(game, cell)
    local names = vim.tbl_map(function(each)
      return each.name
    end, vim.list_slice(cells, index, index + count - 1))
    if last.digit == 0 then
      play.erase(game, names, last.native ~= "x")
    else
      play.digit(game, last.digit, names)
    end
  end
end

--- Keeps the cursor on the cell just played, and lets `.` repeat the digit typed there.
---@param game sudoku.Game
function M.leave_insert(game)
  local played = inserted
  inserted = nil
  local cell = played and game:is_fresh() and game.cells[played.cell]
  local stop = vim.api.nvim_buf_get_mark(game.buf, "^")
  if not played or not cell or not cell.range or vim.fn.mode(true) ~= "n" then
    return
  elseif vim.deep_equal(stop, { cell.range.start.line + 1, cell.range.start.character }) then
    game.text:select(cell.name)
    last = {
      digit = played.digit,
      native = played.digit == 0 and "x" or "r" .. played.digit,
      done = true,
    }
    operate(0)
  end
end

return M
