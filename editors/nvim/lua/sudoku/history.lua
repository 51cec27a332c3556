--- Best times, past games and the player's name.
local float = require("sudoku.float")
local format = require("sudoku.format")
local server = require("sudoku.server")

local M = {}

local RECENT_GAMES = 20
local COLUMNS = { 10, 9, 7, 7, 10, 15, 10 }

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
---@param records sudoku.Record[]
---@return sudoku.Line[]
local function section(title, records)
  local lines = { {}, { { title, "SudokuAccent" } } }
  if #records == 0 then
    return vim.list_extend(lines, { { { "None yet.", "SudokuMuted" } } })
  end
  local heading = { "Level", "Time", "Score", "Hints", "Mistakes", "Player", "Date" }
  table.insert(lines, row(heading, "SudokuMuted"))
  for _, record in ipairs(records) do
    local cells = {
      record.difficulty and format.heading(record.difficulty) or "-",
      format.time(record.elapsedMs),
      tostring(record.score or "-"),
      tostring(record.hints),
      tostring(record.mistakes),
      record.player or "",
      record.date:sub(1, 10),
    }
    table.insert(lines, row(cells))
  end
  return lines
end

function M.show()
  ---@type sudoku.Stats?
  local stats = server.ask("sudoku/stats")
  if not stats then
    return
  end
  local player = (stats.player or "") ~= "" and stats.player .. " · " or ""
  local lines = {
    { { player, "SudokuTitle" }, { "Daily streak: " .. format.count(stats.streak, "day") } },
  }
  vim.list_extend(lines, section("Best times", stats.best))
  vim.list_extend(lines, section("Recent games", vim.list_slice(stats.games, 1, RECENT_GAMES)))
  float.open("History", lines)
end

--- One line about a game that can be resumed.
---@param game sudoku.Unfinished
---@return string name
---@return string detail
function M.describe(game)
  local name = format.clip(game.title or format.heading(game.difficulty or "Sudoku"), 24)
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
  vim.ui.input({ prompt = "Your name, for the records: " }, function(answer)
    if answer and vim.trim(answer) ~= "" then
      M.set_name(vim.trim(answer))
      if on_named then
        on_named()
      end
    end
  end)
end

return M
