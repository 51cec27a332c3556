-- Every key does what the player meant, and a slip does no harm.
local Editor = require("support.editor")
local p = require("support.puzzles")
local t = require("support.test")

t.test("a file opens on its first empty cell, and undo keeps the cursor on a cell", function()
  local nvim = Editor.open(p.grid(p.GIVENS))
  t.equal(nvim:cursor(), { 2, 5 })
  nvim:type("~r2~ur7")
  t.equal(nvim:grid(), p.with(p.GIVENS, 1, 2, "7"))
  nvim:type("l\\f\\Fr9")
  t.equal(nvim:grid():sub(1, 4), "379.")
end)

t.test("r and x in Visual mode play the selected cells", function()
  local nvim = Editor.open(p.game())
  nvim:type("vllr5")
  t.equal(nvim:grid():sub(1, 8), "3[5][5].")
  nvim:type("Vx")
  t.equal(nvim:text(), p.game())
  nvim:type("3G5|<C-v>jr7")
  t.equal({ nvim:cell(1, 2), nvim:cell(2, 2) }, { "[7]", "[7]" })
  nvim:type("ggVG<Del>2GVr5r5x.")
  t.equal(nvim:text(), p.game())
end)

t.test("a letter or Enter on a cell leaves the row whole, and a comment can follow it", function()
  local nvim = Editor.open(p.game())
  nvim:type("rqiw <CR><Tab><Esc>")
  t.equal(nvim:text(), p.game())
  nvim:type("A # row 1<Esc>")
  t.equal(nvim:lines()[3], "| 3 . . | . 6 . | . . . | # row 1")
end)

for name, ending in pairs({ LF = "\n", CRLF = "\r\n" }) do
  t.test("a stray carriage return among " .. name .. " moves no edit", function()
    local nvim = Editor.open("# one\r# two\r" .. ending .. p.game():gsub("\n", ending))
    nvim:type("r7ggA<C-v><CR>#<Esc>4G7|r9")
    t.equal(nvim:grid():sub(1, 4), "379.")
    t.equal(nvim:lines()[1]:sub(1, 11), "# one\r# two")
  end)
end

t.test("with one's own status line, the window bar has the clock and the pen", function()
  local nvim = Editor.open(p.game(), { init = "vim.o.statusline = 'mine'" })
  nvim:type("~")
  nvim:sees("0:00 · 42 left · Notes")
  nvim:type(":edit other.txt<CR>")
  t.equal(nvim:lua("return vim.wo.winbar"), "")
end)

for name, init in pairs({
  TextChanged = "vim.cmd('autocmd TextChanged *.sudoku silent update')",
  [":update"] = "",
}) do
  t.test("a move on the board is saved by " .. name, function()
    local nvim = Editor.board(p.game(), { init = init })
    nvim:type(name == ":update" and "7:silent update<CR>" or "7")
    t.eventually(function()
      t.equal(t.read(t.dir .. "/game.sudoku"), p.game(p.with(p.GIVENS, 1, 2, "7")))
    end)
    t.equal(nvim:lua("return vim.fn.getbufinfo({ bufmodified = 1 })"), {})
  end)
end

t.test("a saved session brings the board back", function()
  Editor.board(p.game()):type(":mksession<CR>")
  local nvim = Editor.start({})
  nvim:type(":source Session.vim<CR>")
  nvim:sees("┃  3  │     │")
  nvim:type("7")
  t.equal(nvim:cell(1, 2), "7")
end)

t.test("on the board, . repeats, q records, and r takes a digit", function()
  local nvim = Editor.board(p.game())
  nvim:type("r7.l.qaxq9.")
  t.equal(nvim:grid():sub(1, 4), "379.")
  nvim:type("h@a")
  t.equal(nvim:grid():sub(1, 4), "3.9.")
  nvim:type("gq")
  nvim:sees("givens:")
end)

