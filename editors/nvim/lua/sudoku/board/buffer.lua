--- The buffer and window that hold a board's picture.
local format = require("sudoku.format")
local status = require("sudoku.status")

local M = {}

local STATUS_LINE = " %<%{b:sudoku_name} %{getbufvar(b:sudoku_source, '&modified') ? '[+]' : ''}"
  .. "%=%{v:lua.require'sudoku'.status()} "

--- The selection takes the cursor's place, whose block would hide the colour of a note.
local HIDDEN_CURSOR = "n:SudokuCursor"

local WINDOW_OPTIONS = {
  number = false,
  relativenumber = false,
  signcolumn = "no",
  foldcolumn = "0",
  statuscolumn = "",
  colorcolumn = "",
  cursorline = false,
  cursorcolumn = false,
  list = false,
  wrap = false,
  spell = false,
  foldenable = false,
  scrolloff = 0,
  sidescrolloff = 0,
}

--- A board's name holds its text's path, which is all that a saved session keeps of it.
local PREFIX, SUFFIX = "sudoku://", " board"

--- The path of the text whose board has this buffer name.
---@param name string
---@return string?
function M.source_path(name)
  return name:match("^" .. PREFIX .. "(.+)" .. SUFFIX .. "$")
end

--- Gives a board its text's name, and its 'modified' flag, so that `:update` saves the game.
---@param buf integer
function M.follow_text(buf)
  local source = vim.b[buf].sudoku_source
  local path = vim.api.nvim_buf_get_name(source)
  local name = PREFIX .. path .. SUFFIX
  if vim.api.nvim_buf_get_name(buf) ~= name then
    for _, other in ipairs(vim.api.nvim_list_bufs()) do
      if vim.api.nvim_buf_get_name(other) == name then
        M.wipe(other)
      end
    end
    vim.api.nvim_buf_set_name(buf, name)
    vim.b[buf].sudoku_name = format.plain(vim.fs.basename(path))
  end
  vim.bo[buf].modified = vim.bo[source].modified and #vim.fn.win_findbuf(buf) > 0
end

--- A buffer for the board of the text in `source`.
---@param source integer
---@return integer
function M.create(source)
  local buf = vim.api.nvim_create_buf(false, true)
  vim.b[buf].sudoku_source = source
  local options = vim.bo[buf]
  options.buftype, options.undolevels, options.modifiable = "acwrite", -1, false
  options.matchpairs = ""
  M.follow_text(buf)
  return buf
end

--- `:write` on the board writes the text.
---@param board sudoku.Board
---@param path string
local function write(board, path)
  local elsewhere = path ~= vim.api.nvim_buf_get_name(board.buf)
  local bang = vim.v.cmdbang == 1
  vim.api.nvim_buf_call(board.game.buf, function()
    vim.cmd.write({ elsewhere and vim.fn.fnameescape(path) or nil, bang = bang })
  end)
  M.follow_text(board.buf)
end

--- Keeps the window free of margins and its cursor hidden while it shows the picture in `buf`.
---@param buf integer
---@param group integer
function M.dress(buf, group)
  local function on(events, callback)
    vim.api.nvim_create_autocmd(events, { group = group, buffer = buf, callback = callback })
  end
  on({ "BufWinEnter", "BufReadCmd" }, function()
    for option, value in pairs(WINDOW_OPTIONS) do
      vim.wo[0][0][option] = value
    end
  end)
  on("BufEnter", function()
    vim.opt.guicursor:append(vim.o.guicursor ~= "" and HIDDEN_CURSOR or {})
  end)
  on({ "BufLeave", "BufWipeout" }, function()
    vim.opt.guicursor:remove(HIDDEN_CURSOR)
  end)
end

--- Makes the board follow what happens to its buffer.
---@param board sudoku.Board
function M.follow(board)
  local group = vim.api.nvim_create_augroup("sudoku.board." .. board.buf, {})
  local function on(events, callback)
    vim.api.nvim_create_autocmd(events, { group = group, buffer = board.buf, callback = callback })
  end
  M.dress(board.buf, group)
  on({ "BufWinEnter", "BufReadCmd" }, function()
    status.offer(STATUS_LINE)
    board.screen = nil
    board.game:draw()
  end)
  on("BufWriteCmd", function(event)
    write(board, event.match)
  end)
  on("BufHidden", function()
    vim.bo[board.buf].modified = false
    board:stop_watching()
  end)
  on("BufWipeout", function()
    board:forget_puzzle()
    board.game.board = nil
    vim.api.nvim_del_augroup_by_id(group)
  end)
  vim.api.nvim_create_autocmd({ "WinScrolled", "WinResized", "VimResized" }, {
    group = group,
    callback = function()
      board:draw()
    end,
  })
end

--- Shows `buf` in the current window. The two views are one place, so this is no jump.
---@param buf integer
function M.show(buf)
  vim.cmd.buffer({ buf, mods = { hide = true, keepalt = true, keepjumps = true, silent = true } })
end

--- Wipes a board's buffer. Its windows go back to the text, if that is still loaded.
---@param buf integer
function M.wipe(buf)
  if not vim.api.nvim_buf_is_valid(buf) then
    return
  end
  local source = vim.b[buf].sudoku_source or -1
  for _, win in ipairs(vim.api.nvim_buf_is_loaded(source) and vim.fn.win_findbuf(buf) or {}) do
    vim.api.nvim_win_set_buf(win, source)
  end
  vim.api.nvim_buf_delete(buf, { force = true })
end

return M
