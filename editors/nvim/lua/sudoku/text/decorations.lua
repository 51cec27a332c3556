--- What is drawn over the text: the cells' colours, and the lines of news below the grid.
local areas = require("sudoku.areas")
local bindings = require("sudoku.bindings")
local config = require("sudoku.config")
local diagram = require("sudoku.text.diagram")
local format = require("sudoku.format")
local hints = require("sudoku.hint")
local live = require("sudoku.live")
local look = require("sudoku.look")
local status = require("sudoku.status")

local M = {}

local namespace = vim.api.nvim_create_namespace("sudoku.text")

--- Above diagnostics, so that a conflict is a squiggle even where the theme draws a straight line.
local PRIORITY = vim.hl.priorities.diagnostics + 10

---@param cell sudoku.Cell
---@return string
local function ink(cell)
  local digit, background = look.cell(cell)
  if cell.value or background == "SudokuWrongCell" then
    return digit
  end
  return #cell.notes > 0 and "SudokuNote"
    or #cell.corner > 0 and "SudokuCorner"
    or "SudokuCandidate"
end

---@param game sudoku.Game
---@param state sudoku.State
---@param current? sudoku.Cell
local function draw_cells(game, state, current)
  local hinted, whole = hints.cells(state.hint, state.houses), state.puzzle and state.puzzle.range
  local tints, others = areas.tints(state, true), live.selections(state)
  if whole then
    -- Whatever is not a cell stands back: the frame, headers and comments.
    vim.api.nvim_buf_set_extmark(game.buf, namespace, whole.start.line, 0, {
      end_row = whole["end"].line,
      end_col = whole["end"].character,
      hl_group = "SudokuMuted",
      priority = vim.hl.priorities.syntax,
      strict = false,
    })
  end
  for _, cell in ipairs(look.readable(state)) do
    local start, stop = cell.range.start, cell.range["end"]
    local function mark(options)
      options.end_col, options.strict = stop.character, false
      vim.api.nvim_buf_set_extmark(game.buf, namespace, start.line, start.character, options)
    end
    if state.status == "paused" or state.room and not state.room.started then
      local line = vim.api.nvim_buf_get_lines(game.buf, start.line, start.line + 1, false)[1] or ""
      local dots = ("·"):rep(vim.fn.strwidth(line:sub(start.character + 1, stop.character)))
      mark({ virt_text = { { dots, "SudokuLine" } }, virt_text_pos = "overlay" })
    else
      local same = current and cell.value and cell.value == current.value and not state.hint
      local background = cell == current and "SudokuSelected"
        or others[cell.name]
        or select(2, look.cell(cell))
        or hinted[cell.name]
        or (same and "SudokuSame")
        or tints[cell.name]
      mark({ hl_group = background, priority = PRIORITY })
      mark({ hl_group = ink(cell), priority = PRIORITY + 1 })
    end
  end
end

--- A line such as `\h hint  \c check`; nil if the default keys are off.
---@param ... string a key, then what it does
---@return sudoku.Line?
local function key_line(...)
  local words, line = { ... }, {}
  for index = 1, #words, 2 do
    table.insert(line, { format.key(words[index]), "SudokuAccent" })
    table.insert(line, { " " .. words[index + 1] .. "  ", "SudokuMuted" })
  end
  return config.get().keymaps and line or nil
end

