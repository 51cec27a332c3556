local Editor = require("support.editor")
local t = require("support.test")

local function cli(args, input)
  return t.system(vim.list_extend({ t.server() }, vim.split(args, " ")), { stdin = input })
end

local MIXED = [[
size: 4
mode: set
rule: cage 3 r1c3 r1c4
rule: thermo r3c1 r3c2 r3c3
rule: v r4c3 r4c4
. . . .
. . . .
. . . .
. . . .
]]

t.test("the board shows a cage's sum, a line and an edge mark, and states the rules", function()
  local nvim = Editor.board(MIXED)
  nvim:sees("┳3━")
  nvim:cell_has(1, 4, "SudokuArea")
  nvim:cell_has(3, 2, "SudokuRule")
  t.lacks(nvim:groups(nvim:spot(4, 2)), "SudokuRule")
  local row, column = nvim:spot(4, 3)
  local line = vim.split(nvim:screen(), "\n")[row + 1]
  t.contains(vim.fn.strcharpart(line, column, 7), "V")
  nvim:type("=")
  nvim:sees("bulb")
  nvim:type("qll=")
  nvim:sees("At r1c3")
end)

t.test("a digit that breaks a rule is a diagnostic, and a bad rule is one on its line", function()
  local nvim = Editor.open(MIXED)
  local function diagnostics_are(expected)
    t.eventually(function()
      local found = nvim:lua("return vim.diagnostic.get(0, { severity = 1 })")
      t.equal(found[1] and { found[1].lnum + 1, found[1].code }, expected)
    end)
  end
  nvim:type("6G$r4")
  diagnostics_are({ 6, "rule-conflict" })
  nvim:type("u:4s/r3c3/r3c9/<CR>")
  diagnostics_are({ 4, "syntax" })
end)

t.test("a setter adds a rule on the selection and removes it, and the count follows", function()
  local nvim = Editor.start({})
  nvim:type(":Sudoku blank 4<CR>:Sudoku board<CR>")
  nvim:status_has("288")
  nvim:type("L+")
  nvim:type("/cage<CR><CR>")
  nvim:type("3<CR>")
  nvim:status_has("48")
  t.contains(nvim:text(), "rule: cage 3 r1c1 r1c2\n")
  nvim:type("-")
  nvim:status_has("288")
  t.lacks(nvim:text(), "rule:")
end)

t.test("16×16 is played by keyboard, in the text and on the board", function()
  local nvim = Editor.start({ width = 120, height = 40 })
  nvim:type(":Sudoku blank 16<CR>")
  nvim:status_has("0 clues")
  nvim:type("rAig<Esc>")
  nvim:type(":Sudoku board<CR>")
  nvim:type(("j"):rep(15) .. ("l"):rep(14) .. "C")
  nvim:grid_is("AG" .. ("."):rep(253) .. "C")
  nvim:sees("C ┃")
end)

t.test("a variant is made from a form, and copied as a link that converts back", function()
  local nvim = Editor.start({})
  nvim:type(":Sudoku variant<CR>")
  nvim:click("Rules")
  nvim:click("Thermo")
  nvim:click("Done")
  nvim:click("Make the puzzle")
  nvim:status_has("left")
  t.contains(nvim:text(), "rule: thermo")
  local solution = cli("solve --to line", nvim:text())
  for _, format in ipairs({ "fpuzzles", "sudokupad" }) do
    nvim:type((":let @\" = ''<CR>:Sudoku copy %s<CR>"):format(format))
    local link = t.eventually(function()
      return assert(nvim:lua("return vim.fn.getreg('\"')"):match("^https://%S+"))
    end)
    local friend = Editor.open(link .. "\n", { file = t.write(format .. ".sudoku", link) })
    friend:type(":Sudoku convert<CR>")
    t.eventually(function()
      t.contains(friend:text(), "rule: thermo")
    end)
    t.equal(cli("solve --to line", friend:text()), solution)
  end
end)

t.test("removing asks which of the rules on the selection, or of all if none is there", function()
  local nvim = Editor.board(MIXED)
  nvim:type("-")
  nvim:sees("Remove a rule")
  nvim:type("j<CR>")
  t.eventually(function()
    t.equal(nvim:text(), (MIXED:gsub("rule: thermo[^\n]*\n", "")))
  end)
  nvim:type("llJJJ-")
  nvim:sees("Remove a rule")
  nvim:type("j<CR>")
  t.eventually(function()
    t.lacks(nvim:text(), "rule: v")
  end)
  t.contains(nvim:text(), "rule: cage")
end)
