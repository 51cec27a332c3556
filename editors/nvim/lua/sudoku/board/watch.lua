--- Watching the solve: plays the server's trace on the board, and changes the text only at its end.
local float = require("sudoku.float")
local format = require("sudoku.format")
local look = require("sudoku.look")
local play = require("sudoku.play")
local widgets = require("sudoku.board.widgets")

local M = {}

M.METHODS = { "logic", "backtracking", "dancing-links" }

--- Frames to a second.
local SPEEDS = { 1, 2, 4, 10, 30, 100, 1000, 10000 }
local SHORTEST_SHOW_SECONDS = 20
local FASTEST_REDRAW_MS = 40

---@class sudoku.Watch
---@field cell? string the cell of the last frame
---@field package board sudoku.Board
---@field package method string
---@field package frames sudoku.Frame[]
---@field package shown integer
---@field package values table<string, integer?>
---@field package speed integer
---@field package paused boolean
---@field package timer uv.uv_timer_t
local Watch = {}
Watch.__index = Watch

--- The fastest speed at which the show can still be followed.
---@param frames integer
---@return integer
local function first_speed(frames)
  local speed = 1
  while SPEEDS[speed + 1] and frames / SPEEDS[speed + 1] >= SHORTEST_SHOW_SECONDS do
    speed = speed + 1
  end
  return speed
end

---@param board sudoku.Board
---@param method? string asked for if nil
function M.start(board, method)
  if not method then
    return float.pick_word("Watch the solve", M.METHODS, "%s", function(word)
      M.start(board, word)
    end)
  end
  play.ask(board.game, "sudoku/trace", { method = method }, "Solving", function(answer)
    if vim.fn.bufwinid(board.buf) == -1 then
      return
    end
    board:stop_watching()
    board.watch = setmetatable({
      board = board,
      method = method,
      frames = answer.frames,
      shown = 0,
      values = {},
      speed = first_speed(#answer.frames),
      paused = false,
      timer = assert(vim.uv.new_timer()),
    }, Watch)
    board.start = nil
    board.watch:change_speed(0)
  end)
end

--- Ends the show and leaves the text as it is.
function Watch:stop()
  self.timer:close()
  self.board.watch = nil
end

--- Ends the show with the solution, as one edit.
function Watch:finish()
  self:stop()
  play.move(self.board.game, { move = "solve" })
end

---@param count integer
function Watch:advance(count)
  if self.board.watch ~= self then
    return
  elseif self.shown == #self.frames then
    return self:finish()
  end
  for index = self.shown + 1, math.min(self.shown + count, #self.frames) do
    local frame = self.frames[index]
    if frame.cell then
      self.values[frame.cell] = frame.filled and frame.digit or nil
    end
    self.shown, self.cell = index, frame.cell
  end
  self.board:draw()
end

--- The show waits in another tab page, or behind a menu or a page.
---@return boolean
function Watch:is_in_sight()
  return vim.fn.bufwinid(self.board.buf) ~= -1
    and (vim.fn.win_gettype() ~= "popup" or vim.api.nvim_get_current_buf() == self.board.buf)
end

---@param change integer
function Watch:change_speed(change)
  self.speed = math.max(1, math.min(#SPEEDS, self.speed + change))
  local interval = math.max(FASTEST_REDRAW_MS, math.floor(1000 / SPEEDS[self.speed]))
  local count = math.max(1, math.floor(SPEEDS[self.speed] * interval / 1000))
  self.timer:stop()
  if not self.paused then
    -- One shot at a time, so that frames never pile up behind a slow terminal.
    local function tick()
      if self.board.watch == self and not self.paused then
        self.timer:start(interval, 0, vim.schedule_wrap(tick))
        if self:is_in_sight() then
          self:advance(count)
        end
      end
    end
    self.timer:start(interval, 0, vim.schedule_wrap(tick))
  end
  self.board:draw()
end

function Watch:toggle_pause()
  self.paused = not self.paused
  self:change_speed(0)
end

function Watch:step()
  self.paused = true
  self:advance(1)
end

function Watch:give_up()
  self:stop()
  self.board:draw()
end

---@return sudoku.Button[][]
function Watch:buttons()
  local call = widgets.call
  return {
    {
      call(self.paused and "Play" or "Pause", "p", self, self.toggle_pause),
      call("Step", "l", self, self.step),
    },
    {
      call("Slower", "-", self, self.change_speed, -1),
      call("Faster", "+", self, self.change_speed, 1),
    },
    { call("Finish", "S", self, self.finish), call("Stop", "Esc", self, self.give_up) },
  }
end

--- Presses the button that has `key`, if there is one.
---@param key string
---@return boolean pressed
function Watch:press(key)
  key = ({ ["<Esc>"] = "Esc", ["<Right>"] = "l", ["="] = "+" })[key] or key
  for _, buttons in ipairs(self:buttons()) do
    for _, button in ipairs(buttons) do
      if button.detail == key then
        button.run()
        return true
      end
    end
  end
  return false
end

--- The grid as the solver has it now.
---@param state sudoku.State
---@return sudoku.Cell[]
function Watch:cells(state)
  return vim.tbl_map(function(cell)
    local clue = look.has(cell, "given") or (state.status == "setting" and cell.value)
    local shown = vim.tbl_extend("force", cell, { notes = {}, corner = {}, candidates = {} })
    shown.flags = clue and { "given" } or {}
    shown.value = clue and cell.value or self.values[cell.name]
    return shown
  end, state.cells)
end

---@param width integer
---@return sudoku.Row[]
function Watch:rows(width)
  local frame = self.frames[self.shown]
  local progress = ("Step %d of %d"):format(self.shown, #self.frames)
  local speed = self.paused and "Paused" or format.count(SPEEDS[self.speed], "step") .. " a second"
  return widgets.stack({
    {
      { { format.heading(self.method), "SudokuAccent" } },
      { { progress } },
      { { speed, "SudokuMuted" } },
    },
    widgets.keypad(self:buttons(), width),
    vim.list_slice(widgets.paragraph(frame and frame.text, width), 1, 11),
  })
end

return M
