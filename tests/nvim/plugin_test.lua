local Editor = require("support.editor")
local Terminal = require("support.terminal")
local p = require("support.puzzles")
local t = require("support.test")

local HELP = "editors/nvim/doc/sudoku.txt"

-- A repository that holds what plugin managers need of this one, with a server built in it.
local function repository()
  local path = t.dir .. "/sudoku-lsp"
  vim.fn.mkdir(path .. "/editors", "p")
  vim.fn.mkdir(path .. "/target/release", "p")
  t.system({ "cp", "-R", t.root .. "/plugin", path })
  t.system({ "cp", "-R", t.root .. "/editors/nvim", path .. "/editors" })
  assert(vim.uv.fs_symlink(t.server(), path .. "/target/release/sudoku-lsp"))
  return path
end

local function plays(nvim)
  nvim:type("3G5|r7")
  t.equal(nvim:cell(1, 2), "7")
  nvim:type(":help sudoku<CR>")
  nvim:sees("sudoku.txt")
end

t.test("the repository's root is a plugin, and finds the server built in it", function()
  local init = ("vim.opt.rtp:append(%q) vim.env.PATH = ''"):format(repository())
  plays(Editor.open(p.game(), { installed = false, init = init, env = { SUDOKU_LSP_SERVER = "" } }))
end)

t.test("it works when loaded after the file, as a lazy plugin manager does", function()
  local load = "vim.opt.rtp:append(%q) vim.cmd.runtime('plugin/sudoku.lua')"
  local init = ("vim.defer_fn(function() %s end, 50)"):format(load:format(repository()))
  plays(Editor.open(p.game(), { installed = false, init = init }))
end)

if vim.fn.has("nvim-0.12") == 1 then
  t.test("the manual's vim.pack spec works", function()
    local path = repository()
    local git =
      "git init -q && git add . && git -c user.name=test -c user.email=test commit -qm test"
    t.system({ "sh", "-c", git }, { cwd = path })
    local spec = t.snippet("docs/neovim.md", "lua", "vim.pack.add"):gsub("URL", "file://" .. path)
    local init = "vim.fn.confirm = function() return 1 end vim.o.cmdheight = 5\n" .. spec
    plays(Editor.open(p.game(), { installed = false, init = init }))
  end)
end

t.test("the user's status line, keys and diagnostics are respected", function()
  local init = [[
    vim.o.statusline = "mine: %{v:lua.require'sudoku'.status()}"
    vim.diagnostic.config({ virtual_lines = true })
    vim.g.sudoku = { keymaps = false }
    vim.keymap.set("n", "<F2>", "<Plug>(SudokuSolve)")
  ]]
  local nvim = Editor.open(p.game(p.with(p.GIVENS, 1, 2, "3")), { init = init })
  nvim:sees("mine: Easy")
  nvim:sees("└──")
  t.lacks(nvim:screen(), "■")
  t.equal(nvim:lua([[return vim.fn.maparg("\\h", "n")]]), "")
  nvim:type("<F2>")
  t.equal(nvim:grid(), p.SOLUTION)
  nvim:type(":Sudoku board<CR>")
  nvim:sees("mine: Easy")
end)

t.test("the user's own picker is used", function()
  local init = "vim.ui.select = function(items, _, choose) choose(items[3]) end"
  local nvim = Editor.open(p.game(), { init = init })
  nvim:type("\\N")
  nvim:status_has("Hard")
end)

t.test("the status line and options stay with the game", function()
  local nvim = Editor.board(p.game(), { init = "vim.o.number = true" })
  nvim:type(":edit other.txt<CR>")
  local options = "return { vim.wo.statusline == vim.go.statusline, vim.wo.number, vim.wo.wrap }"
  t.equal(nvim:lua(options), { true, true, true })
  t.lacks(nvim:lua("return vim.o.guicursor"), "Sudoku")
end)

