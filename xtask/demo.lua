-- Plays a short game in headless Neovim and prints what a player sees. From the repository root:
--   SUDOKU_LSP_SERVER=PATH nvim --clean -n --headless -l xtask/demo.lua
local folder = vim.fn.tempname()
vim.fn.mkdir(folder, "p")
vim.env.SUDOKU_LSP_DATA = folder
vim.opt.runtimepath:prepend(vim.fn.fnamemodify("editors/nvim", ":p"))
vim.cmd.runtime("plugin/sudoku.lua")
-- Keeps the editor's own report of an undo out of the transcript.
vim.keymap.set("n", "u", "<Cmd>silent undo<CR>")

vim.notify = function(message)
  io.write(message, "\n")
end

local function await(what, condition)
  assert(vim.wait(30000, condition), "gave up waiting for " .. what)
end

local function status_has(word)
  return function()
    return require("sudoku").status():find(word, 1, true) ~= nil
  end
end

local function press(keys, why)
  io.write(("> %-3s %s\n"):format(keys, why))
  vim.api.nvim_feedkeys(vim.keycode(keys), "mtx", false)
end

local function show()
  for number, line in ipairs(vim.api.nvim_buf_get_lines(0, 0, -1, false)) do
    local squiggles, message = (" "):rep(#line), nil
    for _, diagnostic in ipairs(vim.diagnostic.get(0, { lnum = number - 1 })) do
      local carets = ("^"):rep(diagnostic.end_col - diagnostic.col)
      squiggles = squiggles:sub(1, diagnostic.col)
        .. carets
        .. squiggles:sub(diagnostic.end_col + 1)
      message = diagnostic.message
    end
    io.write(line, "\n", message and ("%s  %s\n"):format(squiggles, message) or "")
  end
  io.write("\n", require("sudoku").status(), "\n\n")
end

vim.cmd.edit({ vim.fs.joinpath(folder, "demo.sudoku"), mods = { silent = true } })
io.write("> :Sudoku new easy seed=1\n")
vim.cmd("Sudoku new easy seed=1")
await("a puzzle", status_has("Easy"))

local clue = assert(vim.api.nvim_get_current_line():match("[1-9]"), "the row has no clue")
press("r" .. clue, "repeats a digit of this row")
await("a squiggle", function()
  return #vim.diagnostic.get(0) > 0
end)
show()

press("u", "takes it back")
press("\\H", "fills the next cell that logic gives")
press("\\S", "solves the rest")
await("the solution", function()
  return status_has("Solved")() and #vim.diagnostic.get(0) == 0
end)
show()
