if vim.b.did_ftplugin then
  return
end
vim.b.did_ftplugin = true
vim.b.undo_ftplugin = "call v:lua.require'sudoku.text'.detach()"

require("sudoku.text").attach()
