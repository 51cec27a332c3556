-- A program in a real terminal, cut off from the user's own configuration and data.
local t = require("support.test")

local Terminal = {}
Terminal.__index = Terminal

local SETTINGS = "set -g status off\nset -s escape-time 0\nset -g remain-on-exit on\n"

local count = 0

-- Options: `width`, `height`, and `env`, in which an empty value is as good as none.
function Terminal.start(command, options)
  count = count + 1
  local self = setmetatable({ socket = ("%s/tmux%d"):format(t.dir, count) }, Terminal)
  local env = vim.tbl_extend("force", {
    SUDOKU_LSP_SERVER = t.server(),
    SUDOKU_LSP_DATA = t.dir .. "/data",
    XDG_CONFIG_HOME = t.dir .. "/config",
    XDG_DATA_HOME = t.dir .. "/share",
    XDG_STATE_HOME = t.dir .. "/state",
    XDG_CACHE_HOME = t.dir .. "/cache",
    DISPLAY = "",
    WAYLAND_DISPLAY = "",
    TMUX = "",
  }, options.env or {})
  local line = { "new-session", "-d", "-c", t.dir, "-x", options.width or 80 }
  vim.list_extend(line, { "-y", options.height or 24, "env" })
  for name, value in pairs(env) do
    table.insert(line, name .. "=" .. value)
  end
  -- tmux itself can miss the status of a program that has ended.
  vim.list_extend(line, { "sh", "-c", '"$@"\necho "Ended with status $?"\nexec cat', "sh" })
  self:tmux(unpack(vim.list_extend(line, command)))
  t.on_failure(function()
    return self:screen()
  end)
  t.on_end(function()
    vim.system({ "tmux", "-S", self.socket, "kill-server" }):wait()
  end)
  return self
end

function Terminal:tmux(...)
  local settings = t.write("tmux.conf", SETTINGS)
  local command = { t.tool("tmux"), "-u", "-f", settings, "-S", self.socket, ... }
  return t.system(vim.tbl_map(tostring, command))
end

function Terminal:screen()
  return self:tmux("capture-pane", "-p")
end

-- Sends bytes, as a keyboard would.
function Terminal:send(bytes)
  self:tmux("send-keys", "-l", "--", bytes)
end

function Terminal:sees(text)
  t.eventually(function()
    assert(self:screen():find(text, 1, true), "the screen lacks " .. text)
  end)
end

function Terminal:loses(text)
  t.eventually(function()
    assert(not self:screen():find(text, 1, true), "the screen still has " .. text)
  end)
end

-- Where `text` first stands on the screen, counting from 0.
function Terminal:find(text)
  return unpack(t.eventually(function()
    local screen = self:screen()
    assert(screen:find(text, 1, true), "the screen lacks " .. text)
    local above = vim.split(screen:sub(1, screen:find(text, 1, true) - 1), "\n")
    return { #above - 1, vim.fn.strwidth(above[#above]) }
  end))
end

return Terminal
