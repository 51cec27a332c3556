local Editor = require("support.editor")
local p = require("support.puzzles")
local t = require("support.test")

local NAMED = { init = "vim.g.sudoku = { player_name = 'P' }" }

local function ask(nvim, method, params)
  return nvim:lua("return require('sudoku.server').ask(...)", method, params)
end

-- Wins with three digits: a mistake in r1c2, the right one there, and a reveal of r1c3.
local function win(nvim)
  nvim:type("2")
  nvim:type("x7l\\r")
  nvim:sees("Solved")
end

local function nearly()
  return p.game(p.with(p.NEARLY, 1, 3, "."))
end

t.test("the win screen opens a review that is scrubbed, and played on from", function()
  local nvim = Editor.board(nearly(), NAMED)
  win(nvim)
  nvim:click("Review")
  nvim:sees("Mistake 1")
  local review = ask(nvim, "sudoku/review", { uri = vim.uri_from_fname(t.dir .. "/game.sudoku") })
  t.equal(#review.moves, 3)
  local row, column = nvim:find("✗")
  t.contains(nvim:groups(row - 1, column), "SudokuMistake")
  nvim:click_at(row - 1, column)
  nvim:sees("Move 1 of 3")
  t.contains(nvim:groups(nvim:find("2  │     ┃")), "SudokuMistakeDigit")
  nvim:type("ll")
  nvim:sees("Move 3 of 3")
  t.contains(nvim:groups(nvim:find("9  ┃")), "SudokuHelpedDigit")
  nvim:type("q")
  nvim:sees("Solved")

  nvim:type("ihp")
  nvim:status_has("1 left")
  nvim:grid_is(p.with(p.SOLUTION, 1, 3, "."))
end)

t.test("a game under way has no review, and a past one is reviewed from the history", function()
  local nvim = Editor.board(nearly(), NAMED)
  nvim:type("i")
  nvim:sees("The game has not ended")
  win(nvim)
  nvim:type("s")
  nvim:click("1 mistake")
  nvim:sees("Earlier")
  nvim:type("m")
  nvim:sees("r1c2")
  nvim:type("qs")
  nvim:click("How you solve")
  nvim:sees(ask(nvim, "sudoku/profile", vim.empty_dict()).summary:sub(1, 30))
end)

t.test("a lesson has a worked example in parts, and a drill is marked and judged", function()
  local nvim = Editor.start({})
  nvim:type(":Sudoku lessons<CR>")
  nvim:sees("Full House")
  nvim:type("/X-Wing<CR><CR>")
  nvim:click("See a worked example")
  nvim:click("Next")
  nvim:sees("X-Wing, part 1 of")
  nvim:type("<lt>")
  nvim:loses("part 1 of")

  nvim:type(":Sudoku drill full-house<CR>")
  nvim:sees("Drill: Full House")
  nvim:type("?")
  nvim:sees("Another")
  nvim:type("n")
  nvim:sees("Give up")
  -- The only open cell of some house is the answer.
  local cell = nvim:lua([=[
    local board = require("sudoku.study.stage").current().drill.board
    local cells = require("sudoku.look").by_name(board.cells)
    for _, house in ipairs(board.houses) do
      local open = vim.tbl_filter(function(name) return not cells[name].value end, house.cells)
      if #open == 1 then
        local digit = 45
        for _, name in ipairs(house.cells) do digit = digit - (cells[name].value or 0) end
        return vim.tbl_extend("force", cells[open[1]], { digit = digit })
      end
    end
  ]=])
  nvim:type("kkkkhhhh" .. ("j"):rep(cell.row) .. ("l"):rep(cell.column) .. cell.digit .. "<CR>")
  nvim:sees("Another")
  t.equal(nvim:lua("return require('sudoku.study.stage').current().result.correct"), true)
  nvim:type("q")
  t.equal(nvim:lua("return vim.bo.filetype"), "")
end)
