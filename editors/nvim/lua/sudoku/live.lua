--- Live play: hosting and joining a room, the others' moves, and who is there.
local edit = require("sudoku.edit")
local float = require("sudoku.float")
local games = require("sudoku.game")
local play = require("sudoku.play")
local server = require("sudoku.server")
local share = require("sudoku.share")
local starter = require("sudoku.starter")

local M = {}

M.MODES = { "race", "together" }

--- A room's moves, which are subcommands too, with their labels.
M.MOVES = { { "go", "Start the race" }, { "rematch", "Rematch" }, { "leave", "Leave" } }

--- What the server was last told of each game's selection.
---@type table<sudoku.Game, string>
local told = setmetatable({}, { __mode = "k" })

--- The others' moves come as edits. One for an older text is refused, and comes again.
---@param workspace_edit lsp.WorkspaceEdit
---@return boolean applied
function M.apply_edit(workspace_edit)
  local change = (workspace_edit.documentChanges or {})[1] --[[@as lsp.TextDocumentEdit?]]
  local game = games.at(change and change.textDocument.uri or next(workspace_edit.changes) or "")
  if not game or change and change.textDocument.version ~= vim.lsp.util.buf_versions[game.buf] then
    return false
  end
  local under_cursor = game:is_fresh() and game.text:cell()
  local applied = pcall(edit.apply, game.buf, edit.of(workspace_edit))
  -- Notes widen a column, and the player's next key must still land on the same cell.
  if applied and under_cursor and game:sync() then
    game.text:select(under_cursor.name)
  end
  return applied
end

--- Shows the selection to the others in a shared grid.
---@param game sudoku.Game
---@param cells string[]
function M.report_selection(game, cells)
  local room = game.state and game.state.room
  local now = room and room.link .. table.concat(cells)
  if now and now ~= told[game] then
    server.notify("sudoku/select", { uri = vim.uri_from_bufnr(game.buf), cells = cells })
  end
  told[game] = now
end

--- The background of each cell that another player has selected.
---@param state sudoku.State
---@return table<string, string>
function M.selections(state)
  local groups = {}
  for _, player in ipairs(state.room and state.room.players or {}) do
    for _, name in ipairs(player.you and {} or player.cells) do
      groups[name] = "SudokuPlayer" .. player.colour + 1
    end
  end
  return groups
end

---@param game sudoku.Game
---@param words string[] the mode, then perhaps a relay
function M.host(game, words)
  if not words[1] then
    local modes =
      { { id = "race", name = "Race" }, { id = "together", name = "Together, in one grid" } }
    return float.pick_entry("Play live", modes, function(mode)
      M.host(game, { mode.id })
    end)
  end
  play.ask(
    game,
    "sudoku/host",
    { mode = words[1], relay = words[2] },
    "Opening a room",
    function(answer)
      game:say(("%s. %s."):format(answer.message, share.yank(answer.link)))
    end
  )
end

---@param link? string
function M.join(link)
  if link then
    return starter.begin({ move = "join", link = link })
  end
  float.input({ prompt = "The room's link: " }, M.join)
end

--- Lists who is in the room and what can be done there; or with no room, the ways into one.
---@param game sudoku.Game
function M.menu(game)
  local room, choices = (game:sync(true) or {}).room, {}
  local function offer(label, command, detail)
    local function run()
      vim.cmd("Sudoku " .. command)
    end
    table.insert(choices, { label = label, detail = detail, run = run })
  end
  if not room then
    offer("Host a race", "host race")
    offer("Host a shared grid", "host together")
    offer("Join a room…", "join")
    return float.pick("Play live", choices)
  end
  for _, move in ipairs(M.MOVES) do
    if game:offers(move[1]) then
      offer(move[2], move[1])
    end
  end
  offer("Copy the link", "invite")
  for _, player in ipairs(room.players) do
    offer(player.name, "room", player.text)
  end
  float.pick(room.message, choices)
end

---@param game sudoku.Game
function M.invite(game)
  local room = (game:sync(true) or {}).room
  game:say(
    room and ("%s: %s"):format(share.yank(room.link), room.link) or "This game is in no room."
  )
end

return M
