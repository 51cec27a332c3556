--- A variant's rules: reading them in words, and adding or removing one on the selected cells.
local float = require("sudoku.float")
local format = require("sudoku.format")
local play = require("sudoku.play")
local server = require("sudoku.server")

local M = {}

--- The rules that name one of `names`, each with its index from 0.
---@param state sudoku.State
---@param names string[]
---@return { index: integer, rule: sudoku.Rule }[]
local function rules_on(state, names)
  local found = {}
  for number, rule in ipairs(state.rules) do
    local is_on = vim.iter(names):any(function(name)
      return vim.list_contains(rule.cells, name)
    end)
    found[#found + 1] = is_on and { index = number - 1, rule = rule } or nil
  end
  return found
end

--- Shows the rules in words, then those on the selected cells one by one.
---@param game sudoku.Game
function M.read(game)
  local state, lines = game:sync(), {}
  local function say(text, group)
    for index, line in ipairs(format.wrap(text, float.width() - 2)) do
      table.insert(lines, { { index == 1 and "• " or "  ", "SudokuAccent" }, { line, group } })
    end
  end
  if not state or #state.statements == 0 then
    return game:say("This puzzle has only the usual rules.")
  end
  vim.tbl_map(say, state.statements)
  local names = game:view():selection()
  local here = rules_on(state, names)
  vim.list_extend(
    lines,
    here[1] and { {}, { { "At " .. table.concat(names, ", "), "SudokuAccent" } } } or {}
  )
  for _, each in ipairs(here) do
    say(each.rule.text)
  end
  float.open("Rules", lines)
end

--- Adds a rule on the selected cells, asking for its kind and number unless `words` has them.
---@param game sudoku.Game
---@param words string[]
function M.add(game, words)
  local cells, kinds = game:view():selection(), server.list("rules")
  local function send(id, text)
    play.move(game, { move = "addRule", rule = id, cells = cells, text = text })
    if game.board then
      game.board:deselect()
    end
  end
  if words[1] then
    return send(words[1], table.concat(words, " ", 2))
  end
  local choices = vim.tbl_map(function(kind)
    local function run()
      if not kind.takesText then
        return send(kind.id)
      end
      float.input(
        { prompt = kind.prompt:match("[^.]+%.$"):gsub("^ ", "") .. " ", optional = true },
        function(text)
          send(kind.id, text)
        end
      )
    end
    return { label = kind.id, detail = kind.meaning, run = run }
  end, kinds)
  float.pick("A rule on " .. format.count(#cells, "cell"), choices)
end

--- Removes the rule on the selected cells. Of several, or of all if none is there, it asks which.
---@param game sudoku.Game
function M.remove(game)
  local state, names = game:sync(), game:view():selection()
  if not state or #state.rules == 0 then
    return game:say("There is no rule to remove.", vim.log.levels.WARN)
  end
  local revision, choices, here = game.revision, {}, rules_on(state, names)
  local function remove(index)
    if game.revision ~= revision then
      return game:say("The puzzle has changed since those rules were listed.", vim.log.levels.WARN)
    end
    play.move(game, { move = "removeRule", index = index })
  end
  if #here == 1 then
    return remove(here[1].index)
  end
  local function offer(index, rule)
    local function run()
      remove(index)
    end
    table.insert(choices, { label = format.clip(rule.text, 70), run = run })
  end
  for _, each in ipairs(here) do
    offer(each.index, each.rule)
  end
  for number, rule in ipairs(here[1] and {} or state.rules) do
    offer(number - 1, rule)
  end
  float.pick("Remove a rule", choices)
end

return M
