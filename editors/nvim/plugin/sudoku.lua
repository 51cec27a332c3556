if vim.g.loaded_sudoku then
  return
end
vim.g.loaded_sudoku = true

if vim.fn.has("nvim-0.11") == 0 then
  vim.notify("sudoku needs Neovim 0.11 or later", vim.log.levels.ERROR)
  return
end

vim.filetype.add({ extension = { sudoku = "sudoku" } })

vim.api.nvim_create_user_command("Sudoku", function(call)
  require("sudoku.commands").run(call.fargs)
end, {
  nargs = "*",
  desc = "Play sudoku",
  complete = function(lead, line, column)
    return require("sudoku.commands").complete(lead, line:sub(1, column))
  end,
})

for _, binding in ipairs(require("sudoku.bindings")) do
  local command = ("<Cmd>Sudoku %s<CR>"):format(binding.command)
  vim.keymap.set("n", binding.plug, command, { desc = binding.label })
end

vim.api.nvim_create_autocmd("SessionLoadPost", {
  group = vim.api.nvim_create_augroup("sudoku", {}),
  pattern = "sudoku://*",
  callback = vim.schedule_wrap(function()
    require("sudoku.board").restore_session()
  end),
})

-- A plugin manager may load this after the files on the command line.
for _, buf in ipairs(vim.api.nvim_list_bufs()) do
  if vim.api.nvim_buf_is_loaded(buf) and vim.api.nvim_buf_get_name(buf):match("%.sudoku$") then
    vim.bo[buf].filetype = "sudoku"
  end
end
