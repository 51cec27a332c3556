--- Asks the server for a review, a lesson or a drill, which may take a while.
local float = require("sudoku.float")
local games = require("sudoku.game")
local server = require("sudoku.server")
local widgets = require("sudoku.board.widgets")

local FOREGROUND_MS = 400

--- A message too long for the command line would stop the editor with a prompt.
---@param message string
local function refuse(message)
  local game = games.current()
  if game then
    game:say(message, vim.log.levels.WARN)
  else
    float.open("Sudoku", widgets.paragraph(message, float.width()))
  end
end

--- Passes on the answer, or shows the refusal. A slow one gets a page, and closing that cancels it.
---@param label string what is being done
---@param method sudoku.RequestMethod
---@param params table
---@param on_answer fun(answer: any)
return function(label, method, params, on_answer)
  if not server.ready() then
    return
  end
  local deliver, close_page
  params = next(params) and params or vim.empty_dict()
  local cancel = server.request(nil, method, params, function(failure, answer)
    deliver = function()
      if failure or answer.ok == false then
        refuse((failure or answer).message)
      else
        on_answer(answer)
      end
    end
    if close_page then
      close_page()
      deliver()
    end
  end)
  local answered = vim.wait(FOREGROUND_MS, function()
    return deliver ~= nil
  end, 5)
  if answered then
    deliver()
  else
    close_page = float.open("Sudoku", { { { label .. "…", "SudokuAccent" } } }, cancel)
  end
end
