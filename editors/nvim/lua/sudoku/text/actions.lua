--- What the text's keys do on a cell.
local completion = require("sudoku.text.completion")
local config = require("sudoku.config")
local fallback = require("sudoku.text.fallback")
local format = require("sudoku.format")
local games = require("sudoku.game")
local play = require("sudoku.play")

local M = {}

--- Plays a key on a cell. Returns false to leave it to the editor after all.
---@alias sudoku.KeyAction fun(game: sudoku.Game, cell: sudoku.Cell, key: string): false?

--- What `.` does again. Digit 0 erases.
---@type { digit: integer, native: string, done: boolean? }
local last

--- The cell that Insert mode last left the cursor on, and the last digit typed.
---@type { cell: string, digit: integer }?
local inserted

---@return boolean
local function at_line_end()
  return vim.fn.col(".") == vim.fn.col("$")
end

---@param game sudoku.Game
local function refuse(game)
  game:say(
    "A cell takes only digits. :Sudoku toggle keys lets you type freely.",
    vim.log.levels.WARN
  )
end

--- The cell under the cursor, if keys should play on it.
---@param game sudoku.Game
---@return sudoku.Cell?
function M.playable(game)
  if not config.get().keys or (vim.fn.pumvisible() == 1 and not completion.is_open()) then
    return nil
  end
  local name = game.text:selection()[1]
  local cell = game.cells[name]
  -- Typing on at the end of an unfinished grid's line is writing the grid, not playing it.
  local writing = cell
    and game.state.status == "invalid"
    and vim.fn.col(".") > cell.range["end"].character
    and at_line_end()
  return not writing and cell or nil
end

