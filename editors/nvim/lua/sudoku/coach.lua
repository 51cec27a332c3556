--- Asking for help: hints, the open steps, a long hint on a page, and revealing a digit.
local float = require("sudoku.float")
local format = require("sudoku.format")
local hints = require("sudoku.hint")
local play = require("sudoku.play")

local M = {}

M.DIGITS = vim.split("123456789ABCDEFG", "")

M.HINT_WORDS = { "nudge", "explain", "apply", "fill", "next", "back", "into", "out" }

--- Goes to a stage of a hint, or walks through its parts. With no word, goes one stage further.
---@param game sudoku.Game
---@param words string[]
function M.hint(game, words)
  local is_walk = vim.iter(hints.WALKS):any(function(walk)
    return walk.id == words[1]
  end)
  local move = { move = "hint", [is_walk and "walk" or "stage"] = words[1] }
  -- Going on is about the hint that the player sees, and no other.
  local shown = (is_walk or not words[1]) and game.state and game.state.hint
  move.shown = shown and shown.id or nil
  play.move(game, move)
end

--- Lists the techniques that apply now, then the chosen one's steps, and has one explained.
---@param game sudoku.Game
function M.list_steps(game)
  play.ask(game, "sudoku/steps", {}, "Listing the steps", function(answer)
    local revision = game.revision
    ---@param index integer from 0
    ---@return sudoku.Choice
    local function step(index)
      local function explain()
        if game.revision ~= revision then
          return game:say(
            "The grid has changed since those steps were listed.",
            vim.log.levels.WARN
          )
        end
        play.move(game, { move = "hint", stage = "explain", step = index })
      end
      local listed = answer.steps[index + 1]
      return { label = format.clip(listed.summary, 48), detail = listed.name, run = explain }
    end
    local choices = vim.tbl_map(function(group)
      local steps = vim.tbl_map(step, group.steps)
      local function open()
        float.pick(group.name, steps)
      end
      return {
        label = group.name,
        detail = #steps == 1 and steps[1].label or format.count(#steps, "step") .. "…",
        run = #steps == 1 and steps[1].run or open,
      }
    end, answer.groups)
    if #choices == 0 then
      game:say(answer.message or "No step is open.")
    end
    float.pick("Steps open now", choices)
  end)
end

--- Shows the whole hint on a page. Choosing one of its parts shows that on the grid.
---@param game sudoku.Game
function M.read_hint(game)
  local hint = game.state and game.state.hint
  if not hint then
    return game:say("There is no hint to read.", vim.log.levels.WARN)
  end
  local width, lines = float.width(), {}
  local parts = #hint.parts > 0 and hint.parts or { { text = hints.text(hint), depth = 0 } }
  for index, part in ipairs(parts) do
    local function show()
      play.move(game, { move = "hint", part = index - 1, shown = hint.id })
    end
    local indent, group = ("  "):rep(part.depth), hint.part == index - 1 and "SudokuTitle" or nil
    for number, text in ipairs(format.wrap(part.text, width - #indent - 2)) do
      local bullet = { indent .. (number == 1 and #parts > 1 and "• " or "  "), "SudokuAccent" }
      table.insert(lines, { bullet, { text, group }, run = #parts > 1 and show or nil })
    end
  end
  float.open(hint.name, vim.list_extend(lines, hints.legend(hint, width)))
end

--- Reveals the selected cell, or every place of a digit; the word `digit` asks which.
---@param game sudoku.Game
---@param words string[]
function M.reveal(game, words)
  if words[1] == "digit" then
    float.pick_word(
      "Reveal",
      vim.list_slice(M.DIGITS, 1, (game:sync() or {}).size),
      "Every %s",
      function(digit)
        M.reveal(game, { digit })
      end
    )
  elseif words[1] then
    play.move(game, { move = "reveal", digit = format.digit_of(words[1], #M.DIGITS) })
  else
    play.on_cells(game, { move = "reveal" })
  end
end

return M
