--- The text's keys. On a cell they play; anywhere else they are the editor's own.
local actions = require("sudoku.text.actions")
local bindings = require("sudoku.bindings")
local config = require("sudoku.config")
local fallback = require("sudoku.text.fallback")
local play = require("sudoku.play")

local M = {}

local DESCRIPTION = "Sudoku: "
local WRITING_KEYS = { r = true, x = true, ["<Del>"] = true }

---@type { [1]: string, [2]: string[], [3]: sudoku.KeyAction, [4]: string }[]
local GRID_KEYS = {
  { "n", { "h", "<Left>" }, actions.across(-1), "cell left" },
  { "n", { "l", "<Right>" }, actions.across(1), "cell right" },
  { "n", { "k", "<Up>" }, actions.down(-1), "cell up" },
  { "n", { "j", "<Down>" }, actions.down(1), "cell down" },
  { "n", { "r" }, actions.replace, "place a digit" },
  { "n", { "x", "<Del>" }, actions.erase, "erase" },
  {
    "n",
    { "~" },
    function(game)
      play.toggle_pen(game, "note")
    end,
    "notes mode",
  },
  { "n", { "u" }, actions.travel("undo"), "undo" },
  { "n", { "<C-r>" }, actions.travel("redo"), "redo" },
  { "i", { "<CR>", "<kEnter>" }, actions.within_row(actions.commit), "place the only note" },
  { "i", { "<Tab>" }, actions.within_row(actions.across(1)), "cell right" },
  { "i", { "<Left>" }, actions.across(-1), "cell left" },
  { "i", { "<Right>" }, actions.across(1), "cell right" },
  { "i", { "<Up>" }, actions.down(-1), "cell up" },
  { "i", { "<Down>" }, actions.down(1), "cell down" },
  { "i", { "<BS>", "<Del>" }, actions.rub_out, "erase" },
  { "i", { "." }, actions.insert(0), "blank" },
}
for digit = 0, 9 do
  table.insert(
    GRID_KEYS,
    { "i", { tostring(digit), ("<k%d>"):format(digit) }, actions.insert(digit), "digit" }
  )
end

---@param game sudoku.Game
function M.map(game)
  for _, entry in ipairs(GRID_KEYS) do
    local mode, keys, action, description = unpack(entry)
    for _, key in ipairs(keys) do
      vim.keymap.set(mode, key, function()
        local cell = actions.playable(game)
        if mode == "n" and WRITING_KEYS[key] and actions.is_on_frame(game) then
          actions.miss(game, key)
        elseif not cell or action(game, cell, key) == false then
          fallback.press(mode, key)
        end
      end, { buffer = game.buf, desc = DESCRIPTION .. description })
    end
  end
  for _, key in ipairs({ "r", "x", "<Del>" }) do
    vim.keymap.set("x", key, function()
      actions.play_visual(game, key)
    end, { buffer = game.buf, desc = DESCRIPTION .. "play the selected cells" })
  end
  -- Not CTRL-C, which Neovim takes for an interrupt if it comes while a spinner is being drawn.
  vim.keymap.set("n", "<Esc>", function()
    if game.busy or (game.state and game.state.hint) then
      vim.cmd("Sudoku dismiss")
    else
      fallback.press("n", "<Esc>")
    end
  end, { buffer = game.buf, desc = DESCRIPTION .. "cancel a search or a hint" })
  for _, binding in ipairs(config.get().keymaps and bindings or {}) do
    if binding.text then
      local options = { buffer = game.buf, desc = DESCRIPTION .. binding.label }
      vim.keymap.set("n", binding.text, binding.plug, options)
    end
  end
end

--- Removes the keys from the current buffer.
function M.unmap()
  for _, mode in ipairs({ "n", "i", "x" }) do
    for _, map in ipairs(vim.api.nvim_buf_get_keymap(0, mode)) do
      if vim.startswith(map.desc or "", DESCRIPTION) then
        vim.keymap.del(mode, map.lhs, { buffer = true })
      end
    end
  end
end

return M
