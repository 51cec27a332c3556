-- The Neovim under test, in a terminal: driven by keys and mouse, inspected over RPC.
local Terminal = require("support.terminal")
local t = require("support.test")

local Editor = setmetatable({}, Terminal)
Editor.__index = Editor

local count = 0

-- Options: those of a terminal, `file`, `init` (Lua to run first), and `installed = false` to leave
-- the plugin off the runtime path.
function Editor.start(options)
  count = count + 1
  local address = ("%s/nvim%d"):format(t.dir, count)
  local plugin = ("vim.opt.rtp:prepend(%q)\n"):format(t.root .. "/editors/nvim")
  local init = ("vim.fn.writefile({ vim.fn.getpid() }, %q)\n"):format(address .. ".pid")
    .. "vim.g.loaded_clipboard_provider = 1\n"
    .. (options.installed == false and "" or plugin)
    .. (options.init or "")
  local command = { vim.v.progpath, "-u", t.write("init.lua", init), "-n", "-i", "NONE" }
  vim.list_extend(command, { "--listen", address, options.file })
  local self = setmetatable(Terminal.start(command, options), Editor)
  self.syncs = 0
  self.channel = t.eventually(function()
    return vim.fn.sockconnect("pipe", address, { rpc = true })
  end)
  self.pid = t.eventually(function()
    return assert(tonumber(t.read(address .. ".pid")), "no process id yet")
  end)
  t.on_end(function()
    local alive, errors = pcall(self.errors, self)
    pcall(vim.fn.chanclose, self.channel)
    t.equal(alive and errors or "", "")
  end)
  return self
end

-- Opens `text` as game.sudoku, and waits until the server has read it.
function Editor.open(text, options)
  options = vim.tbl_extend("force", { file = t.write("game.sudoku", text) }, options or {})
  local self = Editor.start(options)
  t.eventually(function()
    assert(self:status() ~= "", "no status yet")
  end)
  return self
end

-- Opens `text` on the board.
function Editor.board(text, options)
  local self = Editor.open(text, options)
  self:type(":Sudoku board<CR>")
  return self
end

-- An editor that waits at a prompt does not answer, so it is killed when patience runs out.
function Editor:call(method, ...)
  local watchdog = vim.uv.new_timer()
  watchdog:start(t.PATIENCE_MS, 0, function()
    vim.uv.kill(self.pid, "sigkill")
  end)
  local answered, result = pcall(vim.rpcrequest, self.channel, method, ...)
  watchdog:close()
  assert(answered, result)
  return result
end

function Editor:lua(code, ...)
  return self:call("nvim_exec_lua", code, { ... })
end

-- Any Lua error that the plugin has raised, such as in a callback.
function Editor:errors()
  vim.rpcrequest(self.channel, "nvim_input", "<C-\\><C-n>")
  local messages = self:lua("return vim.fn.execute('messages')")
  return messages:find("stack traceback") and messages or ""
end

-- Sends keys and returns at once.
function Editor:press(keys)
  t.equal(vim.rpcrequest(self.channel, "nvim_input", keys), #keys)
end

-- Sends keys, all at once, and waits until the last has been handled.
function Editor:type(keys)
  self.syncs = self.syncs + 1
  -- The board is drawn a frame later.
  local done = ("<Cmd>lua vim.defer_fn(function() vim.g.typed = %d end, 15)<CR>"):format(self.syncs)
  self:press(keys .. done)
  t.eventually(function()
    t.equal(self:lua("return vim.g.typed"), self.syncs)
  end)
end

function Editor:mouse(button, action, row, column, modifier)
  self:call("nvim_input_mouse", button, action, modifier or "", 0, row, column)
  self:type("")
end

function Editor:click_at(row, column, modifier)
  self:mouse("left", "press", row, column, modifier)
  self:mouse("left", "release", row, column)
end

function Editor:click(text)
  self:click_at(self:find(text))
end

function Editor:status()
  return self:lua("return require('sudoku').status()")
end

function Editor:status_has(part)
  t.eventually(function()
    t.contains(self:status(), part)
  end)
end

-- The game's text, whichever view is showing.
function Editor:lines()
  return self:lua("return vim.api.nvim_buf_get_lines(vim.b.sudoku_source or 0, 0, -1, false)")
end

function Editor:text()
  return table.concat(self:lines(), "\n") .. "\n"
end

-- The cells of the game's framed grids, as written.
function Editor:cells()
  local cells = {}
  for _, line in ipairs(self:lines()) do
    for word in (line:match("^|[^#]*") or ""):gmatch("[^|%s]+") do
      table.insert(cells, word)
    end
  end
  return cells
end

function Editor:cell(row, column)
  return self:cells()[(row - 1) * 9 + column]
end

function Editor:grid()
  return table.concat(self:cells())
end

function Editor:grid_is(expected)
  t.eventually(function()
    t.equal(self:grid(), expected)
  end)
end

-- The cursor's line and byte column, both from 1.
function Editor:cursor()
  return self:lua("return { vim.fn.line('.'), vim.fn.col('.') }")
end

-- The plugin's highlight groups at a place on the screen, counting from 0, joined by spaces.
function Editor:groups(row, column)
  local code = [[
    local row, column = ...
    local line = vim.fn.line("w0") + row
    local margin = vim.fn.getwininfo(vim.fn.win_getid())[1].textoff
    local byte = vim.fn.virtcol2col(0, line, column + 1 - margin)
    local from, to, groups = { line - 1, 0 }, { line - 1, -1 }, {}
    for _, mark in ipairs(vim.api.nvim_buf_get_extmarks(0, -1, from, to, { details = true })) do
      if mark[3] < byte and byte <= (mark[4].end_col or 0) then
        table.insert(groups, mark[4].hl_group)
      end
    end
    return table.concat(groups, " ")
  ]]
  return self:lua(code, row, column)
end

-- The middle of a cell of the board, on the screen.
function Editor:spot(row, column)
  local top, left = self:find("┏")
  local _, second = self:find("┯")
  local pitch, lines = second - left, self:find("┠") - top
  return top + (row - 1) * lines + lines / 2, left + (column - 1) * pitch + pitch / 2
end

function Editor:click_cell(row, column, modifier)
  local y, x = self:spot(row, column)
  self:click_at(y, x, modifier)
end

function Editor:cell_has(row, column, group)
  t.eventually(function()
    t.contains(self:groups(self:spot(row, column)), group)
  end)
end

-- The process id of this editor's server.
function Editor:server_pid()
  return t.eventually(function()
    local children = self:call("nvim_get_proc_children", self.pid)
    t.equal(#children, 1)
    return children[1]
  end)
end

return Editor