--- Whether the cursor is on a rule of a sound grid, which `r` and `x` would break.
---@param game sudoku.Game
---@return boolean
function M.is_on_frame(game)
  local state = config.get().keys and game:sync()
  if not state or state.status == "invalid" or game.text:cell() then
    return false
  end
  local line, text = vim.fn.line(".") - 1, vim.api.nvim_get_current_line()
  local top, bottom = state.cells[1].range.start.line, state.cells[#state.cells].range.start.line
  return top - 1 <= line and line <= bottom + 1 and text:find("^[^%w#]+$") ~= nil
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
function M.across(step)
  return function(game, cell)
    local cells, index = line_of(game, cell)
    local count = inserting() and 1 or vim.v.count1
    game.text:select(cells[math.max(1, math.min(#cells, index + step * count))].name)
  end
end

---@param step -1|1
---@return sudoku.KeyAction
function M.down(step)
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
  vim.o.operatorfunc = "{_ -> v:lua.require'sudoku.text.actions'.again()}"
  vim.api.nvim_feedkeys((count > 0 and count or "") .. "g@l", "in", false)
end

--- Reads the character after `r`. A blank is 0; anything else is refused, since it would break the row.
---@param game sudoku.Game
---@return integer?
local function read_digit(game)
  local typed, character = pcall(vim.fn.getcharstr)
  local key = typed and vim.fn.keytrans(character) or "<Esc>"
  local digit = key == "." and 0 or tonumber(key:match("^<?k?(%d)>?$"))
  digit = digit or format.digit_of(key, game.state.size)
  if not digit and key ~= "<Esc>" then
    refuse(game)
  end
  return digit
end

---@type sudoku.KeyAction
function M.replace(game)
  local count, digit = vim.v.count, read_digit(game)
  if digit then
    last = { digit = digit, native = "r" .. format.digit(digit) }
    operate(count)
  end
end

--- Neovim leaves the cursor at the start of an undone edit, which may be in the frame or a header.
--- This puts it on the cell that changed or, if several did, where it was.
---@param command "undo"|"redo"
---@return sudoku.KeyAction
function M.travel(command)
  return function(game, cell, key)
    if game:offers(command) then
      return play.move(game, { move = command })
    elseif fallback.users_map("n", key) then
      return false
    end
    local before, puzzle = game.cells, game.state.puzzle
    for _ = 1, vim.v.count1 do
      vim.cmd(command)
    end
    game.text:follow_cursor()
    local state = game:sync()
    if not state or not state.puzzle or not puzzle or state.puzzle.index ~= puzzle.index then
      return
    end
    local changed = vim.tbl_filter(function(now)
      local old = before[now.name]
      return now.value ~= old.value
        or not vim.deep_equal({ now.notes, now.corner }, { old.notes, old.corner })
    end, state.cells)
    game.text:select(#changed == 1 and changed[1].name or cell.name)
  end
end

---@type sudoku.KeyAction
function M.erase()
  last = { digit = 0, native = "x" }
  operate(vim.v.count)
end

---@param digit integer
---@return sudoku.KeyAction
function M.insert(digit)
  return function(game, cell)
    if completion.is_open() then
      return completion.replace_menu_by(format.digit(digit))
    end
    play.digit(game, digit, { cell.name })
    inserted = { cell = game.text:selection()[1], digit = digit }
  end
end

--- Plays a digit from A to G that `guard` has caught.
---@param digit integer
function M.insert_letter(digit)
  local game = assert(games.current())
  local cell = M.playable(game)
  if cell then
    M.insert(digit)(game, cell, format.digit(digit))
  end
end

---@type sudoku.KeyAction
function M.rub_out(game, cell, key)
  play.on_cells(
    game,
    { move = key == "<BS>" and "backspace" or "erase" },
    { cell.name },
    key ~= "<BS>"
  )
  inserted = { cell = game.text:selection()[1], digit = 0 }
end

--- An Insert mode key that would break the row, unless it ends the line or works a menu.
---@param action sudoku.KeyAction
---@return sudoku.KeyAction
function M.within_row(action)
  return function(game, cell, key)
    if at_line_end() or vim.fn.pumvisible() == 1 then
      return false
    end
    return action(game, cell, key)
  end
end

---@type sudoku.KeyAction
function M.commit(game, cell)
  play.on_cells(game, { move = "commit" }, { cell.name })
end

--- Plays `r` or `x` on the cells of the Visual selection. With none in it, the key is the editor's.
---@param game sudoku.Game
---@param key string
function M.play_visual(game, key)
  local names = config.get().keys and game.text:visual_selection() or {}
  local here = config.get().keys and game.text:cell()
  if #names == 0 and not here and not M.is_on_frame(game) then
    return fallback.press("x", key)
  end
  local digit = key ~= "r" and 0 or read_digit(game)
  vim.cmd.normal({ vim.keycode("<Esc>"), bang = true })
  names = #names == 0 and here and { here.name } or names
  if digit == 0 then
    play.erase(game, names)
  elseif digit then
    play.digit(game, digit, names)
  end
end

--- Takes `r` or `x` on the frame, and does nothing with it.
---@param game sudoku.Game
---@param key string
function M.miss(game, key)
  if key ~= "r" or read_digit(game) then
    game:say("The cursor is not on a cell.", vim.log.levels.WARN)
  end
end

--- Drops a character that is about to be typed into a row of a sound grid. A letter that is one
--- of its digits is played.
---@param game sudoku.Game
function M.guard(game)
  local is_sound = config.get().keys and game:is_fresh() and game.state.status ~= "invalid"
  if is_sound and game.text:cell() and not at_line_end() and vim.fn.pumvisible() == 0 then
    local digit = format.digit_of(vim.v.char, game.state.size)
    vim.v.char = ""
    if digit then
      -- The text is locked here, so the move comes as the next key.
      local key = ("<Cmd>lua require'sudoku.text.actions'.insert_letter(%d)<CR>"):format(digit)
      vim.api.nvim_feedkeys(vim.keycode(key), "in", false)
    else
      vim.schedule_wrap(refuse)(game)
    end
  end
end

--- The operator behind `r`, `x` and `.`; a count takes that many cells of the row.
function M.again()
  local game, count = games.current(), vim.v.count1
  local cell = game and M.playable(game)
  if last.done then
    last.done = nil
  elseif game and M.is_on_frame(game) then
    M.miss(game, ".")
  elseif not game or not cell then
    vim.cmd.normal({ count .. last.native, bang = true })
  else
    local cells, index = line_of(game, cell)
    local names = vim.tbl_map(function(each)
      return each.name
    end, vim.list_slice(cells, index, index + count - 1))
    if last.native == "x" then
      play.erase(game, names)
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
      native = played.digit == 0 and "x" or "r" .. format.digit(played.digit),
      done = true,
    }
    operate(0)
  end
end

return M
