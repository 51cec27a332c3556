--- The ways to start a game, with or without a file open.
local float = require("sudoku.float")
local games = require("sudoku.game")
local history = require("sudoku.history")
local play = require("sudoku.play")
local recipe = require("sudoku.recipe")
local server = require("sudoku.server")

local M = {}

local DEFAULT_DIFFICULTY = "normal"

--- The current game, or else a new one in an automatically saved file.
---@return sudoku.Game?
function M.game()
  if games.current() then
    return games.current()
  end
  local file = server.ask("sudoku/createFile")
  if file then
    local buf = vim.fn.bufadd(vim.uri_to_fname(file.uri))
    vim.bo[buf].buflisted = true
    vim.cmd.buffer({ buf, mods = { hide = true, silent = true } })
    return games.current()
  end
end

--- Makes a move that replaces the puzzle or, in a collection, adds one.
---@param move table
function M.begin(move)
  local game = M.game()
  if game then
    game:view():selection()
    play.move(game, vim.tbl_extend("force", move, { add = true }))
  end
end

--- Opens a puzzle, link or challenge code: `text`, or else what was last copied.
---@param text? string
function M.open(text)
  local copied = not text and vim.fn.has("clipboard") == 1 and vim.fn.getreg("+") or ""
  M.begin({ move = "open", text = text or copied ~= "" and copied or vim.fn.getreg('"') })
end

---@param label string
---@param move table
---@param detail? string
---@return sudoku.Choice
function M.choice(label, move, detail)
  return {
    label = label,
    detail = detail,
    run = function()
      M.begin(move)
    end,
  }
end

--- A new puzzle at each difficulty, easiest first.
---@return sudoku.Choice[]
function M.levels()
  return vim.tbl_map(function(level)
    return M.choice(level.name, { move = "new", difficulty = level.id })
  end, server.list("difficulties"))
end

--- A page of the games that were left unfinished, newest first.
---@param offset integer
---@param run fun(game: sudoku.Unfinished)
---@return sudoku.Choice[] choices
---@return boolean has_more
local function unfinished(offset, run)
  local stats = history.page(offset)
  local choices = vim.tbl_map(function(game)
    local name, detail = history.describe(game)
    return {
      label = name,
      detail = detail,
      run = function()
        run(game)
      end,
    }
  end, stats and stats.unfinished or {})
  return choices, stats ~= nil and offset + #choices < stats.unfinishedCount
end

---@param game sudoku.Unfinished
local function resume(game)
  M.begin({ move = "restore", id = game.id })
end

--- The latest unfinished games, to resume.
---@return sudoku.Choice[]
function M.unfinished()
  return (unfinished(0, resume))
end

---@param title string
---@param offset integer
---@param run fun(game: sudoku.Unfinished)
---@param last? sudoku.Choice
local function pick_unfinished(title, offset, run, last)
  local choices, has_more = unfinished(offset, run)
  local count = #choices
  if count == 0 then
    return vim.notify("There is no unfinished game.")
  end
  local function older()
    pick_unfinished(title, offset + count, run, last)
  end
  choices[#choices + 1] = has_more and { label = "Older games…", run = older } or nil
  choices[#choices + 1] = last
  float.pick(title, choices)
end

function M.restore()
  pick_unfinished("Resume a game", 0, resume, { label = "Remove a game…", run = M.discard })
end

function M.discard()
  pick_unfinished("Remove a game", 0, function(chosen)
    server.ask("sudoku/discard", { id = chosen.id })
    local game = games.current()
    if game and game.board and game.board.start then
      game.board:show_start()
    end
  end)
end

---@param technique? string
function M.practice(technique)
  if technique then
    return M.begin({ move = "new", technique = technique })
  end
  float.pick_entry("Practise a technique", server.list("techniques"), function(entry)
    M.practice(entry.id)
  end)
end

function M.custom()
  recipe.ask(M.begin)
end

---@param code? string
function M.accept(code)
  if code then
    return M.begin({ move = "challenge", code = code })
  end
  float.input({ prompt = "Challenge code: " }, M.accept)
end

--- Offers every kind of new game.
function M.pick()
  local choices = M.levels()
  if #choices == 0 then
    return
  end
  for index, level in ipairs(server.list("difficulties")) do
    if level.id == DEFAULT_DIFFICULTY then
      table.insert(choices, 1, table.remove(choices, index))
    end
  end
  for _, blanks in ipairs({ 30, 40, 50 }) do
    table.insert(choices, M.choice(blanks .. " blanks", { move = "new", blanks = blanks }))
  end
  vim.list_extend(choices, {
    M.choice("Minimal", { move = "new", minimal = true }),
    { label = "Custom puzzle…", run = M.custom },
    {
      label = "Variant or other size…",
      run = function()
        recipe.ask_variant(M.begin)
      end,
    },
    M.choice("Daily puzzle", { move = "new", daily = true }),
    M.choice("Blank grid", { move = "blank" }),
    M.choice("Zen", { move = "zen" }),
    { label = "Practise a technique…", run = M.practice },
    { label = "Resume a game…", run = M.restore },
    { label = "Paste a puzzle or link", run = M.open },
    { label = "Open a challenge…", run = M.accept },
  })
  float.pick("New game", choices)
end

--- `:Sudoku new`, whose words say what the puzzle is to be like.
---@param words string[]
function M.new(words)
  local game = games.current()
  if #words == 0 and game and game:view() == game.board then
    return game.board:show_start()
  elseif #words == 0 then
    return M.pick()
  end
  M.begin(recipe.parse(words))
end

return M
