--- Sends moves and other requests about a game one at a time, and applies their edits.
---
--- A move waits for its answer, so whatever is typed after it (motions, undo, a macro) stays in
--- order. A search that takes longer goes on in the background, where it shows progress.
local edit = require("sudoku.edit")
local server = require("sudoku.server")

local M = {}

local SEARCH_FOREGROUND_MS = 400
local MAX_ATTEMPTS = 5

---@class sudoku.Search
---@field label string shown while it runs
---@field patience integer how many milliseconds it may hold up a move before it is cancelled

---@class sudoku.Request
---@field method sudoku.RequestMethod
---@field params table `uri` is added, and `position` unless it is there
---@field search? sudoku.Search
---@field before_edit? fun()
---@field on_answer fun(answer: sudoku.Answer, position: lsp.Position)

---@class sudoku.Job: sudoku.Request
---@field game sudoku.Game
---@field mark integer the request's position, as edits move it
---@field attempts integer
---@field started integer
---@field cancel? fun()
---@field answer? sudoku.Answer
---@field background? boolean

---@type sudoku.Job[]
local jobs = {}

---@param job sudoku.Job
local function deliver(job)
  local game = job.game
  if game:is_open() then
    local position = game:position(job.mark)
    game:unpin(job.mark)
    game.busy = nil
    job.on_answer(job.answer, position)
  end
end

local send

---@param job sudoku.Job
---@param answer sudoku.Answer
local function finish(job, answer)
  job.answer = answer
  table.remove(jobs, 1)
  if job.background then
    deliver(job)
  end
  if jobs[1] and jobs[1].attempts == 0 then
    send(jobs[1])
  end
end

---@param message string
---@return sudoku.Answer
local function refusal(message)
  return { ok = false, replaced = false, message = message }
end

---@param job sudoku.Job
function send(job)
  local game = job.game
  job.attempts = job.attempts + 1
  server.wait(server.client)
  if job.answer then
    return
  elseif not game:is_open() then
    return finish(job, refusal("The game was closed."))
  end
  local revision = game.revision
  local place = { uri = vim.uri_from_bufnr(game.buf), position = game:position(job.mark) }
  local params = vim.tbl_extend("force", job.params, place)
  job.cancel = server.request(game.buf, job.method, params, function(failure, answer, version)
    local changes = not failure and answer.edit
    local text_moved_on = game.revision ~= revision or not game:is_open()
    local stale = changes and answer.version ~= version
      or text_moved_on and (changes or not failure and not answer.ok)
    if (stale or failure and failure.lost) and job.attempts < MAX_ATTEMPTS then
      return send(job)
    elseif failure then
      answer = refusal(failure.message)
    elseif stale then
      answer = refusal("The text kept changing, so the move was not made.")
    elseif changes and not vim.bo[game.buf].modifiable then
      answer = refusal("This buffer is not modifiable.")
    elseif changes then
      if job.before_edit then
        job.before_edit()
      end
      edit.apply(game.buf, edit.of(changes))
    end
    finish(job, answer)
  end)
end

---@param job sudoku.Job
local function abandon(job)
  if job.cancel then
    job.cancel()
  end
  finish(job, refusal("Cancelled."))
end

--- Cancels the running request and those behind it.
---@param game? sudoku.Game only if the running request is about this game
---@return boolean any
function M.cancel(game)
  local waiting = { unpack(jobs, 2) }
  local running = jobs[1]
  if not running or game and running.game ~= game then
    return false
  end
  jobs = { running }
  abandon(running)
  for _, job in ipairs(waiting) do
    jobs = { job }
    abandon(job)
  end
  return true
end

---@param game sudoku.Game
---@param request sudoku.Request
function M.submit(game, request)
  local job = request --[[@as sudoku.Job]]
  job.game, job.attempts, job.started = game, 0, vim.uv.now()
  job.mark = game:pin(request.params.position or game:position())
  table.insert(jobs, job)
  if #jobs == 1 then
    send(job)
  end
  if job.search then
    vim.wait(SEARCH_FOREGROUND_MS, function()
      return job.answer ~= nil
    end, 5)
  else
    server.wait(function()
      local ahead = jobs[1]
      if ahead and ahead.search and vim.uv.now() - ahead.started > ahead.search.patience then
        abandon(ahead)
      end
      return job.answer
    end)
    if not job.answer then
      M.cancel()
    end
  end
  if job.answer then
    deliver(job)
  else
    job.background, game.busy = true, job.search.label
    game:draw()
  end
end

return M
