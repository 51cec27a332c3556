--- Turns what the player does, in either view, into moves.
local queue = require("sudoku.queue")

local M = {}

---@param label string
---@return sudoku.Search
local function search(label)
  return { label = label, patience = 3000 }
end

--- The moves that can take long. A hint gives way to a move at once, since that would outdate it.
---@type table<string, sudoku.Search>
local SEARCHES = {
  hint = { label = "Looking for a step", patience = 0 },
  new = search("Making a puzzle"),
  join = { label = "Joining the room", patience = 15000 },
  host = { label = "Opening a room", patience = 15000 },
  rematch = search("Making a puzzle"),
  open = search("Reading the puzzles"),
  makeUnique = search("Adding clues"),
  minimize = search("Removing clues"),
  fillPattern = search("Filling the pattern"),
  trueCandidates = search("Finding true candidates"),
}

--- Makes a move, then shows its message and puts the selection where it belongs.
---@param game sudoku.Game
---@param params sudoku.Move
---@param stay? boolean ignore the cell that comes next
function M.move(game, params, stay)
  local view, under_cursor = game:view(), nil
  game.message = nil
  queue.submit(game, {
    method = "sudoku/move",
    params = params,
    search = SEARCHES[params.move],
    before_edit = function()
      under_cursor = game:is_fresh() and game.text:cell()
    end,
    on_answer = function(answer, position)
      if not answer.ok then
        return game:say(answer.message, vim.log.levels.WARN)
      elseif answer.edit then
        game:go_to(answer.position or position)
      end
      if answer.replaced then
        game:forget_puzzle()
      end
      local state = game:sync(not answer.edit)
      local target = not stay and answer.next
      if under_cursor then
        game.text:select(under_cursor.name)
      end
      if target then
        view:select(target)
      end
      if answer.position then
        game.text:show_grid()
      end
      -- Both views draw a hint's text themselves.
      if answer.message and not (params.move == "hint" and state and state.hint) then
        game:say(answer.message)
      end
    end,
  })
end

--- Makes a move on `cells`, or else on the selection.
---@param game sudoku.Game
---@param params sudoku.Move
---@param cells? string[]
---@param stay? boolean
function M.on_cells(game, params, cells, stay)
  cells = cells or game:view():selection()
  if #cells == 0 then
    return game:say("The cursor is not on a cell.", vim.log.levels.WARN)
  end
  params[#cells == 1 and "cell" or "cells"] = #cells == 1 and cells[1] or cells
  M.move(game, params, stay)
end

--- Presses a digit key with the current pen. 0 erases, and moves on while clues are typed in.
---@param game sudoku.Game
---@param digit integer
---@param cells? string[]
function M.digit(game, digit, cells)
  M.on_cells(game, { move = "type", digit = digit, pen = game.pen }, cells)
end

---@param game sudoku.Game
---@param cells? string[]
function M.erase(game, cells)
  M.on_cells(game, { move = "erase" }, cells, true)
end

---@param game sudoku.Game
---@param pen "note"|"corner"
function M.toggle_pen(game, pen)
  game.pen = game.pen == pen and "digit" or pen
  game:draw()
end

--- Asks something about the puzzle that may take long, and shows a refusal.
---@param game sudoku.Game
---@param method sudoku.RequestMethod
---@param params table
---@param label string
---@param on_answer fun(answer: any) gets the method's result
function M.ask(game, method, params, label, on_answer)
  queue.submit(game, {
    method = method,
    params = params,
    search = search(label),
    on_answer = function(answer)
      game:say(not answer.ok and answer.message or nil, vim.log.levels.WARN)
      if answer.ok then
        on_answer(answer)
      end
    end,
  })
end

--- Goes to the next or previous puzzle of a collection.
---@param game sudoku.Game
---@param direction "next"|"previous"
function M.turn(game, direction)
  local position = vim.tbl_get(game:sync() or {}, "puzzle", direction)
  if not position then
    return game:say(("There is no %s puzzle."):format(direction), vim.log.levels.WARN)
  end
  game:go_to(position)
  local state = game:sync()
  local cell = state and state.firstOpen
  if cell then
    game:view():select(cell)
    game.text:show_grid()
  end
  game:say(nil)
end

return M
