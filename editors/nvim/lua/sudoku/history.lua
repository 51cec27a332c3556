--- Best times, past games and the player's name.
local float = require("sudoku.float")
local format = require("sudoku.format")
local server = require("sudoku.server")

local M = {}

local PAGE = 15
local COLUMNS = { 9, 8, 7, 23, 15, 10 }

---@param cells string[]
---@param group? string
---@return sudoku.Line
local function row(cells, group)
  local line = {}
  for index, width in ipairs(COLUMNS) do
    line[index] = { format.fit(cells[index], width), group }
  end
  return line
end

---@param title string
---@param records sudoku.GameRecord[]
---@return sudoku.Line[]
local function section(title, records)
  local lines = { {}, { { title, "SudokuAccent" } } }
  if #records == 0 then
    return vim.list_extend(lines, { { { "None yet.", "SudokuMuted" } } })
  end
  local heading = { "Level", "Time", "Score", "Help", "Player", "Date" }
  table.insert(lines, row(heading, "SudokuMuted"))
  for _, record in ipairs(records) do
    local cells = {
      record.difficulty and format.heading(record.difficulty) or "-",
      format.time(record.elapsedMs),
      tostring(record.score or record.shared and "shared" or "-"),
      record.help,
      record.player or "",
      record.date:sub(1, 10),
    }
    local line = row(cells)
    line[#line + 1] = record.variant and { " " .. record.variant, "SudokuMuted" }
    function line.run()
      vim.cmd.Sudoku({ "review", tostring(record.id) })
    end
    table.insert(lines, line)
  end
  return lines
end

--- The totals, with one page of the wins and of the unfinished games.
---@param offset integer
---@return sudoku.Stats?
function M.page(offset)
  return server.ask("sudoku/stats", { limit = PAGE, offset = offset })
end

--- The best times and the latest wins or, from `offset` on, a page of older ones.
---@param offset? integer
function M.show(offset)
  offset = offset or 0
  local stats = M.page(offset)
  if not stats then
    return
  end
  local player = (stats.player or "") ~= "" and stats.player .. " · " or ""
  local streaks = ("Daily streak: %s · Win streak: %s"):format(
    format.count(stats.dailyStreak, "day"),
    format.count(stats.streak, "day")
  )
  local lines = { { { player, "SudokuTitle" }, { streaks } } }
  local function link(label, run, argument)
    table.insert(lines, float.link(label, run, argument))
  end
  if stats.unfinishedCount > 0 then
    link(format.count(stats.unfinishedCount, "unfinished game") .. "…", vim.cmd.Sudoku, "restore")
  end
  if stats.gameCount > 0 then
    link("How you solve…", vim.cmd.Sudoku, "profile")
    table.insert(lines, { { "Choose a game to review it.", "SudokuMuted" } })
  end
  vim.list_extend(lines, offset == 0 and section("Best times", stats.best) or {})
  local last = offset + #stats.games
  local title = stats.gameCount <= PAGE and "Recent games"
    or ("Games %d to %d of %d"):format(offset + 1, last, stats.gameCount)
  vim.list_extend(lines, section(title, stats.games))
  if last < stats.gameCount then
    link("Older games…", M.show, last)
  end
  if offset > 0 then
    link("Newer games…", M.show, math.max(0, offset - PAGE))
  end
  float.open("History", lines)
end

--- One line about a game that can be resumed.
---@param game sudoku.Unfinished
---@return string name
---@return string detail
function M.describe(game)
  local kind = format.heading(game.difficulty or "Sudoku")
    .. (game.variant and " " .. game.variant or "")
  local name = format.clip(game.title or kind, 24)
  local time = format.time(game.elapsedMs)
  return name, ("%d left · %s · %s"):format(game.left, time, game.date:sub(1, 10))
end

--- Stores the name for the records.
---@param name string
function M.set_name(name)
  server.ask("sudoku/setPlayer", { name = name })
end

---@param on_named? fun()
function M.ask_name(on_named)
  float.input({ prompt = "Your name, for the records: " }, function(name)
    M.set_name(name)
    if on_named then
      on_named()
    end
  end)
end

return M
