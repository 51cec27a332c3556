-- Runs the Neovim, Helix and tree-sitter tests whose names contain FILTER. They need tmux, hx,
-- tree-sitter, git and a C compiler. From the repository root:
--   SUDOKU_LSP_SERVER=PATH nvim --clean -n --headless -l tests/nvim/run.lua [FILTER]
package.path = "tests/nvim/?.lua;" .. package.path
local t = require("support.test")

local filter, passed, failed = arg[1] or "", 0, 0

for _, file in ipairs(vim.fn.glob("tests/nvim/*_test.lua", false, true)) do
  t.cases = {}
  dofile(file)
  for _, case in ipairs(t.cases) do
    local name = vim.fs.basename(file):gsub("_test%.lua$", "") .. ": " .. case.name
    if name:find(filter, 1, true) then
      local failure = t.run(case)
      passed, failed = passed + (failure and 0 or 1), failed + (failure and 1 or 0)
      io.write(failure and ("FAIL %s\n%s\n"):format(name, failure) or ("ok   %s\n"):format(name))
      io.flush()
    end
  end
end

io.write(("%d passed, %d failed\n"):format(passed, failed))
os.exit((failed == 0 and passed > 0) and 0 or 1)
