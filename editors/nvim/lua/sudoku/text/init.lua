--- Sets up a buffer whose filetype is `sudoku`, and takes that back.
local Text = require("sudoku.text.view")
local actions = require("sudoku.text.actions")
local completion = require("sudoku.text.completion")
local config = require("sudoku.config")
local games = require("sudoku.game")
local highlights = require("sudoku.highlights")
local keys = require("sudoku.text.keys")
local server = require("sudoku.server")
local session = require("sudoku.session")
local status = require("sudoku.status")

local M = {}

local STATUS_LINE = " %<%t %m%r%=%{v:lua.require'sudoku'.status()} "

local OPTIONS = {
  wrap = false,
  spell = false,
  signcolumn = "yes",
  textwidth = 0,
  wrapmargin = 0,
  complete = "",
  matchpairs = "",
  commentstring = "# %s",
  omnifunc = "v:lua.require'sudoku.text.completion'.omnifunc",
  foldexpr = "v:lua.vim.lsp.foldexpr()",
}

--- How blink.cmp, Copilot, mini.nvim and auto-pairs are asked to stay out of a buffer.
local QUIET = {
  completion = false,
  copilot_enabled = false,
  copilot_suggestion_hidden = true,
  minicompletion_disable = true,
  minipairs_disable = true,
  autopairs_enabled = 0,
}

---@param buf integer
---@return integer
local function augroup(buf)
  return vim.api.nvim_create_augroup("sudoku.text." .. buf, {})
end

--- The server knows a document by its name, so a buffer without one gets a file to be saved in.
---@param buf integer
---@return boolean named
local function ensure_name(buf)
  if vim.api.nvim_buf_get_name(buf) == "" then
    local file = server.ask("sudoku/createFile")
    if not file then
      return false
    end
    vim.api.nvim_buf_set_name(buf, vim.uri_to_fname(file.uri))
    vim.cmd("silent noautocmd write!")
  end
  return true
end

--- The server ends a line at a lone CR, as LSP says; by default Neovim does not.
---@param buf integer
local function split_carriage_returns(buf)
  local text = vim.api.nvim_buf_line_count(buf) == 1 and vim.fn.getline(1) or ""
  if text:find("\r.") and vim.bo.modifiable then
    local modified, levels = vim.bo.modified, vim.bo.undolevels
    vim.bo.undolevels, vim.bo.fileformat = -1, "mac"
    vim.api.nvim_buf_set_lines(buf, 0, -1, false, vim.split(text:gsub("\r$", ""), "\r"))
    vim.bo.undolevels, vim.bo.modified = levels, modified
  end
end

---@param game sudoku.Game
local function disconnect(game)
  local client = server.client(game.buf)
  if client then
    vim.lsp.buf_detach_client(game.buf, client.id)
  end
end

---@param game sudoku.Game
local function close(game)
  if game.board then
    game.board:release()
  end
  game.text:clear()
  game:close()
  vim.api.nvim_del_augroup_by_id(augroup(game.buf))
end

---@param game sudoku.Game
local function watch(game)
  local group = augroup(game.buf)
  local function on(events, callback)
    vim.api.nvim_create_autocmd(events, {
      group = group,
      buffer = game.buf,
      callback = function(event)
        callback(game, event)
      end,
    })
  end
  on({ "CursorMoved", "CursorMovedI", "WinEnter" }, function()
    game.text:follow_cursor()
    game.text:draw()
  end)
  on("BufWinEnter", function()
    status.offer(STATUS_LINE)
  end)
  on("InsertLeave", actions.leave_insert)
  on("InsertCharPre", actions.guard)
  on({ "BufWritePost", "BufFilePost" }, function()
    if game.board then
      game.board:follow_text()
    end
  end)
  on("LspRequest", completion.remember)
  on("CompleteDone", completion.finish)
  on("BufFilePre", disconnect)
  on("BufFilePost", session.connect)
  on("BufUnload", close)
end

--- Makes the current buffer a game.
function M.attach()
  local buf = vim.api.nvim_get_current_buf()
  for name, value in pairs(OPTIONS) do
    vim.api.nvim_set_option_value(name, value, { scope = "local" })
  end
  if vim.fn.exists("+autocomplete") == 1 then
    vim.cmd("setlocal noautocomplete")
  end
  for name, value in pairs(QUIET) do
    vim.b[name] = value
  end
  if games.all[buf] or vim.bo.buftype ~= "" or not ensure_name(buf) then
    return
  end
  split_carriage_returns(buf)

  local settings, problems = config.get()
  if #problems > 0 then
    vim.notify_once(table.concat(problems, "\n"), vim.log.levels.WARN)
  end
  highlights.enable()
  local game = games.open(buf, Text.new)
  watch(game)
  keys.map(game)
  status.offer(STATUS_LINE)
  session.connect(game)
  if settings.open == "board" then
    vim.schedule(function()
      if vim.api.nvim_get_current_buf() == buf then
        require("sudoku.board").open(game)
      end
    end)
  end
end

--- Makes the current buffer plain text again.
function M.detach()
  local game = games.current()
  if game then
    disconnect(game)
    close(game)
  end
  keys.unmap()
  status.withdraw(vim.api.nvim_get_current_win())
  for name in pairs(QUIET) do
    vim.b[name] = nil
  end
  vim.cmd("setlocal " .. table.concat(vim.tbl_keys(OPTIONS), "< ") .. "<")
  if vim.wo.statusline == STATUS_LINE then
    vim.cmd("setlocal statusline<")
  end
end

return M
