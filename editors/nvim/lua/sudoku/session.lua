--- Keeps every open game in step with the editor and the server: what is in sight, the ticking
--- clock, automatic saving and the end of a game.
local config = require("sudoku.config")
local format = require("sudoku.format")
local games = require("sudoku.game")
local history = require("sudoku.history")
local play = require("sudoku.play")
local server = require("sudoku.server")
local status = require("sudoku.status")

local M = {}

local AUTOSAVE_MS = 250

local focused = true
local ticker, saver = assert(vim.uv.new_timer()), assert(vim.uv.new_timer())

---@param game sudoku.Game
---@return boolean
local function in_sight(game)
  local board = game.board
  return focused
    and (
      vim.fn.bufwinid(game.buf) ~= -1
      or (board ~= nil and not board.start and vim.fn.bufwinid(board.buf) ~= -1)
    )
end

local function report_visibility()
  for _, game in pairs(games.all) do
    local visible = in_sight(game)
    local puzzle = vim.tbl_get(game.state or {}, "puzzle", "index")
    if (visible ~= game.visible or puzzle ~= game.timed_puzzle) and server.client(game.buf) then
      if visible ~= game.visible then
        game.text:follow_cursor()
      end
      game.visible, game.timed_puzzle = visible, puzzle
      local uri = vim.uri_from_bufnr(game.buf)
      server.notify("sudoku/visible", { uri = uri, visible = visible, position = game:position() })
      game:invalidate()
    end
  end
end

--- Redraws when a clock or a spinner next changes, and never wakes while none does.
local function keep_ticking()
  ticker:stop()
  for _, game in pairs(games.all) do
    local running = game.visible and game.state and game.state.running and config.get().timer
    if game.busy or running then
      local delay = game.busy and status.SPINNER_MS or 1000 - game:elapsed() % 1000
      if not ticker:is_active() or delay < ticker:get_due_in() then
        ticker:start(delay, 0, vim.schedule_wrap(M.redraw))
      end
    end
  end
end

local function autosave()
  for buf, game in pairs(games.all) do
    if game.state and game.state.autosave and vim.bo[buf].modified then
      vim.api.nvim_buf_call(buf, function()
        vim.cmd("silent noautocmd lockmarks update")
      end)
      if game.board then
        game.board:follow_text()
      end
    end
  end
end

---@param finished sudoku.Finished
local function on_finished(finished)
  local game = games.at(finished.uri)
  if not game then
    return
  elseif game:view() == game.board then
    game.board.unnamed = finished.askName
    return game:invalidate()
  end
  local key = config.get().keymaps and format.key("<LocalLeader>N") or ":Sudoku new"
  game:say(finished.message .. (finished.solved and (" · New game: %s"):format(key) or ""))
  -- Without a user interface, a prompt would wait for ever.
  if finished.askName and #vim.api.nvim_list_uis() > 0 then
    vim.defer_fn(history.ask_name, 100)
  end
end

function M.redraw()
  for _, game in pairs(games.all) do
    game:draw()
  end
end

--- Opens a game's text in the server.
---@param game sudoku.Game
function M.connect(game)
  game.visible = nil
  if server.start(game.buf) then
    report_visibility()
  end
end

local group = vim.api.nvim_create_augroup("sudoku.session", {})

---@param events string|string[]
---@param callback fun(event: vim.api.keyset.create_autocmd.callback_args)
---@param pattern? string
local function on(events, callback, pattern)
  vim.api.nvim_create_autocmd(events, {
    group = group,
    pattern = pattern,
    callback = function(event)
      callback(event)
    end,
  })
end

on({ "BufWinEnter", "BufWinLeave", "WinClosed", "TabEnter" }, vim.schedule_wrap(report_visibility))
on({ "FocusGained", "FocusLost", "VimResume", "VimSuspend" }, function(event)
  focused = event.event == "FocusGained" or event.event == "VimResume"
  report_visibility()
end)
on({ "QuitPre", "BufLeave", "FocusLost", "VimSuspend" }, autosave)
on("LspAttach", function(event)
  local game = games.all[event.buf]
  if game then
    game.visible = nil
    report_visibility()
  end
end)

on("User", function()
  report_visibility()
  keep_ticking()
  saver:start(AUTOSAVE_MS, 0, vim.schedule_wrap(autosave))
  vim.cmd.redrawstatus({ bang = true })
end, "SudokuChanged")
on("User", M.redraw, "SudokuSettings")
on("User", function()
  vim.tbl_map(M.connect, games.all)
end, "SudokuRestarted")
on("User", function(event)
  local game = games.at(event.data.uri)
  if game then
    game:invalidate()
  end
end, "SudokuStateChanged")
on("User", function(event)
  on_finished(event.data)
end, "SudokuFinished")
on("User", function(event)
  local game = games.all[event.data.buf]
  if game then
    local move = event.data.name:match("[^.]*$")
    play.move(game, vim.tbl_extend("force", event.data.move, { move = move }))
  end
end, "SudokuCommand")

return M
