--- The plugin's public functions. Every other module is private.
local M = {}

--- Changes settings. Optional: `vim.g.sudoku` takes the same table.
---@param options? sudoku.Options
function M.setup(options)
  require("sudoku.config").set(options or {})
end

--- The status line's text for the current buffer: empty outside a game, and free of `%`.
---@return string
function M.status()
  -- A status line calls this from start-up on, which must not load the rest of the plugin.
  if not package.loaded["sudoku.game"] then
    return ""
  end
  local game = require("sudoku.game").current()
  return game and require("sudoku.status").text(game) or ""
end

return M
