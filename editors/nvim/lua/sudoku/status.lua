--- The status line's text, and a status line for those who have not made their own.
local config = require("sudoku.config")
local format = require("sudoku.format")

local M = {}

local SPINNER = { "⠋", "⠙", "⠸", "⠴", "⠦", "⠇" }

local WINDOW_BAR = "%=%{v:lua.require'sudoku'.status()} "

M.SPINNER_MS = 120
M.PENS = { note = "Notes", corner = "Corner marks" }

--- The clock, or nil if it is hidden or this is no timed game.
---@param game sudoku.Game
---@return string?
function M.clock(game)
  local state = game.state
  if state and state.timed and config.get().timer then
    local beat = state.beatMs and (" (%s to beat)"):format(format.time(state.beatMs)) or ""
    return format.time(game:elapsed()) .. beat
  end
end

--- A spinner and what it waits for, or nil.
---@param game sudoku.Game
---@return string?
function M.progress(game)
  local frame = math.floor(vim.uv.now() / M.SPINNER_MS) % #SPINNER + 1
  return game.busy and ("%s %s…"):format(SPINNER[frame], game.busy)
end

---@param game sudoku.Game
---@return string
function M.text(game)
  local state, parts = game.state, {}
  if not state then
    return ""
  end
  local function add(part)
    parts[#parts + 1] = part or nil
  end
  add(M.progress(game))
  add(state.label)
  add(M.clock(game))
  add(state.summary ~= "" and state.summary)
  add(M.PENS[game.pen])
  add(not config.get().keys and game:view() == game.text and "Keys off")
  if state.puzzle and state.puzzle.count > 1 then
    add(("%d/%d"):format(state.puzzle.index + 1, state.puzzle.count))
  end
  -- Some status lines expand `%` and some do not. Its full-width twin is text in both.
  return (format.plain(table.concat(parts, " · ")):gsub("%%", "％"))
end

--- Gives the current window `line` while it shows this buffer, unless the user has a status line.
---@param line string
function M.offer(line)
  local option = vim.api.nvim_get_option_info2("statusline", {})
  local theirs = vim.go.statusline ~= option.default or vim.wo.statusline ~= option.default
  if config.get().statusline and not theirs then
    vim.wo[0][0].statusline = line
  end
end

--- Takes the status out of a window's bar.
---@param win integer
function M.withdraw(win)
  local bar = vim.wo[win].winbar
  if vim.endswith(bar, WINDOW_BAR) then
    local theirs = bar:sub(1, -#WINDOW_BAR - 1)
    vim.wo[win][0].winbar = theirs ~= vim.go.winbar and theirs or ""
  end
end

--- Shows the status in a window's bar while its status line is hidden or does not have it.
---@param win integer
function M.keep_in_sight(win)
  local function has_it(line)
    return line:find("sudoku.*status") ~= nil
  end
  local is_drawn = vim.o.laststatus > 1 or vim.fn.winnr("$") > 1
  local bar = vim.wo[win].winbar
  if not config.get().statusline or is_drawn and has_it(vim.wo[win].statusline) then
    M.withdraw(win)
  elseif not has_it(bar) and not vim.startswith(bar, "%!") and vim.fn.winheight(win) > 1 then
    vim.wo[win][0].winbar = bar .. WINDOW_BAR
  end
end

return M
