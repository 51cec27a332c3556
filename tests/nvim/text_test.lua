local Editor = require("support.editor")
local p = require("support.puzzles")
local t = require("support.test")

local R1C1 = "3G3|"

local function open(cells, options)
  local nvim = Editor.open(p.game(cells), options)
  nvim:type(R1C1)
  return nvim
end

t.test("a bare Neovim shows the clock, the keys and a conflict's squiggle and text", function()
  local nvim = open()
  nvim:sees("0:00 · 42 left")
  nvim:sees("g? all keys")
  nvim:type("lr3")
  nvim:sees("■")
  t.eventually(function()
    local places = nvim:lua(
      [[return vim.tbl_map(function(d)
      return ("%d:%d-%d"):format(d.lnum, d.col, d.end_col)
    end, vim.tbl_filter(function(d) return d.code == "row-conflict" end, vim.diagnostic.get(0)))]]
    )
    t.equal(vim.fn.sort(places), { "2:2-3", "2:4-5" })
  end)
  t.contains(nvim:groups(2, 6), "SudokuConflict")
  nvim:type("g?")
  nvim:sees("Hint: nudge, explain, apply")
end)

t.test("a whole game in Normal mode, with the player's name at the first win", function()
  local nvim = open()
  nvim:press(p.keys("r%s", { "h", "j", "l" }))
  nvim:sees("Your name")
  nvim:type("Player 100%<CR>")
  nvim:grid_is(p.SOLUTION)
  nvim:status_has("Solved")
  nvim:sees("\\N new game")
  nvim:type(":Sudoku stats<CR>")
  nvim:sees("Best times")
  nvim:sees("Player 100%")
end)

t.test("a full but wrong grid says so", function()
  local nvim = open(p.NEARLY)
  nvim:type("lr5")
  nvim:sees("full")
end)

