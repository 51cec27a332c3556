--- The screens that take the place of play: start, a race's lobby, pause, win, and a full but wrong grid.
local format = require("sudoku.format")
local history = require("sudoku.history")
local rooms = require("sudoku.board.room")
local starter = require("sudoku.starter")
local status = require("sudoku.status")
local widgets = require("sudoku.board.widgets")

local M = {}

local command, call = widgets.command, widgets.call

local UNFINISHED_SHOWN = 3

local LOGO = {
  "╭─╴ ╷ ╷ ┌─╮ ╭─╮ ╷╭╴ ╷ ╷",
  "╰─╮ │ │ │ │ │ │ ├┴╮ │ │",
  "╶─╯ ╰─╯ └─╯ ╰─╯ ╵ ╵ ╰─╯",
}

---@class sudoku.Card
---@field name "start"|"lobby"|"paused"|"won"|"wrong"
---@field width integer
---@field text sudoku.Row[] centred above the buttons
---@field buttons sudoku.Button[][]
---@field first? integer the line of buttons that has the focus at first
---@field escape? fun() what Escape does

--- Which of a card's buttons has the focus.
---@class sudoku.Focus
---@field card string
---@field line integer
---@field place integer

--- What the start screen offers. It is gathered once, because drawing must not wait.
---@class sudoku.Start
---@field levels sudoku.Choice[]
---@field unfinished sudoku.Choice[]

