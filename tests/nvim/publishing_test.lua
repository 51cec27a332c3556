local Editor = require("support.editor")
local p = require("support.puzzles")
local t = require("support.test")

t.test("a custom puzzle has the options chosen, in a menu or as words", function()
  local nvim = Editor.board(p.game())
  nvim:type(":Sudoku custom<CR>")
  for _, choice in ipairs({ "Levels…", "[ ] Hard", "Done", "Rating…" }) do
    nvim:click(choice)
  end
  nvim:sees("Rating:")
  nvim:type("7-8<CR>")
  nvim:click("Make the puzzle")
  nvim:sees("Hard puzzles rate 2.6")
  nvim:type(":Sudoku new hard,expert 3.0-4.5 technique=naked-pair seed=1<CR>")
  t.eventually(function()
    t.contains(nvim:text(), "difficulty: expert\npractice: naked-pair")
  end)
end)

t.test("a collection prints as a booklet, with its warnings", function()
  local nvim = Editor.board(p.game() .. "\n" .. ("."):rep(81) .. "\n")
  nvim:type(":Sudoku booklet book.pdf<CR>")
  nvim:click("Title…")
  nvim:sees("Title:")
  nvim:type("Book ☃<CR>")
  for _, choice in ipairs({ "Paper…", "6 × 9", "Write the PDF" }) do
    nvim:click(choice)
  end
  nvim:sees("U+2603")
  nvim:sees("Puzzle 2 has no single solution")
  t.contains(t.read(t.dir .. "/book.pdf"), "432 648")
end)
