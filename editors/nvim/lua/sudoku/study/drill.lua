--- A drill: the player marks a technique's pattern, or what it removes, and the server judges that.
local fetch = require("sudoku.study.fetch")
local look = require("sudoku.look")
local server = require("sudoku.server")
local stage = require("sudoku.study.stage")
local widgets = require("sudoku.board.widgets")

local M = {}

local STEPS = { h = { 0, -1 }, j = { 1, 0 }, k = { -1, 0 }, l = { 0, 1 } }

---@class sudoku.Exercise: sudoku.Study
---@field drill sudoku.Drill
---@field technique? string the one asked for, which the next drill keeps to
---@field cursor sudoku.Cell
---@field marks table<string, sudoku.DrillMark> by cell, or by cell and digit
---@field result? sudoku.DrillResult
local Exercise = {}
Exercise.__index = Exercise

--- Starts a drill of a technique, or else the one that the course has next.
---@param technique? string
function M.start(technique)
  fetch("Making a drill", "sudoku/drill", { technique = technique }, function(drill)
    stage.open(setmetatable({
      title = "Drill: " .. drill.name,
      subtitle = drill.progress .. (drill.again and " · missed before" or ""),
      drill = drill,
      technique = technique,
      cursor = drill.board.cells[math.ceil(#drill.board.cells / 2)],
      marks = {},
    }, Exercise))
  end)
end

---@return boolean
function Exercise:is_judged()
  return self.result ~= nil and self.result.ok
end

--- Marks the cursor's cell or one of its candidates, or takes that mark away.
---@param digit? integer
function Exercise:toggle(digit)
  local key, notes = self.cursor.name .. (digit or ""), self.cursor.notes
  -- A drill of singles has no notes, which would give it away.
  local is_possible = not self.cursor.value and (#notes == 0 or vim.list_contains(notes, digit))
  if not digit or is_possible then
    self.marks[key] = not self.marks[key] and { cell = self.cursor.name, digit = digit } or nil
    self.result = nil
  end
end

function Exercise:clear()
  self.marks, self.result = {}, nil
end

---@param give_up? boolean
function Exercise:answer(give_up)
  local answer = { code = self.drill.code, marks = vim.tbl_values(self.marks), giveUp = give_up }
  self.result = server.ask("sudoku/answerDrill", answer)
  if self:is_judged() then
    self.hint, self.subtitle = self.result.hint, self.result.progress
  end
end

---@return sudoku.SceneOptions
function Exercise:scene()
  if self:is_judged() then
    return { diagram = self.drill.board }
  end
  local painted = vim.tbl_map(function()
    return 2
  end, self.marks)
  return { diagram = self.drill.board, cursor = self.cursor.name, painted = painted }
end

---@param width integer
---@return sudoku.Row[]
function Exercise:words(width)
  local result = self.result
  if result and result.ok then
    local group = result.correct and "SudokuRight" or "SudokuWrong"
    return widgets.paragraph(result.message, width, group)
  end
  local rows = widgets.paragraph(self.drill.prompt, width)
  local how = "A digit or a click marks a candidate. v or a right click marks the cell."
  local group = result and "SudokuCorner" or "SudokuMuted"
  return vim.list_extend(rows, widgets.paragraph(result and result.message or how, width, group))
end

---@return sudoku.Button[]
function Exercise:buttons()
  local call = widgets.call
  if self:is_judged() then
    return {
      call("Another", "n", self.technique, M.start),
      widgets.command("Lessons", "t", "lessons"),
    }
  end
  return {
    vim.tbl_extend("force", call("Answer", "⏎", self, self.answer), { on = true }),
    call("Mark", "v", self, self.toggle),
    call("Clear", "x", self, self.clear),
    call("Give up", "?", self, self.answer, true),
  }
end

---@param key string
function Exercise:press(key)
  local board, step = self.drill.board, STEPS[key]
  if self:is_judged() then
    return
  elseif step then
    self.cursor = look.neighbour(board, self.cursor, step[1], step[2])
  elseif key:find("[1-9]") then
    self:toggle(tonumber(key))
  end
end

---@param gesture sudoku.Gesture
---@param target sudoku.Target
function Exercise:point(gesture, target)
  local cell = look.by_name(self.drill.board.cells)[target.cell]
  if cell and gesture ~= "drag" and not self:is_judged() then
    self.cursor = cell
    if gesture == "extend" or target.digit then
      self:toggle(gesture == "click" and target.digit or nil)
    end
  end
end

return M
