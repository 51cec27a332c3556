local Editor = require("support.editor")
local p = require("support.puzzles")
local t = require("support.test")

for _, signal in ipairs({ "sigkill", "sigterm" }) do
  t.test("the game goes on after " .. signal, function()
    local nvim = Editor.open(p.game())
    nvim:type("3G5|r7")
    local pid = nvim:server_pid()
    vim.uv.kill(pid, signal)
    -- A server that is asked to end may still answer this move.
    nvim:type("lr9")
    t.eventually(function()
      assert(not vim.uv.kill(pid, 0), "the server lives on")
    end)
    nvim:type("\\bl3")
    t.equal(nvim:grid():sub(1, 4), "3793")
    assert(nvim:server_pid() ~= pid, "the same server")
    t.eventually(function()
      assert(nvim:lua("return #vim.diagnostic.get(vim.b.sudoku_source)") > 0, "no squiggle")
    end)
  end)
end

t.test("a move that a stopping server refuses goes to the next one", function()
  local nvim = Editor.board(p.game())
  local stop = [[
    local pid = ...
    vim.lsp.get_clients()[1]:request_sync("shutdown", nil, 30000)
    vim.defer_fn(function() vim.uv.kill(pid, "sigterm") end, 500)
  ]]
  nvim:lua(stop, nvim:server_pid())
  nvim:type("7l9")
  t.equal(nvim:grid():sub(1, 3), "379")
end)

t.test("an edit for an older version is dropped, and the move is asked again", function()
  local nvim = Editor.open(p.game())
  nvim:type("3G5|")
  nvim:lua([[vim.api.nvim_create_autocmd("LspRequest", { callback = function(event)
    if event.data.request.method == "sudoku/move" then
      vim.schedule(function() vim.api.nvim_buf_set_lines(event.buf, 0, 0, false, { "# late" }) end)
      return true
    end
  end })]])
  nvim:type("r7")
  t.equal(nvim:text(), "# late\n" .. p.game(p.with(p.GIVENS, 1, 2, "7")))
end)

t.test("quitting ends the server, and the clock goes on next time", function()
  local nvim = Editor.open(p.game())
  nvim:type("3G5|r7")
  nvim:loses("0:00")
  local pid = nvim:server_pid()
  nvim:press(":wq<CR>")
  t.eventually(function()
    t.lacks(vim.system({ "ps", "-o", "args=", "-p", tostring(pid) }):wait().stdout, "--stdio")
  end)
  t.lacks(Editor.open(t.read(t.dir .. "/game.sudoku")):status(), "0:00")
end)

t.test("a server that keeps dying is given up on", function()
  local server = t.write("dying", "#!/bin/sh\nexit 3\n")
  vim.uv.fs_chmod(server, tonumber("755", 8))
  local file = t.write("game.sudoku", p.game())
  local nvim = Editor.start({ file = file, width = 120, env = { SUDOKU_LSP_SERVER = server } })
  nvim:sees("keeps stopping (exit status 3)")
  nvim:type("3G3|x")
  t.equal(nvim:lines()[3], "|  . . | . 6 . | . . . |")
end)

t.test("a server that cannot start shows the loader's message", function()
  local server = t.write("old", "#!/bin/sh\necho version GLIBC_2.34 not found >&2; exit 1\n")
  vim.uv.fs_chmod(server, tonumber("755", 8))
  local file = t.write("game.sudoku", p.game())
  local nvim = Editor.start({ file = file, width = 140, env = { SUDOKU_LSP_SERVER = server } })
  nvim:sees("GLIBC_2.34 not found")
end)

t.test("a missing server gives a message that says how to get it", function()
  -- A copy, because the checkout may have a release build to fall back on.
  t.system({ "cp", "-R", t.root .. "/editors/nvim", t.dir .. "/plugin" })
  local nvim = Editor.start({
    file = t.write("game.sudoku", p.game()),
    init = "vim.opt.rtp:prepend('plugin') vim.env.PATH = ''",
    installed = false,
    env = { SUDOKU_LSP_SERVER = "" },
  })
  nvim:sees("was not found")
  nvim:sees("cargo install")
  nvim:type("<CR>3G3|x")
  t.equal(nvim:lines()[3], "|  . . | . 6 . | . . . |")
end)

t.test("the setting beats the environment, and a wrong path is named", function()
  local init = "vim.g.sudoku = { server = '/no/such/server' }"
  local nvim = Editor.start({ file = t.write("game.sudoku", p.game()), init = init })
  nvim:sees("sudoku.server names /no/such/server")
  nvim:press("<CR>")
end)

t.test("the server is found on PATH", function()
  vim.fn.mkdir(t.dir .. "/bin")
  assert(vim.uv.fs_symlink(t.server(), t.dir .. "/bin/sudoku-lsp"))
  local init = ("vim.env.PATH = %q"):format(t.dir .. "/bin")
  local nvim = Editor.open(p.game(), { init = init, env = { SUDOKU_LSP_SERVER = "" } })
  nvim:type(":checkhealth sudoku<CR>")
  t.contains(nvim:text(), "found by: $PATH")
  t.lacks(nvim:text(), "ERROR")
end)

t.test("settings reach the server, at the start and later", function()
  local wrong = p.game(p.with(p.GIVENS, 1, 2, "5"))
  local nvim = Editor.open(wrong, { init = "vim.g.sudoku = { mistakes = 'live' }" })
  local function codes(expected)
    t.eventually(function()
      local code = "return vim.tbl_map(function(d) return d.code end, vim.diagnostic.get(0))"
      t.equal(nvim:lua(code), expected)
    end)
  end
  codes({ "wrong-entry" })
  nvim:lua("require('sudoku').setup({ mistakes = 'check' })")
  codes({})
end)
