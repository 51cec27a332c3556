--- A room on the board: its players in the panel, and the cards for its lobby and its result.
local format = require("sudoku.format")
local live = require("sudoku.live")
local widgets = require("sudoku.board.widgets")

local M = {}

local CARD_WIDTH = 39

--- A line for each player, with how they stand; or two, if one is too narrow.
---@param room sudoku.Room
---@param width integer
---@return sudoku.Row[]
local function players(room, width)
  local rows = {}
  for _, player in ipairs(room.players) do
    local swatch = { "  ", background = "SudokuPlayer" .. player.colour + 1 }
    local name = " " .. format.plain(player.name) .. (player.you and " (you)" or "")
    local room_for_name = width - 3 - vim.fn.strwidth(player.text)
    if room_for_name >= 10 then
      table.insert(
        rows,
        { swatch, { format.fit(name, room_for_name) }, { " " .. player.text, "SudokuMuted" } }
      )
    else
      table.insert(rows, { swatch, { format.fit(name, width - 2) } })
      vim.list_extend(rows, widgets.paragraph(player.text, width, "SudokuMuted"))
    end
  end
  return rows
end

---@param room? sudoku.Room
---@param width integer
---@return sudoku.Row[]
function M.rows(room, width)
  if not room then
    return {}
  end
  local heading = { { { format.heading(room.mode) .. ": " .. room.connection, "SudokuAccent" } } }
  return vim.list_extend(heading, players(room, width))
end

--- The lobby, or with `see_grid` the end of the game.
---@param game sudoku.Game
---@param room sudoku.Room
---@param see_grid? sudoku.Button
---@return sudoku.Card
function M.card(game, room, see_grid)
  local title = see_grid
      and (room.mode == "race" and "★ Finished ★" or "★ Solved together ★")
    or room.countdown and ("Starting in %d"):format(room.countdown)
    or "Lobby"
  local text = widgets.stack({
    { { { title, "SudokuTitle" } } },
    players(room, CARD_WIDTH),
    widgets.paragraph(room.message, CARD_WIDTH, "SudokuMuted"),
  })
  local buttons = { { widgets.command("Copy the link", nil, "invite") } }
  for _, move in ipairs(live.MOVES) do
    local button = game:offers(move[1]) and widgets.command(move[2], nil, move[1])
    if button and move[1] == "leave" then
      table.insert(buttons[#buttons], button)
    elseif button then
      table.insert(buttons, 1, { button })
    end
  end
  buttons[#buttons + 1] = see_grid and { widgets.command("Review", "i", "review"), see_grid }
  return {
    name = see_grid and "won" or "lobby",
    width = CARD_WIDTH,
    text = text,
    buttons = buttons,
    escape = see_grid and see_grid.run,
  }
end

return M
