--- The help that takes a list or a page: open steps, a long hint, and revealing a digit.
local float = require("sudoku.float")
local format = require("sudoku.format")
local play = require("sudoku.play")

local M = {}

M.DIGITS = vim.split("123456789", "")

--- What a step does, such as `r1c2=7` or `r6c4≠6 r6c5≠6`.
---@param step sudoku.Hint
---@return string
local function outcome(step)
  local parts = {}
  for _, list in ipairs({ { step.placements, "=" }, { step.eliminations, "≠" } }) do
    for _, candidate in ipairs(list[1]) do
      table.insert(parts, candidate.cell .. list[2] .. candidate.digit)
    end
  end
  return table.concat(parts, " ")
end

--- Lists every step open now, and has the chosen one explained.
---@param game sudoku.Game
function M.list_steps(game)
  play.ask(game, "sudoku/steps", {}, "Listing the steps", function(answer)
    local choices, revision = {}, game.revision
    for index, step in ipairs(answer.steps) do
      choices[index] = {
        label = step.name,
        detail = outcome(step),
        run = function()
          if game.revision ~= revision then
            return game:say(
              "The grid has changed since those steps were listed.",
              vim.log.levels.WARN
            )
          end
          play.move(game, { move = "hint", stage = "explain", step = index - 1 })
        end,
      }
    end
    if #choices == 0 then
      game:say(answer.message or "No step is open.")
    end
    float.pick("Steps open now", choices)
  end)
end

--- Shows the hint's whole text on a page.
---@param game sudoku.Game
function M.read_hint(game)
  local hint = game.state and game.state.hint
  if not hint then
    return game:say("There is no hint to read.", vim.log.levels.WARN)
  end
  local lines = format.wrap(format.reasoning(hint), math.min(76, vim.o.columns - 4))
  float.open(
    hint.name,
    vim.tbl_map(function(line)
      return { { line } }
    end, lines)
  )
end

--- Reveals the selected cell, or every place of a digit; the word `digit` asks which.
---@param game sudoku.Game
---@param words string[]
function M.reveal(game, words)
  if words[1] == "digit" then
    float.pick_word("Reveal", M.DIGITS, "Every %s", function(digit)
      M.reveal(game, { digit })
    end)
  elseif words[1] then
    play.move(game, { move = "reveal", digit = tonumber(words[1]) })
  else
    play.on_cells(game, { move = "reveal" })
  end
end

return M