t.test("Backspace takes back a clue on the board, and a blank grid has no notes mode", function()
  local nvim = Editor.board(p.game())
  nvim:type("n:Sudoku blank<CR>2<BS>1.5")
  t.equal(nvim:grid():sub(1, 4), "1.5.")
end)

t.test("a selection shrinks again, and a fast drag misses no cell", function()
  local nvim = Editor.board(p.game())
  nvim:type("LLH1<Esc>")
  t.equal(vim.list_slice(nvim:cells(), 2, 4), { "[1]", "[1]", "." })
  nvim:mouse("left", "press", nvim:spot(1, 6))
  nvim:mouse("left", "drag", nvim:spot(1, 9))
  nvim:type("2")
  t.equal(nvim:cell(1, 7) .. nvim:cell(1, 8), "[2][2]")
end)

t.test("after Check, a wrong entry differs from the right one that it clashes with", function()
  local nvim = Editor.board(p.game())
  nvim:type("7l7cjj")
  nvim:cell_has(1, 3, "SudokuWrongEntry")
  t.lacks(nvim:groups(nvim:spot(1, 2)), "Wrong")
end)

t.test("a choice made in another file's window goes to the game that asked", function()
  local init =
    "vim.ui.select = function(items, _, choose) Choose = function() choose(items[2]) end end"
  local nvim = Editor.open(p.game(), { init = init })
  local other = t.write("other.sudoku", p.grid(p.OTHER))
  nvim:type("\\N:vsplit " .. other .. "<CR>:lua Choose()<CR>")
  t.eventually(function()
    t.lacks(nvim:text(), p.GIVENS)
  end)
  nvim:type("\\N:edit! " .. other .. "<CR>:lua Choose()<CR>")
  nvim:sees("no longer shown")
  t.equal(nvim:text(), p.grid(p.OTHER))
end)

t.test("a watched solve waits while it is out of sight", function()
  local nvim = Editor.board(p.game())
  nvim:type(":Sudoku watch logic<CR>")
  nvim:sees("Faster")
  nvim:type("p++++++p:tabnew<CR>")
  -- At this speed the whole solve takes a single frame.
  nvim:lua("vim.wait(300)")
  t.equal(nvim:lua("return vim.fn.getbufoneline(1, 3)"), "| 3 . . | . 6 . | . . . |")
  nvim:type(":tabclose<CR>")
  nvim:grid_is(p.SOLUTION)
end)

t.test("a pasted puzzle opens, and in a collection it is added", function()
  local nvim = Editor.board("")
  nvim:sees("Paste a puzzle")
  nvim:call("nvim_paste", p.grid(p.OTHER), false, -1)
  nvim:grid_is(p.OTHER)
  nvim:sees("┏")
  nvim = Editor.open(
    (p.game() .. "\n"):rep(2),
    { file = t.write("two.sudoku", (p.game() .. "\n"):rep(2)) }
  )
  nvim:type(":Sudoku open " .. p.OTHER .. "<CR>r6")
  nvim:grid_is(p.GIVENS .. p.with(p.OTHER, 1, 2, "6") .. p.GIVENS)
  nvim:status_has("2/3")
end)

t.test("]] brings the whole of the next grid into view", function()
  local nvim = Editor.open(p.game() .. "\n" .. p.grid(p.OTHER) .. "\n" .. p.game())
  nvim:type("]]")
  nvim:sees("| 7 5 . | 1 4 3 | . . . |")
end)

t.test("a hint numbers the rows and columns, and stays in view in a narrow window", function()
  local nvim = Editor.open(p.game(), { width = 40 })
  nvim:type(":Sudoku hint explain<CR>")
  nvim:sees("r9| . 1 . |")
  nvim:sees("    1 2 3   4 5 6   7 8 9")
  nvim:type("\\b")
  for _, text in ipairs({ "┏━1━┯━2━┯━3━┳", "9┃", "Apply" }) do
    nvim:sees(text)
  end
end)
