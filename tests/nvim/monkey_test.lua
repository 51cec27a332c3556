-- Random play keys and clicks across two games and a plain file.
local Editor = require("support.editor")
local p = require("support.puzzles")
local t = require("support.test")

local SEED = tonumber(vim.env.SUDOKU_MONKEY_SEED) or 1
local STEPS = tonumber(vim.env.SUDOKU_MONKEY_STEPS) or 150

-- `#` stands for a digit. The text's j and k are left out: they leave the grid, where keys edit.
local TEXT_KEYS = vim.split(
  "h l 3l r# r# r# r. rq x 2x . ~ u <C-r> i#<Esc> i<BS><Esc> i<Del><Esc> iw<CR><Esc> "
    .. "vlr# Vr# Vx <C-v>lx ]] [[ <Esc> \\m \\h \\H \\c \\f \\F \\r \\z \\R \\p \\b \\b ]h [h",
  " "
)
local BOARD_KEYS = vim.split(
  "h j k l H J K L # # # r# x . <BS> <Del> <CR> v n m u <C-r> qaq ? ! c C f F z R p a t d D "
    .. "<Esc> <Esc> b gq > <lt> } {",
  " "
)
local BUTTONS = { "Undo", "Redo", "Erase", "Hint", "Check", "Notes", "Reset", "Pause", "Close" }

-- The same numbers on every platform.
local function generator(state)
  return function(limit)
    state = state * 48271 % 2147483647
    return state % limit + 1
  end
end

local function is_sound(lines, givens)
  t.equal(lines[1], "givens: " .. givens)
  t.equal(#lines, 14)
  local cells = {}
  for index = 2, #lines do
    local line = lines[index]
    if (index - 2) % 4 == 0 then
      assert(line:match("^%+%-+%+%-+%+%-+%+$"), "a broken rule: " .. line)
    else
      -- A bracket may touch the next cell, in a grid that would be too wide otherwise.
      local words =
        vim.split(line:gsub("]([^{])", "] %1"):gsub("}", "} "), "[|%s]+", { trimempty = true })
      assert(#words == 9 and select(2, line:gsub("|", "")) == 4, "a broken row: " .. line)
      vim.list_extend(cells, words)
    end
  end
  for index, given in givens:gmatch("()(%d)") do
    t.equal(cells[index], given)
  end
end

t.test("no grid breaks, no given changes, and no other file is touched", function()
  local random, story = generator(SEED), {}
  t.on_failure(function()
    return ("seed %d: %s"):format(SEED, table.concat(story, " "))
  end)
  local options = { width = 200, height = 30, init = "vim.g.sudoku = { player_name = 'P' }" }
  local nvim = Editor.open(p.game(), options)
  local other = t.write("other.sudoku", ("givens: %s\n%s"):format(p.OTHER, p.grid(p.OTHER)))
  nvim:type(":botright vsplit " .. other .. "<CR>")
  nvim:status_has("left")
  nvim:type(":botright 2split " .. t.write("notes.txt", "mine\n") .. "<CR>")
  local function texts()
    return nvim:lua([[return vim.tbl_map(function(name)
      return vim.fn.getbufline(vim.fn.bufnr(name .. "$"), 1, "$")
    end, { "game.sudoku", "other.sudoku", "notes.txt" })]])
  end

  for _ = 1, STEPS do
    local side, before = random(2), texts()
    -- A click can come while any window has the focus.
    local is_click = random(5) == 1
    local focus = is_click and random(3) or side
    nvim:type(("<Cmd>%dwincmd w<CR>"):format(focus))
    local on_board = nvim:lua("return vim.b[vim.fn.winbufnr(...)].sudoku_source ~= nil", side)
    if is_click and on_board then
      local row, column = random(22) - 1, (side - 1) * 101 + random(66) - 1
      local button = BUTTONS[random(2 * #BUTTONS)]
      for number, line in ipairs(button and vim.split(nvim:screen(), "\n") or {}) do
        local at = vim.fn.match(vim.fn.strcharpart(line, (side - 1) * 101, 100), button)
        if at >= 0 then
          local part = vim.fn.strcharpart(line, (side - 1) * 101, 100):sub(1, at)
          row, column = number - 1, (side - 1) * 101 + vim.fn.strwidth(part)
        end
      end
      table.insert(story, ("%d:click(%d,%d)"):format(focus, row, column))
      -- The cards' buttons may replace the puzzle, as they should.
      if not nvim:screen():find("╭") then
        nvim:click_at(row, column)
      end
    elseif not is_click then
      local keys = on_board and BOARD_KEYS or TEXT_KEYS
      local key = keys[random(#keys)]:gsub("#", random(9))
      key = key == "<CR>" and nvim:screen():find("╭") and "<Esc>" or key
      -- A click may have left the cursor off the grid, where keys edit.
      key = on_board and key
        or nvim:lua("return vim.fn.getline('.'):find('^|')") ~= vim.NIL and key
        or "3G5|"
      table.insert(story, side .. ":" .. key)
      nvim:type(key)
    end
    local after = texts()
    is_sound(after[1], p.GIVENS)
    is_sound(after[2], p.OTHER)
    t.equal(after[3 - side], before[3 - side])
    t.equal(after[3], { "mine" })
  end
  assert(not vim.deep_equal(texts()[1], vim.split(vim.trim(p.game()), "\n")), "nothing was played")
end)
