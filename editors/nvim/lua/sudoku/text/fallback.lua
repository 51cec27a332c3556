--- Gives a key back to the editor, as if the plugin had not mapped it.
local M = {}

local PLUG = "<Plug>(sudoku-fallback)"

---@param keys string
---@param mode string
local function feed_first(keys, mode)
  vim.api.nvim_feedkeys(keys, "i" .. mode, false)
end

---@param mode "n"|"i"|"x"
---@param key string in `<>` notation
---@return table?
function M.users_map(mode, key)
  return vim.iter(vim.api.nvim_get_keymap(mode)):find(function(map)
    return vim.keycode(map.lhs) == vim.keycode(key)
  end)
end

--- Runs the user's own global map for `key`, or else the built-in command.
---@param mode "n"|"i"|"x"
---@param key string in `<>` notation
---@param count? integer instead of the count that was typed; 0 for none
function M.press(mode, key, count)
  local raw, theirs = vim.keycode(key), M.users_map(mode, key)
  local rhs = theirs and theirs.expr == 0 and theirs.rhs and vim.keycode(theirs.rhs)
  if not theirs then
    feed_first(raw, "n")
  elseif rhs and theirs.noremap == 0 and vim.startswith(rhs, raw) then
    -- Vim does not remap a map's own key at its start; under another name it would.
    feed_first(rhs:sub(#raw + 1), "m")
    feed_first(raw, "n")
  else
    vim.api.nvim_buf_set_keymap(0, mode, PLUG, theirs.rhs or "", {
      callback = theirs.callback,
      expr = theirs.expr == 1,
      noremap = theirs.noremap == 1,
      silent = theirs.silent == 1,
      replace_keycodes = theirs.replace_keycodes == 1,
    })
    feed_first(vim.keycode(PLUG), "m")
  end
  if mode ~= "i" then
    count = count or vim.v.count
    local register = vim.v.register ~= '"' and '"' .. vim.v.register or ""
    feed_first(register .. (count > 0 and count or ""), "n")
  end
end

return M