t.test(":Sudoku completes its words, and names a wrong one", function()
  local nvim = Editor.open(p.game())
  local function offers(line)
    return nvim:lua("return vim.fn.getcompletion(..., 'cmdline')", line)
  end
  t.equal(offers("Sudoku so"), { "solve" })
  t.equal(offers("Sudoku new ex"), { "expert", "extreme" })
  t.equal(offers("Sudoku hint n"), { "nudge", "next" })
  t.equal(offers("Sudoku practice x-w"), { "x-wing" })
  for command, message in pairs({
    ["slove"] = "slove is not a :Sudoku command",
    ["hint loudly"] = "takes one of: nudge",
    ["new impossible"] = "impossible",
  }) do
    nvim:press((":Sudoku %s<CR>"):format(command))
    nvim:sees(message)
    -- A message as wide as the screen waits for a key.
    nvim:press("<Esc>")
  end
  t.equal(nvim:text(), p.game())
end)

t.test("a bad setting is named, and the others still apply", function()
  local init = "vim.g.sudoku = { open = 'grid', timer = false }"
  local nvim = Editor.open(p.game(), { init = init })
  nvim:sees('sudoku.open must be "text" or "board"')
  t.equal(nvim:status(), "Easy · 42 left")
  nvim:type(":checkhealth sudoku<CR>")
  t.contains(nvim:text(), "ERROR sudoku.open")
end)

t.test(
  "the help covers every command, map, setting and highlight, and its tags are fresh",
  function()
    local nvim = Editor.open(p.game())
    local help = t.read(HELP)
    for _, name in ipairs(nvim:lua("return vim.fn.getcompletion('Sudoku ', 'cmdline')")) do
      t.contains(help, ":Sudoku " .. name)
    end
    for _, binding in ipairs(nvim:lua("return { unpack(require('sudoku.bindings')) }")) do
      local keys =
        { binding.plug, ((binding.text or "-"):gsub("<LocalLeader>", "\\")), binding.board or "-" }
      t.contains(help:gsub("%s+", " "), table.concat(keys, " ") .. " " .. binding.command)
    end
    for name, default in pairs(nvim:lua("return (require('sudoku.config').get())")) do
      t.contains(help, ("%s = %s,"):format(name, vim.inspect(default)))
    end
    for _, group in ipairs(nvim:lua("return vim.fn.getcompletion('Sudoku', 'highlight')")) do
      t.contains(help, (group:gsub("%d+$", "1")))
    end
    t.write("doc/sudoku.txt", help)
    vim.cmd.helptags(t.dir .. "/doc")
    t.equal(t.read(t.dir .. "/doc/tags"), t.read("editors/nvim/doc/tags"))
  end
)

t.test(
  "sudoku-lsp play starts a game on a bare Neovim, quits without asking, and resumes",
  function()
    local env =
      { SUDOKU_LSP_SERVER = "", PATH = vim.fs.dirname(vim.v.progpath) .. ":" .. vim.env.PATH }
    local nvim = Terminal.start({ t.server(), "play", "--editor", "nvim" }, { env = env })
    nvim:sees("Daily puzzle")
    nvim:send("\r")
    nvim:sees("Normal · 0:00")
    nvim:send("b")
    nvim:sees("g? all keys")
    -- The cursor starts on a cell, so this is a move and leaves the header alone.
    nvim:send("r1\\p")
    nvim:sees("Paused")
    nvim:sees("difficulty: normal")
    nvim:send(":q\r")
    nvim:sees("Ended with status 0")

    nvim = Terminal.start({ t.server(), "play", "--editor", "nvim" }, { env = env })
    nvim:sees("Resume Normal")
    nvim:send("\r")
    nvim:sees("┏")
  end
)

t.test("the demo plays a game without a terminal", function()
  local command = { vim.v.progpath, "--clean", "-n", "--headless", "-l", "xtask/demo.lua" }
  local output = t.system(command, { env = { SUDOKU_LSP_DATA = t.dir } })
  t.contains(output, "^")
  t.contains(output, "Solved")
  t.lacks(output:match(".*givens:[^\n]*(.-%+\n\n)"), ".")
end)
