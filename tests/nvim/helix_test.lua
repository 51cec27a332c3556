local Terminal = require("support.terminal")
local p = require("support.puzzles")
local t = require("support.test")

local NEEDS_POINTING =
  "1495376287.2.....585.2.......4861.57.17.5.8626857.21.......5.8.......5.959817.2.."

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

  -- The menu shows ten actions, so those further down are counted from its end.
  local function act(title, from_end)
    helix:send(" a")
    local top = helix:find("Hint: nudge")
    helix:send(from_end and ("\16"):rep(from_end) or ("\14"):rep(helix:find(title) - top))
    helix:sees(title)
    helix:send("\r")
    helix:loses(title)
  end
  act("Hint: explain")
  helix:sees("r1c2")
  helix:send(" k")
  helix:sees("r9  . 1 .  9 3 8  . 7 .")
  helix:tmux("send-keys", "Escape")
  helix:loses("r9  . 1 .")

  -- The cursor stays on r1c2 while the columns widen.
  act("Fill notes", 5)
  helix:sees("[159]")
  helix:send("r7")
  t.eventually(function()
    assert(helix:screen():find("| 3 +7 +%[159]"), "the digit is not in r1c2")
  end)

  act("Solve", 9)
  helix:sees("| 3 7 9 | 2 6 1 | 4 8 5 |")

  -- While a hint has parts to walk, Next and Back lead the menu.
  helix:send((":open %s:2:3\r"):format(t.write("pointing.sudoku", p.grid(NEEDS_POINTING))))
  helix:sees("| 1 4 9 | 5 3 7 |")
  act("Hint: explain")
  helix:sees("Pointing")
  for part = 1, 2 do
    helix:send(" a")
    helix:sees("Hint: next part")
    helix:send("\r")
    helix:sees(("Pointing, part %d of"):format(part))
  end
  helix:send(" a")
  local top = helix:find("Hint: ")
  helix:send(("\14"):rep(helix:find("Hint: back") - top) .. "\r")
  helix:sees("Pointing, part 1 of")
end)