t.test("200 keys at once all land in order, undo among them", function()
  local nvim = open(nil, { init = "vim.g.sudoku = { player_name = 'P' }" })
  local keys = "lr1r2uux" .. "h" .. p.keys("r1xr%s", { "h", "j", "l" })
  assert(#keys > 200, "too few keys")
  nvim:send(keys)
  nvim:grid_is(p.SOLUTION)
end)

t.test("a whole game in Insert mode, with arrows, never shifts a row", function()
  local nvim = open(nil, { init = "vim.g.sudoku = { player_name = 'P' }" })
  nvim:type("i" .. p.keys("%s", { "<Left>", "<Down>", "<Right>" }) .. "<Esc>")
  t.equal(nvim:text(), p.game(p.SOLUTION))
end)

t.test("hjkl move by cell, take counts, and leave at the top and bottom", function()
  local nvim = open()
  for _, step in ipairs({
    { "3l", { 3, 11 } },
    { "3j", { 7, 11 } },
    { "20l", { 7, 23 } },
    { "h", { 7, 21 } },
    { "k", { 5, 21 } },
    { "0", { 5, 1 } },
    { "2l", { 5, 7 } },
    { "2k", { 3, 7 } },
    { "k", { 2, 7 } },
    { "l", { 2, 8 } },
    { "3G3|9j", { 14, 3 } },
  }) do
    nvim:type(step[1])
    t.equal({ step[1], nvim:cursor() }, step)
  end
end)

t.test("r places, x erases, . repeats, and each is one undo step", function()
  local nvim = open()
  nvim:type("lr7l.")
  t.equal(nvim:grid():sub(1, 4), "377.")
  nvim:type("xh.")
  t.equal(nvim:grid(), p.GIVENS)
  nvim:type("u")
  t.equal(nvim:grid():sub(1, 4), "37..")
  nvim:type("u")
  t.equal(nvim:grid():sub(1, 4), "377.")
  nvim:type(R1C1 .. "l2x")
  t.equal(nvim:grid(), p.GIVENS)
end)

t.test(". repeats a digit typed in Insert mode, and macros play", function()
  local nvim = open()
  nvim:type("li7<Esc>")
  t.equal(nvim:cursor(), { 3, 5 })
  nvim:type("l.qalr2q" .. R1C1 .. "j@a")
  t.equal(nvim:grid():sub(1, 12), "37726....82.")
end)

t.test("a given refuses, and says why", function()
  local nvim = open()
  nvim:type("r5xi5<Esc>")
  t.equal(nvim:text(), p.game())
  nvim:sees("given")
end)

t.test("notes and corner marks, with the cursor following a widened column", function()
  local nvim = open()
  nvim:type("l~r2r7")
  nvim:status_has("Notes")
  nvim:type("\\mr5l\\nr9~lr2")
  t.equal(vim.list_slice(nvim:cells(), 1, 4), { "3", "[7]{5}", "[9]", "2" })
  t.lacks(nvim:status(), "Notes")
  nvim:type("h\\<CR>")
  t.equal(nvim:cell(1, 3), "9")
end)

t.test("a newspaper puzzle is typed straight through, and started", function()
  local nvim = Editor.open("")
  nvim:type(":Sudoku blank<CR>i9<BS>" .. p.GIVENS:gsub("%.", "0", 20) .. "<Esc>")
  t.equal(nvim:grid(), p.GIVENS)
  nvim:sees("39 clues")
  nvim:type(":Sudoku start<CR>")
  t.contains(nvim:text(), "givens: " .. p.GIVENS)
end)

t.test("a grid can be written by hand in an empty file", function()
  local nvim = Editor.open("")
  nvim:type("i" .. p.GIVENS .. "<Esc>")
  t.equal(nvim:lines(), { p.GIVENS })
  nvim:type("cc" .. p.grid(p.GIVENS):gsub("\n", "<CR>") .. "<BS><Esc>")
  t.equal(nvim:text(), p.grid(p.GIVENS))
end)

t.test("outside a grid, on a broken row and with keys off, keys are the editor's", function()
  local nvim = Editor.open("# note\n" .. p.game())
  nvim:type('ggA 12<Esc>0lrX"ax')
  t.equal(nvim:lines()[1], "#note 12")
  t.equal(nvim:lua("return vim.fn.getreg('a')"), "X")
  nvim:type("4G3|dlli5<Esc>")
  t.equal(nvim:lines()[4], "|  5. . | . 6 . | . . . |")
  nvim:type("\\k5G3|x")
  nvim:status_has("Keys off")
  t.equal(nvim:lines()[5], "|  . . | . 7 4 | . 9 1 |")
end)

t.test("outside a grid, the user's own maps still work", function()
  local init = [[
    vim.keymap.set("n", "x", "A!<Esc>")
    vim.keymap.set("n", "l", "lA?<Esc>", { remap = true })
    vim.keymap.set("i", "5", function() return "five" end, { expr = true })
  ]]
  local nvim = Editor.open("# a\n" .. p.game(), { init = init })
  nvim:type("ggx0lA5<Esc>")
  t.equal(nvim:lines()[1], "# a!?five")
end)

for name, keys in pairs({ ["on the blank"] = "li", ["after the blank"] = "la" }) do
  t.test("completion replaces the cell, " .. name, function()
    local nvim = open()
    nvim:press(keys .. "<C-x><C-o>")
    nvim:sees("[257]")
    nvim:type("<Down><C-y><Esc>")
    t.equal(nvim:text(), p.game(p.with(p.GIVENS, 1, 2, "5")))
  end)
end

t.test("Neovim's own LSP completion replaces the cell too", function()
  local nvim = open()
  nvim:lua("vim.lsp.completion.enable(true, vim.lsp.get_clients()[1].id, 0)")
  nvim:press("li<Cmd>lua vim.lsp.completion.get()<CR>")
  nvim:sees("[257]")
  nvim:type("<C-y><Esc>")
  t.equal(nvim:text(), p.game(p.with(p.GIVENS, 1, 2, "2")))
end)

t.test("Solve as a code action is one undo step", function()
  local nvim = open(p.with(p.GIVENS, 1, 2, "5"))
  nvim:lua([[vim.lsp.buf.code_action({
    apply = true, filter = function(action) return action.title == "Solve" end })]])
  nvim:grid_is(p.SOLUTION)
  nvim:type("u")
  t.equal(nvim:grid(), p.with(p.GIVENS, 1, 2, "5"))
end)

t.test("a plain grid with wide characters plays in place", function()
  local grid = p.grid(p.GIVENS):gsub("|", "│"):gsub("[-+]", "─")
  local nvim = Editor.open(grid)
  nvim:type("2G3|3lr2lr1lr1")
  t.contains(nvim:text(), "│ 3 . . │ 2 6 1 │ . . . │")
  t.contains(nvim:text(), "givens: " .. p.GIVENS)
end)

t.test("the picker offers Normal first, and a game starts with no file open", function()
  local nvim = Editor.start({})
  nvim:type(":Sudoku new<CR>")
  for _, choice in ipairs({ "30 blanks", "40 blanks", "50 blanks", "Minimal" }) do
    nvim:sees(choice)
  end
  nvim:type("<CR>")
  nvim:status_has("Normal · 0:00")
  assert(nvim:lines()[1] ~= "" and not nvim:text():find("\n\n$"), "a stray blank line")
  local path = nvim:lua("return vim.api.nvim_buf_get_name(0)")
  t.contains(path, t.dir .. "/data")
  nvim:type(":Sudoku new 30<CR>")
  nvim:status_has("30 left")
  nvim:type("r1")
  t.eventually(function()
    t.equal(t.read(path), nvim:text())
  end)
end)

t.test("the clock ticks, and stands still when paused or out of sight", function()
  local nvim = open()
  local function clock()
    return nvim:status():match("%d+:%d+")
  end
  local function stands_still(away, back)
    nvim:type(away)
    vim.wait(300)
    local read = "return require('sudoku.game').all[1]:elapsed()"
    t.eventually(function()
      local before = nvim:lua(read)
      vim.wait(300)
      t.equal(nvim:lua(read), before)
    end)
    nvim:type(back)
    nvim:loses(clock())
  end
  nvim:type("lr7")
  nvim:loses("0:00")
  stands_still("\\p", "\\p")
  stands_still(":tabnew<CR>", ":tabclose<CR>")
  stands_still(":doautocmd FocusLost<CR>", ":doautocmd FocusGained<CR>")
  nvim:type("\\p")
  nvim:sees("| · · · | · · · | · · · |")
  nvim:type(":Sudoku toggle timer<CR>")
  t.equal(clock(), nil)
end)
