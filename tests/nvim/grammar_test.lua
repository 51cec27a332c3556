local Editor = require("support.editor")
local p = require("support.puzzles")
local t = require("support.test")

local GRAMMAR = "grammars/tree-sitter"

local function labelled()
  local rows = 0
  return "    1 2 3   4 5 6   7 8 9\n"
    .. p.grid(p.GIVENS):gsub("[^\n]+", function(line)
      rows = rows + (line:find("^|") and 1 or 0)
      return (line:find("^|") and string.char(64 + rows) or " ") .. " " .. line
    end)
end

local MORE_LAYOUTS = {
  notes = "title: No. #1\n"
    .. p.game():gsub("3 %. %. |", "3 [25]{7} {9} |", 1):gsub("|\n", "| # 12\n", 1),
  broken = p.game():gsub("| 8 %.", "| 8", 1),
  labelled = labelled(),
  spaces = p.grid((p.GIVENS:gsub("%.", " "))),
  dashes = p.grid((p.GIVENS:gsub("%.", "-"))),
  commas = p.GIVENS
    :gsub("(.)(.)(.)(.)(.)(.)(.)(.)(.)", "%1,%2,%3,%4,%5,%6,%7,%8,%9\n")
    :gsub("%.", ""),
  rated = p.GIVENS .. " ED=1.2/1.2/1.2\n",
}

local function load_grammar()
  local library = t.dir .. "/sudoku.so"
  t.system({ t.tool("tree-sitter"), "build", "-o", library, GRAMMAR })
  assert(vim.treesitter.language.add("sudoku", { path = library }))
end

-- The written cells of every puzzle in the current buffer, and the lines that hold cells.
local SERVER_CELLS = [[
  local client, cells, lines = vim.lsp.get_clients()[1], {}, {}
  local position = { line = 0, character = 0 }
  while type(position) == "table" do
    local params = { uri = vim.uri_from_bufnr(0), position = position }
    local state = client:request_sync("sudoku/state", params, 30000, 0).result
    for _, cell in ipairs(state.cells) do
      if type(cell.range) == "table" then
        local line, from = cell.range.start.line, cell.range.start.character
        local text = vim.fn.getline(line + 1):sub(from + 1, cell.range["end"].character)
        lines[tostring(line)] = true
        if vim.fn.trim(text) ~= "" then
          table.insert(cells, ("%d:%d %s"):format(line, from, text))
        end
      end
    end
    position = type(state.puzzle) == "table" and state.puzzle.next
  end
  return { cells, lines }
]]

-- The grammar's cells. A partial row counts only where the server reads a row: by itself, it may
-- as well be a broken one.
local function grammar_cells(text, rows)
  local root = vim.treesitter.get_string_parser(text, "sudoku"):parse()[1]:root()
  assert(not root:has_error(), "the grammar cannot parse it")
  local cells = {}
  local query = vim.treesitter.query.parse("sudoku", "[(digit) (blank) (notes)] @cell")
  for _, node in query:iter_captures(root, text) do
    local line, column = node:start()
    if node:parent():type() ~= "partial_row" or rows[tostring(line)] then
      table.insert(
        cells,
        ("%d:%d %s"):format(line, column, vim.treesitter.get_node_text(node, text))
      )
    end
  end
  return cells
end

t.test("it finds the same cells as the server in every fixture", function()
  load_grammar()
  local fixtures = vim.fn.glob(t.root .. "/tests/fixtures/*.sudoku", false, true)
  assert(#fixtures > 0, "there are no fixtures")
  for name, text in pairs(MORE_LAYOUTS) do
    table.insert(fixtures, t.write("more/" .. name .. ".sudoku", text))
  end
  local nvim, total = Editor.open(p.game()), 0
  for _, path in ipairs(fixtures) do
    local name = vim.fs.basename(path)
    t.write(name, t.read(path))
    nvim:type((":silent edit %s<CR>"):format(name))
    nvim:lua("require('sudoku.game').current():sync()")
    local cells, rows = unpack(nvim:lua(SERVER_CELLS))
    local found = table.concat(grammar_cells(nvim:text(), rows), ", ")
    t.equal({ name, found }, { name, table.concat(cells, ", ") })
    total = total + #cells
  end
  assert(total >= 81, "the fixtures hold no cells")
end)

t.test("its highlight query tells digits, notes and headers apart", function()
  load_grammar()
  local text = "title: A\n| 3 [25]{1} . | . 6 . | . . . | # why\n"
  local query = vim.treesitter.query.parse("sudoku", t.read(GRAMMAR .. "/queries/highlights.scm"))
  local root, found = vim.treesitter.get_string_parser(text, "sudoku"):parse()[1]:root(), {}
  for id, node in query:iter_captures(root, text) do
    found[vim.treesitter.get_node_text(node, text)] = query.captures[id]
  end
  t.equal(
    { found.title, found["3"], found["[25]"], found["{1}"], found["# why"] },
    { "keyword", "constant.numeric", "type", "attribute", "comment" }
  )
end)
