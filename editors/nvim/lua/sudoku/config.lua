--- Settings: the defaults, then `vim.g.sudoku`, then `setup()` and `:Sudoku toggle`.
local M = {}

---@class sudoku.Config
local DEFAULTS = {
  server = "",
  mistakes = "check",
  hover = true,
  player_name = "",
  relay = "",
  site = "",
  open = "text",
  keys = true,
  keymaps = true,
  statusline = true,
  timer = true,
  candidates = false,
  colours = false,
  overlay = false,
  popup = false,
}

--- Any of the fields of `sudoku.Config`; see `:help sudoku-settings`.
---@alias sudoku.Options table<string, string|boolean>

local CHOICES = { mistakes = { "check", "live" }, open = { "text", "board" } }

---@type sudoku.Options
local overrides = {}

---@param key any
---@param value any
---@return string? reason
local function fault(key, value)
  if DEFAULTS[key] == nil then
    return "is not a setting"
  elseif CHOICES[key] and not vim.list_contains(CHOICES[key], value) then
    return ('must be "%s"'):format(table.concat(CHOICES[key], '" or "'))
  elseif type(value) ~= type(DEFAULTS[key]) then
    return "must be a " .. type(DEFAULTS[key])
  end
end

--- The settings in force. A bad value is left out and reported; the others still apply.
---@return sudoku.Config config
---@return string[] problems
function M.get()
  local config, problems, global = vim.deepcopy(DEFAULTS), {}, vim.g.sudoku or {}
  if type(global) ~= "table" then
    global, problems = {}, { "vim.g.sudoku must be a table" }
  end
  for key, value in pairs(vim.tbl_extend("force", global, overrides)) do
    local reason = fault(key, value)
    if reason then
      table.insert(problems, ("sudoku.%s %s"):format(key, reason))
    else
      config[key] = value
    end
  end
  table.sort(problems)
  return config, problems
end

---@param options sudoku.Options
function M.set(options)
  overrides = vim.tbl_extend("force", overrides, options)
  vim.api.nvim_exec_autocmds("User", { pattern = "SudokuSettings", modeline = false })
end

--- The settings that are the server's, under its names.
---@return lsp.LSPObject
function M.for_server()
  local config = M.get()
  return {
    mistakes = config.mistakes,
    hover = config.hover,
    playerName = config.player_name,
    relay = config.relay,
    site = config.site,
  }
end

return M
