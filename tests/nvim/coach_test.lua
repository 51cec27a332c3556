local Editor = require("support.editor")
local p = require("support.puzzles")
local t = require("support.test")

local TALL = { width = 120, height = 44 }
local BRAILLE = "\226[\160-\163][\128-\191]"

local function hint(nvim)
  return nvim:lua("return require('sudoku.game').current().state.hint")
end

-- Starts where an XY-chain is needed, and has that step explained.
local function chain(nvim)
  nvim:type(":Sudoku new technique=xy-chain seed=1<CR>")
  nvim:status_has("left")
  nvim:type(":Sudoku hint explain<CR>")
  return t.eventually(function()
    assert(#hint(nvim).links > 2 and #hint(nvim).eliminations > 0, "no chain yet")
    return hint(nvim)
  end)
end

-- Walks to the hint's last part, which says what goes.
local function walk_to_end(nvim, next)
  while vim.list_contains(hint(nvim).walks, "next") do
    local before = hint(nvim).part
    next()
    t.eventually(function()
      t.equal(hint(nvim).part, (before or -1) + 1)
    end)
  end
  nvim:sees("removed")
end

local function place_of(name)
  return tonumber(name:sub(2, 2)), tonumber(name:sub(4, 4))
end

local function shows_links(nvim)
  t.eventually(function()
    assert(nvim:screen():find(BRAILLE), "no link is drawn")
  end)
end

t.test("a hint in the text nudges, explains, then applies", function()
  local nvim = Editor.open(p.game())
  nvim:type("\\h")
  nvim:sees("\\h explain")
  nvim:sees(hint(nvim).name)
  nvim:type("\\h")
  nvim:sees("\\h apply")
  t.equal(nvim:text(), p.game())
  local placement = hint(nvim).placements[1]
  nvim:type("\\h")
  nvim:status_has("41 left")
  t.equal(nvim:cell(place_of(placement.cell)), tostring(placement.digit))
  nvim:type("\\H")
  nvim:status_has("40 left")
  nvim:type("\\h")
  nvim:sees("dismiss")
  nvim:type("<Esc>")
  nvim:loses("dismiss")
end)

t.test("a chain is drawn in the text, and applying it writes the notes", function()
  local nvim = Editor.open("", TALL)
  local gone = chain(nvim).eliminations[1]
  walk_to_end(nvim, function()
    nvim:type("]h")
  end)
  local last = hint(nvim).part
  nvim:type("[h")
  t.equal(hint(nvim).part, last - 1)
  nvim:sees(hint(nvim).heading)
  nvim:type("]h")
  shows_links(nvim)
  local marks =
    "return vim.inspect(vim.api.nvim_buf_get_extmarks(0, -1, 0, -1, { details = true }))"
  t.contains(nvim:lua(marks), "SudokuHintEliminate")
  nvim:type("\\h")
  t.eventually(function()
    local notes = assert(nvim:cell(place_of(gone.cell)):match("%[%d+%]"))
    t.lacks(notes, tostring(gone.digit))
  end)
end)

for name, size in pairs({ large = TALL, compact = {} }) do
  t.test(("a chain is drawn on the %s board"):format(name), function()
    local nvim = Editor.board("", size)
    local gone = chain(nvim).eliminations[1]
    walk_to_end(nvim, function()
      nvim:click("Next")
    end)
    shows_links(nvim)
    nvim:sees("Apply")
    local row, column = nvim:spot(place_of(gone.cell))
    local groups = ""
    for y = row - 1, row + 1 do
      for x = column - 2, column + 2 do
        groups = groups .. nvim:groups(y, x)
      end
    end
    t.contains(groups, "SudokuHintEliminate")
    nvim:click("Hide")
    nvim:loses("Apply")
  end)
end

t.test("a hint too long for the window is cut, and can be read on a page", function()
  local nvim = Editor.open("", { height = 18, width = 44 })
  local parts = chain(nvim).parts
  nvim:sees("read the rest")
  nvim:type("\\e")
  t.contains(nvim:text(), parts[#parts].text:match("%S+$"))
  nvim:type("G?•<CR><CR>")
  t.eventually(function()
    t.equal(hint(nvim).part, #parts - 1)
  end)
end)

t.test("the open steps are listed, and the chosen one is explained", function()
  local nvim = Editor.board(p.game())
  nvim:type("o")
  nvim:sees("Steps open now")
  nvim:click("Hidden Single")
  nvim:type("jj")
  local line = nvim:lua("return vim.api.nvim_get_current_line()")
  nvim:type("<CR>")
  nvim:sees("Apply")
  local placement = hint(nvim).placements[1]
  t.contains(line, ("Places %d in %s"):format(placement.digit, placement.cell))
end)

t.test("cells and candidates take marker colours, by keys and by mouse", function()
  local nvim = Editor.board(p.game(), TALL)
  nvim:type("ad<CR>l5d")
  nvim:click_cell(1, 1)
  nvim:type("<Esc>jj")
  nvim:cell_has(1, 2, "SudokuMarker1")
  nvim:cell_has(1, 3, "SudokuMarkerDigit1")
  nvim:cell_has(1, 1, "SudokuMarker2")
  t.equal(nvim:text(), p.game())
  nvim:type("D")
  t.lacks(nvim:groups(nvim:spot(1, 2)), "Marker")
end)

t.test("a slow search shows progress, leaves the editor free, and can be cancelled", function()
  local nvim = Editor.open(p.game())
  local pid = nvim:server_pid()
  vim.uv.kill(pid, "sigstop")
  t.on_end(function()
    vim.uv.kill(pid, "sigcont")
  end)
  nvim:press(":Sudoku new expert<CR>")
  nvim:sees("Making a puzzle…")
  nvim:press("<Esc>")
  nvim:loses("Making a puzzle…")
  vim.uv.kill(pid, "sigcont")
  nvim:sees("Cancelled")
  nvim:type("3G5|r7")
  t.equal(nvim:grid(), p.with(p.GIVENS, 1, 2, "7"))
end)

t.test("practice starts where the technique is needed", function()
  local nvim = Editor.board("")
  nvim:click("Practise")
  nvim:type("/^ Pointing<CR><CR>")
  nvim:sees("┏")
  nvim:type("?")
  t.eventually(function()
    t.equal(hint(nvim).technique, "pointing")
  end)
end)

t.test("a setter sees the count live, and makes the puzzle unique and minimal", function()
  local nvim = Editor.board("mode: set\n" .. p.grid(p.GIVENS:sub(1, 54) .. ("."):rep(27)), TALL)
  local function setting()
    return nvim:lua("return require('sudoku.game').current().state.setting")
  end
  nvim:sees("25 clues")
  nvim:cell_has(9, 9, "SudokuAmbiguous")
  nvim:click("True notes")
  t.eventually(function()
    t.contains(nvim:cell(9, 9), "[")
  end)
  nvim:click("Unique")
  t.eventually(function()
    t.equal(setting().solutions, 1)
  end)
  local clues = setting().clues
  nvim:click("Minimise")
  t.eventually(function()
    assert(setting().clues < clues and setting().solutions == 1, "not minimised")
  end)
  nvim:click("Start a game")
  nvim:status_has("0:00")
end)

t.test("a setter generates a puzzle on the drawn pattern", function()
  local pattern = p.GIVENS:gsub("%d", "1")
  local nvim = Editor.board("mode: set\n" .. p.grid(pattern))
  nvim:click("Generate on pattern")
  t.eventually(function()
    t.contains(nvim:grid(), "9")
  end)
  t.equal((nvim:grid():gsub("%d", "1")), pattern)
end)

local NEEDS_NESTING =
  ":0000:x:3...28....9.....2...47....3..35..2...8..6.3..1....3.9.6....1..7......5....74...3.:427 429 282::"

t.test("a nested chain is walked into and out of", function()
  local nvim = Editor.board(
    t.system({ t.server(), "convert", "--to", "sudoku" }, { stdin = NEEDS_NESTING }),
    TALL
  )
  nvim:type(":Sudoku hint explain<CR>")
  nvim:sees("Nested Forcing Chain")
  local function walk(key)
    local before = hint(nvim).part
    nvim:type(key)
    return t.eventually(function()
      assert(hint(nvim).part ~= before, "the part has not changed")
      return hint(nvim).part
    end)
  end
  while not vim.list_contains(hint(nvim).walks, "into") do
    walk(">")
  end
  local outer = hint(nvim).part
  local inner = walk("}")
  nvim:sees(hint(nvim).parts[inner + 1].text:sub(1, 15))
  walk(">")
  shows_links(nvim)
  t.equal(walk("{"), outer)
end)