---@param game sudoku.Game
---@param state sudoku.State
---@return sudoku.Line?
local function keys_for(game, state)
  local leader = "<LocalLeader>"
  if game.busy then
    return key_line("<Esc>", "cancel")
  elseif state.room and (not state.room.started or state.result) then
    return key_line(leader .. "O", "the room", leader .. "b", "board")
  elseif state.hint then
    local next = state.hint.stage == "nudge" and "explain" or "apply"
    local words = {}
    for _, walk in ipairs(state.hint.walks) do
      vim.list_extend(words, { bindings.of("hint " .. walk).text, walk })
    end
    vim.list_extend(words, { leader .. "h", next })
    vim.list_extend(words, #words == 2 and { leader .. "H", "fill the next cell" } or {})
    return key_line(unpack(vim.list_extend(words, { "<Esc>", "dismiss" })))
  elseif state.convertible then
    return key_line(":Sudoku convert", "make it playable")
  elseif state.status == "solved" then
    return key_line(leader .. "N", "new game", leader .. "i", "review", leader .. "s", "history")
  elseif state.empty then
    return key_line(leader .. "N", "new game", leader .. "b", "board", leader .. "s", "history")
  elseif state.status == "paused" then
    return key_line(leader .. "p", "resume")
  elseif state.status == "setting" then
    return key_line("i", "type the clues", ":Sudoku start", "play", leader .. "<Tab>", "more")
  end
  return key_line(
    "r5",
    "place",
    "x",
    "erase",
    "~",
    "notes",
    leader .. "h",
    "hint",
    leader .. "b",
    "board",
    "g?",
    "all keys"
  )
end

---@param game sudoku.Game
---@param state sudoku.State
---@param width integer
---@param height integer the lines that fit below the grid
---@param lines sudoku.Line[] those that part the news from the grid
---@return sudoku.Line[]
local function news(game, state, width, height, lines)
  local function say(text, group)
    for _, line in ipairs(text and format.wrap(text, width) or {}) do
      table.insert(lines, { { line, group } })
    end
  end
  say(status.progress(game), "SudokuAccent")
  if state.hint then
    say(state.hint.heading, "SudokuTitle")
    say(hints.text(state.hint), "Normal")
    if #lines >= height then
      lines = vim.list_slice(lines, 1, math.max(2, height - 2))
      table.insert(lines, key_line("<LocalLeader>e", "read the rest") or { { "… :Sudoku read" } })
    end
    local legend = hints.legend(state.hint, width)
    vim.list_extend(lines, #lines + #legend < height and legend or {})
  end
  say(
    state.room and ("%s. %s"):format(format.plain(state.room.summary), state.room.message),
    "SudokuAccent"
  )
  say(state.setting and state.setting.summary, "SudokuTitle")
  say(state.result and not game.message and state.result.message, "SudokuRight")
  say(game.message, "Normal")
  -- In a collection, a line of keys that followed the cursor would make the text jump.
  if #lines > 1 or not state.puzzle or state.puzzle.count == 1 then
    lines[#lines + 1] = keys_for(game, state)
  end
  return #lines > 1 and lines or {}
end

--- Neovim scrolls for the cursor alone, so news below the window's edge would go unseen.
---@param win integer
---@param bottom integer the line that the news ends on, as if it were text
---@param first? integer a line to scroll back to, if it is above the window
function M.bring_into_view(win, bottom, first)
  vim.api.nvim_win_call(win, function()
    local top = math.min(vim.fn.line("."), bottom - vim.fn.winheight(0) + 1)
    vim.fn.winrestview({ topline = math.max(math.min(vim.fn.line("w0"), first or math.huge), top) })
  end)
end

--- The news last drawn in each buffer, to scroll only when it changes.
---@type table<integer, string?>
local told = {}

---@param game sudoku.Game
---@param win integer
---@param current? sudoku.Cell the cell under the cursor
function M.draw(game, win, current)
  local state = game.state --[[@as sudoku.State]]
  vim.api.nvim_buf_clear_namespace(game.buf, namespace, 0, -1)
  draw_cells(game, state, current)
  if game:view() == game.text then
    live.report_selection(game, { current and current.name })
  end
  local labels = state.hint and diagram.draw(game, namespace, state.hint) or { { { "" } } }

  local stop = state.puzzle and state.puzzle.range["end"] or { line = math.huge, character = 1 }
  local line = stop.line - (stop.character == 0 and 1 or 0)
  line = math.max(0, math.min(line, vim.api.nvim_buf_line_count(game.buf) - 1))
  local window = vim.fn.getwininfo(win)[1]
  local width = math.max(20, math.min(100, window.width - window.textoff - 1))
  local first = look.readable(state)[1]
  local height = vim.fn.winheight(win) - (first and line - first.range.start.line + 1 or 0)
  local lines = news(game, state, width, height, labels)
  vim.api.nvim_buf_set_extmark(game.buf, namespace, line, 0, { virt_lines = lines })
  local latest = state.hint and hints.text(state.hint) or game.message
  if latest and latest ~= told[game.buf] then
    M.bring_into_view(win, line + 1 + #lines)
  end
  told[game.buf] = latest
end

---@param buf integer
function M.clear(buf)
  vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
  told[buf] = nil
end

return M
