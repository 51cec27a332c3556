local Terminal = require("support.terminal")
local p = require("support.puzzles")
local t = require("support.test")

-- Sets Helix up as docs/helix.md says.
local function configure()
  local languages = t.snippet("docs/helix.md", "toml", "[[language]]"):gsub("CHECKOUT", t.root)
  t.write("config/helix/languages.toml", languages)
  vim.fn.mkdir(t.dir .. "/bin")
  assert(vim.uv.fs_symlink(t.server(), t.dir .. "/bin/sudoku-lsp"))
  local env = { PATH = t.dir .. "/bin:" .. vim.env.PATH, XDG_CONFIG_HOME = t.dir .. "/config" }
  t.tool("hx")
  t.system({ "sh", "-ec", t.snippet("docs/helix.md", "sh", "--grammar") }, { env = env })
  return env
end

t.test("the manual's set-up gives colours, squiggles, completion and code actions", function()
  local env = configure()
  local health = t.system({ "hx", "--health", "sudoku" }, { env = env }):gsub("\27%[[%d;]*m", "")
  t.contains(health, "✓ sudoku-lsp")
  t.contains(health, "Tree-sitter parser: ✓")
  t.contains(health, "Highlight queries: ✓")

  local file = t.write("game.sudoku", p.game(p.with(p.GIVENS, 1, 2, "3")))
  env.COLORTERM = "truecolor"
  local helix = Terminal.start({ "hx", file .. ":3:5" }, { env = env, width = 120, height = 40 })
  helix:sees("-conflict")
  t.lacks(helix:tmux("capture-pane", "-p", "-e"), "| 8 . . |")

  helix:send("r.")
  helix:loses("-conflict")
  helix:send("i\24")
  helix:sees("[257]")
  helix:send("\t\r")
  helix:sees("| 3 2 . | . 6 . |")
  helix:tmux("send-keys", "Escape")
  helix:sees("NOR")

  helix:send(" a")
  local steps = helix:find("Solve") - helix:find("Hint: nudge")
  helix:send(("\14"):rep(steps) .. "\r")
  helix:sees("| 3 7 9 | 2 6 1 | 4 8 5 |")
end)
