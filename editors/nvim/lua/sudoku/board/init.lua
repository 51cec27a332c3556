--- The board: a second view of a game, in a buffer of its own that holds only a picture.
local buffer = require("sudoku.board.buffer")
local cards = require("sudoku.board.cards")
local edit = require("sudoku.edit")
local games = require("sudoku.game")
local highlights = require("sudoku.highlights")
local input = require("sudoku.board.input")
local live = require("sudoku.live")
local look = require("sudoku.look")
local play = require("sudoku.play")
local screen = require("sudoku.board.screen")
local starter = require("sudoku.starter")

local M = {}

local FRAME_MS = 12

---@class sudoku.Board: sudoku.View, sudoku.Picture
---@field game sudoku.Game
---@field cursor? string the selected cell
---@field picked table<string, integer> other cells selected with it, and when
---@field trail string[] the cells that the selection has grown through, to shrink it again
---@field last_digit? integer what `.` repeats
---@field sticky? boolean whether moving keeps `picked`
---@field painted table<string, integer> marker colours, by cell, or by cell and digit
---@field marker? integer the colour that clicks and digits paint with
---@field popup? boolean whether the pop-up pad is open
---@field start? sudoku.Start set while the start screen shows
---@field card_away? integer the revision at which the card was put away
---@field unnamed? boolean the win just recorded has no player's name
---@field focus? sudoku.Focus
---@field watch? sudoku.Watch
---@field race? sudoku.Race
---@field private frame_due? boolean
---@field private clues? string tells when the puzzle has been replaced
local Board = {}
Board.__index = Board

--- Shows the game's board in the current window.
---@param game sudoku.Game
---@return sudoku.Board
function M.open(game)
  if game:view() == game.board then
    return game.board
  end
  local cell = game.text:selection()[1]
  if not game.board then
    local fields =
      { game = game, buf = buffer.create(game.buf), picked = {}, trail = {}, painted = {} }
    game.board = setmetatable(fields, Board)
    buffer.follow(game.board)
    input.map(game.board)
    vim.bo[fields.buf].filetype = "sudoku-board"
  end
  game.board.cursor = cell or game.board.cursor
  buffer.show(game.board.buf)
  return game.board
end

--- Opens again the boards of a session that has just been loaded, which left only their names.
function M.restore_session()
  for _, win in ipairs(vim.api.nvim_list_wins()) do
    local buf = vim.api.nvim_win_get_buf(win)
    local path = not vim.b[buf].sudoku_source and buffer.source_path(vim.api.nvim_buf_get_name(buf))
    for _, each in ipairs(path and vim.fn.win_findbuf(buf) or {}) do
      vim.api.nvim_win_call(each, function()
        buffer.show(vim.fn.bufadd(path --[[@as string]]))
      end)
      vim.schedule(function()
        vim.api.nvim_win_call(each, function()
          local game = games.current()
          if game then
            M.open(game).cursor = nil
            game:draw()
          end
        end)
      end)
    end
  end
end

function Board:follow_text()
  buffer.follow_text(self.buf)
end

--- Goes back to the text, on the same cell.
function Board:close()
  local game = self.game
  buffer.show(game.buf)
  if game:sync() and self.cursor then
    game.text:select(self.cursor)
  end
  game:say(nil)
end

--- Ends the board along with its game.
function Board:release()
  self:forget_puzzle()
  vim.schedule(function()
    buffer.wipe(self.buf)
  end)
end

function Board:stop_watching()
  if self.watch then
    self.watch:stop()
  end
end

--- Drops all that belonged to one puzzle.
function Board:forget_puzzle()
  self:stop_watching()
  if self.race then
    self.race:stop()
  end
  self.picked, self.trail, self.painted = {}, {}, {}
  self.unnamed, self.sticky, self.marker, self.last_digit = false, false, nil, nil
end

--- Puts the picture in the buffer.
---@private
function Board:render()
  local win, state, previous = games.window(self.buf), self.game.state, self.screen
  if not win or not state or (state.empty and not self.start) then
    return
  end
  local window = vim.fn.getwininfo(win)[1]
  self.screen = screen.compose(self, state, window.width, window.height)
  self.screen.canvas:show(self.buf, previous and previous.canvas)
  if vim.api.nvim_buf_line_count(self.buf) <= window.height and window.topline > 1 then
    vim.fn.win_execute(win, "call winrestview({ 'topline': 1 })")
  end
  local cursor = self.screen.cursor
  -- The clock's redraws must not undo the player's scrolling.
  local moved = not previous or not vim.deep_equal(previous.cursor, cursor)
  if moved or vim.fn.line(".", win) == cursor.row + 1 then
    local column = vim.fn.virtcol2col(win, cursor.row + 1, cursor.column + 1)
    vim.api.nvim_win_set_cursor(win, { cursor.row + 1, math.max(0, column - 1) })
  end
end