---@param board sudoku.Board
---@param state sudoku.State
---@return sudoku.Card
local function start(board, state)
  local width, game =
    math.max(37, math.min(53, vim.fn.winwidth(vim.fn.bufwinid(board.buf)))), board.game
  local others = {
    starter.choice("Daily puzzle", { move = "new", daily = true }),
    starter.choice("Blank grid", { move = "blank" }),
    starter.choice("Zen", { move = "zen" }),
    { label = "Practise a technique…", run = starter.practice },
    { label = "More…", run = starter.pick },
  }
  local buttons = {}
  for _, choice in ipairs(vim.list_slice(board.start.unfinished, 1, UNFINISHED_SHOWN)) do
    local label = format.clip(
      "Resume " .. choice.label,
      math.max(7, width - vim.fn.strwidth(choice.detail) - 4)
    )
    table.insert(buttons, { { label = label, detail = choice.detail, run = choice.run } })
  end
  -- With no game to go back to, the last unfinished one is the likeliest choice; else Normal.
  local first = state.empty and #buttons > 0 and 1 or #buttons + 2
  for index = 1, math.max(#others, #board.start.levels) do
    local line = { board.start.levels[index] }
    table.insert(line, others[index])
    table.insert(buttons, line)
  end
  local back = state.empty and call("Close", "gq", board, board.close)
    or call("Back to the game", "Esc", board, board.show_game)
  local paste = command("Paste a puzzle", "P", "open")
  local all = #board.start.unfinished > 0 and command("Unfinished games…", nil, "restore") or nil
  table.insert(buttons, { paste, all })
  table.insert(
    buttons,
    { command("Lessons", "T", "lessons"), { label = "Custom…", run = starter.custom } }
  )
  table.insert(
    buttons,
    { command("Variants…", nil, "variant"), command("Join a room…", nil, "join") }
  )
  table.insert(buttons, { command("History", "s", "stats"), back })

  local text = vim.tbl_map(function(line)
    return { { line, "SudokuAccent" } }
  end, LOGO)
  vim.list_extend(
    text,
    widgets.paragraph(status.progress(game) or game.message, width, "SudokuCorner")
  )
  if game.busy then
    buttons = { { command("Cancel", "Esc", "dismiss") } }
  end
  local escape = (game.busy or not state.empty) and buttons[#buttons][#buttons[#buttons]].run or nil
  return {
    name = "start",
    width = width,
    text = text,
    buttons = buttons,
    first = first,
    escape = escape,
  }
end

---@param board sudoku.Board
---@param state sudoku.State
---@return sudoku.Card
local function paused(board, state)
  local resume = command("Resume", "p", "resume")
  local left = format.count(state.left, "cell") .. " left"
  return {
    name = "paused",
    width = 31,
    text = { { { "Paused", "SudokuTitle" } }, { { left, "SudokuMuted" } } },
    buttons = {
      { resume },
      { command("New game", "N", "new"), call("Close", "gq", board, board.close) },
    },
    escape = resume.run,
  }
end

--- Another puzzle at this level, or after a variant the choice of one.
---@param state sudoku.State
---@return sudoku.Button
local function play_again(state)
  if state.size ~= 9 or state.rules[1] then
    return command("Play again", nil, "variant")
  end
  return starter.choice("Play again", { move = "new", difficulty = state.difficulty })
end

---@param board sudoku.Board
---@param state sudoku.State
---@param result sudoku.Result
---@return sudoku.Card
local function won(board, state, result)
  local width, labels, figures = 39, {}, {}
  for index, figure in ipairs({
    { "Time", format.time(result.elapsedMs) },
    { "Score", tostring(result.score or "–") },
    { "Rank", result.rank and "#" .. result.rank or "–" },
  }) do
    labels[index] =
      { ("%-11s"):format((" "):rep((11 - #figure[1]) / 2) .. figure[1]), "SudokuMuted" }
    local indent = (" "):rep((11 - vim.fn.strwidth(figure[2])) / 2)
    figures[index] = { format.fit(indent .. figure[2], 11), "SudokuTitle" }
  end
  local text = {
    { { "★ Solved ★", "SudokuRight" } },
    {},
    labels,
    figures,
    {},
    { { result.help, "SudokuMuted" } },
  }
  if state.beatMs then
    local verdict = result.beaten and "You beat %s" or "You did not beat %s"
    table.insert(text, { { verdict:format(format.time(state.beatMs)), "SudokuCorner" } })
  end
  local unranked = result.unranked and "Not ranked: " .. result.unranked
  vim.list_extend(text, widgets.paragraph(unranked, width, "SudokuMuted"))
  vim.list_extend(
    text,
    widgets.paragraph(board.race and board.race:verdict(state), width, "SudokuCorner")
  )
  vim.list_extend(text, widgets.paragraph(board.unnamed and "Whose record is this?" or nil, width))

  local see = call("See the grid", "Esc", board, board.put_card_away)
  local buttons = {
    { play_again(state), starter.choice("Zen mode", { move = "zen" }) },
    { command("New game", "N", "new"), command("History", "s", "stats") },
    { command("Review", "i", "review"), command("Challenge", nil, "challenge") },
    { see },
  }
  if board.unnamed then
    local function named()
      board.unnamed = false
      board:draw()
    end
    table.insert(buttons, 1, { call("Enter your name…", nil, named, history.ask_name) })
  end
  return { name = "won", width = width, text = text, buttons = buttons, escape = see.run }
end

---@param board sudoku.Board
---@param state sudoku.State
---@return sudoku.Card
local function wrong(board, state)
  local carry_on = call("Keep trying", "Esc", board, board.put_card_away)
  local check = command("Check", "c", "check")
  return {
    name = "wrong",
    width = 39,
    text = { { { "Not quite", "SudokuWrong" } }, { { "The grid is full, but something is off." } } },
    buttons = {
      { carry_on, check },
      { command("Rewind", "z", "rewind"), play_again(state) },
    },
    escape = carry_on.run,
  }
end

---@param board sudoku.Board
---@param state sudoku.State
---@return sudoku.Card?
local function due(board, state)
  local checked = vim.iter(state.cells):any(function(cell)
    return vim.list_contains(cell.flags, "wrong")
  end)
  if board.start then
    return start(board, state)
  elseif board.watch then
    return nil
  elseif state.room and not state.room.started then
    return rooms.card(board.game, state.room)
  elseif state.status == "paused" then
    return paused(board, state)
  elseif board.card_away == board.game.revision then
    return nil
  elseif state.result and state.room then
    return rooms.card(
      board.game,
      state.room,
      call("See the grid", "Esc", board, board.put_card_away)
    )
  elseif state.result then
    return won(board, state, state.result)
  elseif state.fullButWrong and not checked and not state.hint then
    return wrong(board, state)
  end
end

--- The card that covers the game now, if any. A new one starts with the focus on its first choice.
---@param board sudoku.Board
---@return sudoku.Card?
function M.current(board)
  local card = board.game.state and due(board, board.game.state)
  if not card or not board.focus or board.focus.card ~= card.name then
    board.focus = card and { card = card.name, line = card.first or 1, place = 1 }
  end
  return card
end

--- The button that Enter presses.
---@param board sudoku.Board
---@param card sudoku.Card
---@return sudoku.Button
function M.focused(board, card)
  local line = card.buttons[math.min(board.focus.line, #card.buttons)]
  return line[math.min(board.focus.place, #line)]
end

return M
