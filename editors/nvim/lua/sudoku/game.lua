--- A sudoku buffer, with the server's latest state for the puzzle that the player is on.
local server = require("sudoku.server")

--- What the text and the board have in common.
---@class sudoku.View
---@field selection fun(self: any): string[] the selected cells, the cursor's last
---@field select fun(self: any, cell: string)
---@field draw fun(self: any)

---@class sudoku.Game
---@field buf integer
---@field revision integer counts changes to the text
---@field state? sudoku.State
---@field cells table<string, sudoku.Cell> the state's cells by name
---@field pen "digit"|"note"|"corner" what a digit key writes
---@field text sudoku.Text
---@field board? sudoku.Board
---@field message? string the last thing said, if it is drawn in a view
---@field busy? string what is being searched for
---@field visible? boolean what the server was last told
---@field timed_puzzle? integer the puzzle whose clock the server was last told to run
---@field package anchor integer an extmark in the puzzle
---@field package received integer when the state came
---@field package asked? { revision: integer, line: integer } what the state answers
---@field package outdated boolean
---@field package fetching boolean
---@field package fetches integer
local Game = {}
Game.__index = Game

local M = {}

--- A state can be lost with a server that dies while it is asked.
local SYNC_ATTEMPTS = 3
local REFETCH_MS = 30

local namespace = vim.api.nvim_create_namespace("sudoku.anchors")

--- Every open game, by its text buffer.
---@type table<integer, sudoku.Game>
M.all = {}

--- The game whose text or board is in the current window.
---@return sudoku.Game?
function M.current()
  return M.all[vim.b.sudoku_source or vim.api.nvim_get_current_buf()]
end

--- A window of this tab page that shows `buf`: the current one, for choice.
---@param buf integer
---@return integer?
function M.window(buf)
  local here = vim.api.nvim_get_current_buf() == buf
  local win = here and vim.api.nvim_get_current_win() or vim.fn.bufwinid(buf)
  return win ~= -1 and win or nil
end

--- The game at a URI from the server, which may be escaped differently from Neovim's.
---@param uri string
---@return sudoku.Game?
function M.at(uri)
  local path = vim.uri_to_fname(uri)
  return vim.iter(vim.tbl_values(M.all)):find(function(game)
    return vim.uri_to_fname(vim.uri_from_bufnr(game.buf)) == path
  end)
end

---@param buf integer
---@param make_text fun(game: sudoku.Game): sudoku.Text
---@return sudoku.Game
function M.open(buf, make_text)
  local game = setmetatable({
    buf = buf,
    revision = 0,
    cells = {},
    pen = "digit",
    outdated = true,
    fetching = false,
    fetches = 0,
  }, Game)
  game.anchor = game:pin({ line = 0, character = 0 })
  game.text = make_text(game)
  M.all[buf] = game
  local function changed()
    game.revision = game.revision + 1
    vim.schedule(function()
      game:refresh()
    end)
    return not game:is_open()
  end
  vim.api.nvim_buf_attach(buf, false, { on_lines = changed, on_reload = changed })
  return game
end

function Game:close()
  M.all[self.buf] = nil
  vim.api.nvim_buf_clear_namespace(self.buf, namespace, 0, -1)
end

---@return boolean
function Game:is_open()
  return M.all[self.buf] == self
end

--- The view that keys and commands act on.
---@return sudoku.View
function Game:view()
  local on_text = vim.api.nvim_get_current_buf() == self.buf
  return not on_text and self.board or self.text
end

--- Drops all that belonged to the puzzle that a move has just replaced.
function Game:forget_puzzle()
  self.pen = "digit"
  if self.board then
    self.board.start = nil
    self.board:forget_puzzle()
  end
end

--- Whether a move applies to the puzzle now.
---@param move sudoku.MoveName
---@return boolean
function Game:offers(move)
  return self.state ~= nil and vim.list_contains(self.state.moves, move)
end