--- Catches up with the game. A burst of keys is rendered once a frame, not once a key.
function Board:draw()
  local game, state = self.game, self.game.state
  self:follow_text()
  if not games.window(self.buf) or not state then
    return
  elseif state.empty and not self.start then
    return self:show_start()
  end
  local clues = vim.iter(state.cells):fold("", function(text, cell)
    return text .. (look.has(cell, "given") and cell.value or ".")
  end)
  if clues ~= self.clues then
    -- An empty file's start screen ends with its first puzzle, wherever that came from.
    self.start = self.clues ~= "" and self.start or nil
    self.clues = clues
    self:forget_puzzle()
  end
  self.cursor = game.cells[self.cursor] and self.cursor or state.firstOpen

  if game:view() == self then
    live.report_selection(game, vim.list_extend(vim.tbl_keys(self.picked), { self.cursor }))
  end
  if not self.screen then
    self:render()
  elseif not self.frame_due then
    self.frame_due = true
    vim.defer_fn(function()
      self.frame_due = false
      self:render()
    end, FRAME_MS)
  end
end

function Board:show_start()
  self:stop_watching()
  self.start = { levels = {}, unfinished = {} }
  self.start = { levels = starter.levels(), unfinished = starter.unfinished() }
  self.focus = nil
  self.game:say(nil)
end

function Board:show_game()
  self.start = nil
  self.game:draw()
end

function Board:put_card_away()
  self.card_away = self.game.revision
  self:draw()
end

---@return string[]
function Board:selection()
  self.game:sync()
  local names = vim.tbl_filter(function(name)
    return name ~= self.cursor
  end, vim.tbl_keys(self.picked))
  table.sort(names, function(a, b)
    return self.picked[a] < self.picked[b]
  end)
  names[#names + 1] = self.cursor
  return names
end

--- Keeps the cursor's cell selected. The order counts, as when a line is set along the selection.
function Board:pick()
  self.picked[self.cursor] = self.picked[self.cursor] or vim.uv.hrtime()
end

--- Selects a cell, alone unless `extend`. Extending back over the last step takes that step back.
---@param name string
---@param extend? boolean
function Board:select(name, extend)
  if extend and name == self.trail[#self.trail] then
    self.picked[table.remove(self.trail)], self.picked[self.cursor] = nil, nil
  elseif extend and self.cursor and name ~= self.cursor then
    self:pick()
    table.insert(self.trail, self.cursor)
  elseif not extend then
    self.picked, self.trail = self.sticky and self.picked or {}, {}
  end
  self.cursor, self.popup = name, false
  self:draw()
end

--- Leaves only the cursor's cell selected.
function Board:deselect()
  self.sticky = false
  self:select(self.cursor)
end

--- Paints a cell or a candidate with the marker, or clears it if it has that colour.
---@param cells string[]
---@param digit? integer
function Board:paint(cells, digit)
  for _, name in ipairs(cells) do
    local key = name .. (digit or "")
    self.painted[key] = self.painted[key] ~= self.marker and self.marker or nil
  end
  self:draw()
end

---@param marker? integer
function Board:use_marker(marker)
  self.marker = marker
  self:draw()
end

function Board:next_marker()
  local marker = (self.marker or 0) + 1
  self:use_marker(highlights.MARKERS[marker] and marker)
end

function Board:wipe()
  self.painted = {}
  self:draw()
end

--- Whether the grid is in sight and is the player's to change.
---@return boolean
function Board:is_live()
  local card = self.game:sync() and cards.current(self)
  return not self.watch and (not card or card.name == "wrong")
end

---@param digit integer
function Board:digit(digit)
  self.popup = self.popup and self.game.pen ~= "digit"
  if self.marker and digit > 0 then
    self:paint(self:selection(), digit)
  elseif self:is_live() then
    self.last_digit = digit > 0 and digit or self.last_digit
    play.digit(self.game, digit)
  end
end

--- `.` types the last digit again, but never over a digit. Among clues it is a blank, as in print.
function Board:again()
  local cells = self:selection()
  local is_empty = vim.iter(cells):all(function(name)
    return not self.game.cells[name].value
  end)
  local digit = self.game.state.status == "setting" and 0 or self.last_digit
  if digit and is_empty then
    self:digit(digit)
  end
end

--- Makes a move on the selected cells, if they are the player's to change.
---@param move table
---@param stay? boolean
function Board:play(move, stay)
  self.popup = false
  if self:is_live() then
    play.on_cells(self.game, move, nil, stay)
  end
end

function Board:erase()
  self:play({ move = "erase" }, true)
end

function Board:backspace()
  self:play({ move = "backspace" })
end

--- Undoes or redoes in the text, which owns the history unless the grid is shared.
---@param command "undo"|"redo"
function Board:travel(command)
  local game, revision = self.game, self.game.revision
  if self.start then
    return
  elseif game:offers(command) then
    return play.move(game, { move = command })
  end
  self:stop_watching()
  vim.api.nvim_buf_call(game.buf, function()
    vim.cmd("silent " .. command)
  end)
  edit.announce(game.buf)
  game:sync()
  game:say(revision == game.revision and ("Nothing to %s."):format(command) or nil)
end

return M
