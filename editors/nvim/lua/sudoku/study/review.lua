--- The review of a finished game: a replay over its timeline, with the moments worth another look.
local fetch = require("sudoku.study.fetch")
local lessons = require("sudoku.study.lessons")
local look = require("sudoku.look")
local stage = require("sudoku.study.stage")
local starter = require("sudoku.starter")
local timeline = require("sudoku.study.timeline")
local widgets = require("sudoku.board.widgets")

local M = {}

---@class sudoku.Replay: sudoku.Study
---@field review sudoku.Review
---@field index integer the move on show, from 0; past the last one is the summary
---@field moment? sudoku.Moment
local Replay = {}
Replay.__index = Replay

--- Reviews the win with this id, or the game's, or else the last one.
---@param subject? integer|sudoku.Game
function M.open(subject)
  local params = { id = type(subject) == "number" and subject or nil }
  if type(subject) == "table" then
    params = { uri = vim.uri_from_bufnr(subject.buf), position = subject:position() }
  end
  fetch("Reviewing the game", "sudoku/review", params, function(review)
    local replay = { title = "Review", subtitle = review.title, review = review }
    replay.index = #review.moves
    stage.open(setmetatable(replay, Replay))
  end)
end

---@param index integer
function Replay:go_to(index)
  self.index, self.moment, self.hint = math.max(0, math.min(#self.review.moves, index)), nil, nil
end

---@param moment sudoku.Moment
function Replay:show(moment)
  self.index, self.moment, self.hint = moment.index, moment, moment.hint
end

function Replay:next_stall()
  local stalls, rank = self.review.stalls, 0
  for each, stall in ipairs(stalls) do
    rank = stall == self.moment and each or rank
  end
  self:show(stalls[rank % #stalls + 1])
end

function Replay:play_on()
  stage.close()
  starter.begin({ move = "playOn", code = self.review.frames[self.index + 1].code })
end

---@return sudoku.SceneOptions
function Replay:scene()
  local review = self.review
  local cells, move = look.by_name(review.board.cells), review.moves[self.index + 1]
  for _, frame in ipairs(vim.list_slice(review.frames, 1, self.index + 1)) do
    cells = vim.tbl_extend("force", cells, look.by_name(frame.cells))
  end
  local scene = { diagram = vim.tbl_extend("force", review.board, {}) }
  -- A step is drawn on the board as the player saw it, without the digit that came next.
  if move and not self.hint then
    cells[move.cell] = vim.tbl_extend("force", cells[move.cell], { value = move.digit })
    scene.cursor, scene.inks = move.cell, { [move.cell] = timeline.group(move.verdict) .. "Digit" }
  end
  scene.diagram.cells = vim.tbl_map(function(cell)
    return cells[cell.name]
  end, review.board.cells)
  return scene
end

---@param width integer
---@return sudoku.Row[]
function Replay:words(width)
  local review, move, rows = self.review, self.review.moves[self.index + 1], {}
  local function say(text, group)
    vim.list_extend(rows, widgets.paragraph(text, width, group))
  end
  if self.moment then
    say(self.moment.text, "SudokuCorner")
  elseif move then
    say(("Move %d of %d"):format(self.index + 1, #review.moves), timeline.group(move.verdict))
    say(move.text)
  else
    say(review.summary)
    say(review.advice and review.advice.text, "SudokuCorner")
    say(review.firstMistake and review.firstMistake.text)
    say(review.message, "SudokuMuted")
    for _, total in ipairs(review.verdicts) do
      say(total.count > 0 and total.name .. ": " .. total.meaning or nil, "SudokuMuted")
    end
  end
  return rows
end

---@return sudoku.Button[]
function Replay:buttons()
  local review, call = self.review, widgets.call
  local buttons = {
    call("Earlier", "h", self, self.go_to, self.index - 1),
    call("Later", "l", self, self.go_to, self.index + 1),
  }
  local function add(applies, button)
    buttons[#buttons + 1] = applies and button or nil
  end
  add(review.stalls[1], call("Stalls", "s", self, self.next_stall))
  add(review.firstMistake, call("Mistake", "m", self, self.show, review.firstMistake))
  add(review.advice, call("Lesson", "t", (review.advice or {}).technique, lessons.show))
  local can_play_on = review.frames[self.index + 1].code
  add(true, can_play_on and call("Play on", "p", self, self.play_on) or widgets.GAP)
  return buttons
end

---@param width integer
---@return sudoku.Row[]
function Replay:strip(width)
  return timeline.rows(self.review, self.index, width)
end

---@param key string
function Replay:press(key)
  local stall = self.review.stalls[tonumber(key)]
  if stall then
    self:show(stall)
  elseif key == "0" or key == "$" then
    self:go_to(key == "0" and 0 or #self.review.moves)
  end
end

---@param _ sudoku.Gesture
---@param target sudoku.Target
function Replay:point(_, target)
  if target.move then
    self:go_to(target.move)
  end
end

return M