--- Marks a place so that it follows edits.
---@param position lsp.Position
---@param id? integer a mark to move
---@return integer id
function Game:pin(position, id)
  local options = { id = id, right_gravity = false, strict = false }
  return vim.api.nvim_buf_set_extmark(
    self.buf,
    namespace,
    position.line,
    position.character,
    options
  )
end

---@param id integer
function Game:unpin(id)
  vim.api.nvim_buf_del_extmark(self.buf, namespace, id)
end

--- Where a mark is now; by default, the one that picks the puzzle.
---@param id? integer
---@return lsp.Position
function Game:position(id)
  local place = vim.api.nvim_buf_get_extmark_by_id(self.buf, namespace, id or self.anchor, {})
  return { line = place[1] or 0, character = place[2] or 0 }
end

--- Turns to the puzzle at `position`.
---@param position lsp.Position
function Game:go_to(position)
  self:pin(position, self.anchor)
  self:refresh()
end

--- Whether the state describes the present text, and the puzzle that the player is on.
---@return boolean
function Game:is_fresh()
  if not self.asked or self.asked.revision ~= self.revision then
    return false
  end
  local puzzle, line = self.state.puzzle, self:position().line
  return not puzzle
    or puzzle.count == 1
    or line == self.asked.line
    or (puzzle.range.start.line <= line and line < puzzle.range["end"].line)
end

--- Fetches the state in the background, if the one at hand may be out of date.
function Game:refresh()
  if not self:is_open() or self.fetching or not server.client(self.buf) then
    return
  elseif self:is_fresh() and not self.outdated then
    return
  end
  local params = { uri = vim.uri_from_bufnr(self.buf), position = self:position() }
  local asked = { revision = self.revision, line = params.position.line }
  self.fetching, self.outdated, self.fetches = true, false, self.fetches + 1
  server.request(self.buf, "sudoku/state", params, function(failure, state)
    self.fetching = false
    if failure or not self:is_open() then
      return
    elseif asked.revision == self.revision then
      -- A hint would show what a pause hides.
      state.hint = state.status ~= "paused" and state.hint or nil
      self.state, self.asked, self.received, self.cells = state, asked, vim.uv.now(), {}
      for _, cell in ipairs(state.cells) do
        self.cells[cell.name] = cell
      end
      self:draw()
    end
    self:refresh()
  end)
end

--- Fetches the state again soon, unless the next move has done that by then.
function Game:invalidate()
  local fetches = self.fetches
  vim.defer_fn(function()
    self.outdated = self.outdated or self.fetches == fetches
    self:refresh()
  end, REFETCH_MS)
end

--- Waits for the state of the present text. Gives nil without a server.
---@param latest? boolean also for news that is not in the text, such as a hint just given
---@return sudoku.State?
function Game:sync(latest)
  self.outdated = self.outdated or latest == true
  for _ = 1, SYNC_ATTEMPTS do
    server.wait(server.client)
    self:refresh()
    local answered = server.wait(function()
      return not self.fetching or (not latest and self:is_fresh())
    end)
    if not answered or self:is_fresh() then
      break
    end
  end
  return self:is_open() and self:is_fresh() and self.state or nil
end

--- The clock, which runs on here between states.
---@return integer milliseconds
function Game:elapsed()
  local state = self.state
  return state and state.elapsedMs + (state.running and vim.uv.now() - self.received or 0) or 0
end

function Game:draw()
  if not self:is_open() then
    return
  end
  self.text:draw()
  if self.board then
    self.board:draw()
  end
  local event = { pattern = "SudokuChanged", data = { buf = self.buf }, modeline = false }
  vim.api.nvim_exec_autocmds("User", event)
end

--- Tells the player something, without ever stopping play with a "Press ENTER" prompt.
---@param message? string nil takes the last one away
---@param level? integer
function Game:say(message, level)
  local fits = message and not message:find("\n") and vim.fn.strwidth(message) < vim.v.echospace
  self.message = message
  if message and fits and self:view() == self.text and not vim.fn.mode():find("[iR]") then
    self.message = nil
    vim.cmd.redraw()
    vim.notify(message, level)
  end
  self:draw()
end

return M
