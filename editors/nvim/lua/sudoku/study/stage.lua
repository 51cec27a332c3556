--- The window of a study: a grid that is in no document, with words and buttons beside it.
--- It takes the place of what the window showed, and gives that back when it closes.
local Canvas = require("sudoku.board.canvas")
local buffer = require("sudoku.board.buffer")
local config = require("sudoku.config")
local float = require("sudoku.float")
local format = require("sudoku.format")
local games = require("sudoku.game")
local grid = require("sudoku.board.grid")
local hints = require("sudoku.hint")
local layouts = require("sudoku.board.layout")
local pencil = require("sudoku.board.pencil")
local pointer = require("sudoku.board.pointer")
local scenes = require("sudoku.board.scene")
local status = require("sudoku.status")
local widgets = require("sudoku.board.widgets")

local M = {}

--- A review, a worked example or a drill.
---@class sudoku.Study
---@field title string
---@field subtitle string
---@field hint? sudoku.Hint drawn on the grid, and walked by the stage
---@field scene fun(self: any): sudoku.SceneOptions
---@field words fun(self: any, width: integer): sudoku.Row[]
---@field buttons fun(self: any): sudoku.Button[] each is also pressed by the key in its `detail`
---@field strip? fun(self: any, width: integer): sudoku.Row[] below all else
---@field press? fun(self: any, key: string) for the keys of no button
---@field point? fun(self: any, gesture: sudoku.Gesture, target: sudoku.Target)

---@class sudoku.Stage: sudoku.Picture
---@field study sudoku.Study
---@field origin integer the buffer to go back to
local Stage = {}
Stage.__index = Stage

--- Each key that a study may use, and the name by which it knows it.
local KEYS = { ["<Left>"] = "h", ["<Down>"] = "j", ["<Up>"] = "k", ["<Right>"] = "l" }
KEYS["<lt>"], KEYS["<CR>"], KEYS["<kEnter>"], KEYS["<Esc>"] = "<", "⏎", "⏎", "q"
KEYS["<Home>"], KEYS["<End>"], KEYS["<Del>"] = "0", "$", "x"
for key in ("0123456789$>{}?dehjklmnpqstvx"):gmatch(".") do
  KEYS[key] = key
end

---@type table<integer, sudoku.Stage>
local stages = {}

--- The current window's study, if it has one.
---@return sudoku.Study?
function M.current()
  return vim.tbl_get(stages, vim.api.nvim_get_current_buf(), "study")
end

--- Closes the current window's study, if it has one.
function M.close()
  local stage = stages[vim.api.nvim_get_current_buf()]
  if stage and vim.api.nvim_buf_is_valid(stage.origin) then
    buffer.show(stage.origin)
  elseif stage then
    vim.cmd.enew()
  end
end

---@param width integer
---@return sudoku.Row[]
function Stage:words(width)
  local rows, hint = self.study:words(width), self.study.hint
  -- Once the player walks the parts, each has the panel to itself.
  rows = hint and hint.part and {} or rows
  if hint then
    vim.list_extend(rows, widgets.paragraph(hint.heading, width, "SudokuAccent"))
    vim.list_extend(rows, widgets.paragraph(hints.text(hint), width))
    vim.list_extend(rows, hints.legend(hint, width))
  end
  return rows
end

function Stage:read()
  float.open(self.study.title, self:words(float.width()))
end

--- A walk that leads nowhere leaves its place empty, so that the other buttons do not move.
---@param study sudoku.Study
---@param hint sudoku.Hint
---@return sudoku.Button[]
local function walk_buttons(study, hint)
  local is_nested = vim.iter(hint.parts):any(function(part)
    return part.depth > 0
  end)
  local count = is_nested and #hints.WALKS or #hint.parts > 1 and 2 or 0
  return vim.tbl_map(function(walk)
    local function run()
      study.hint = hints.walked(hint, walk.id)
    end
    local button = { label = walk.label, detail = walk.key, on = walk.id == "next", run = run }
    return vim.list_contains(hint.walks, walk.id) and button or widgets.GAP
  end, vim.list_slice(hints.WALKS, 1, count))
end

---@return sudoku.Button[]
function Stage:buttons()
  local study = self.study
  local buttons = study.hint and walk_buttons(study, study.hint) or {}
  vim.list_extend(buttons, study:buttons())
  return vim.list_extend(buttons, { { label = "Close", detail = "q", run = M.close } })
end

---@param layout sudoku.BoardLayout
---@param scene sudoku.Scene
---@return sudoku.Row[]
function Stage:panel(layout, scene)
  local width, height = layout.panel.width, layout.panel.height
  local buttons, words = widgets.flow(self:buttons(), width), self:words(width)
  local notes = (layout.tall or scene.hint) and {} or pencil.close_up(scene)
  local rows = widgets.stack({ buttons, words, notes })
  rows = #rows <= height and rows or widgets.stack({ buttons, words })
  rows = #rows <= height and rows or vim.list_extend(buttons, words)
  if #rows > height then
    rows = vim.list_slice(rows, 1, height - 1)
    table.insert(
      rows,
      widgets.buttons({ widgets.call("… Read it all", "e", self, self.read) }, width)
    )
  end
  return rows
end

function Stage:draw()
  local win, study = games.window(self.buf), self.study
  if not win then
    return
  end
  local window = vim.fn.getwininfo(win)[1]
  local settings = vim.tbl_extend("force", config.get(), { colours = false, candidates = false })
  local options = { hint = study.hint, numbered = true, settings = settings }
  local scene = scenes.new(vim.tbl_extend("force", study:scene(), options))
  local below = study.strip and #study:strip(window.width) or 0
  local layout = layouts.fit(window.width, window.height - below, scene.diagram, below == 0)
  local canvas, header, panel = Canvas.new(window.height), layout.header, layout.panel

  local title = format.clip(study.title, header.width)
  local rest = format.clip("  " .. study.subtitle, math.max(1, header.width - #title))
  canvas:write(header.row, header.column, { { title, "SudokuAccent" }, { rest, "SudokuMuted" } })
  grid.draw(canvas, layout, scene)
  canvas:write_rows(panel, self:panel(layout, scene))
  if study.strip then
    canvas:write_rows(
      { row = panel.row + panel.height, column = header.column },
      study:strip(header.width)
    )
  end
  canvas:show(self.buf, self.screen and self.screen.canvas)
  self.screen = { canvas = canvas, cursor = layout.header }
end

---@param key string
function Stage:press(key)
  local button = vim.iter(self:buttons()):find(function(each)
    return each.detail == key
  end)
  if button then
    button.run()
  elseif key == "e" then
    self:read()
  elseif self.study.press then
    self.study:press(key)
  end
  self:draw()
end

function Stage:listen()
  for key, name in pairs(KEYS) do
    vim.keymap.set("n", key, function()
      self:press(name)
    end, { buffer = self.buf, nowait = true })
  end
  pointer.map(self, function(gesture, target)
    if target.run and gesture == "click" then
      target.run()
    elseif self.study.point then
      self.study:point(gesture, target)
    end
    self:draw()
  end)
  local group = vim.api.nvim_create_augroup("sudoku.study." .. self.buf, {})
  buffer.dress(self.buf, group)
  vim.api.nvim_create_autocmd({ "WinResized", "VimResized", "TabEnter" }, {
    group = group,
    callback = function()
      self:draw()
    end,
  })
  vim.api.nvim_create_autocmd("BufWipeout", {
    group = group,
    buffer = self.buf,
    callback = function()
      stages[self.buf] = nil
      vim.api.nvim_del_augroup_by_id(group)
    end,
  })
end

--- Shows a study in the current window, in place of any other.
---@param study sudoku.Study
function M.open(study)
  local origin = vim.api.nvim_get_current_buf()
  local stage = stages[origin]
  if not stage then
    stage = setmetatable({ buf = vim.api.nvim_create_buf(false, true), origin = origin }, Stage)
    stage.study, stages[stage.buf] = study, stage
    local options = vim.bo[stage.buf]
    options.bufhidden, options.undolevels, options.matchpairs = "wipe", -1, ""
    stage:listen()
    buffer.show(stage.buf)
    options.filetype = "sudoku-study"
    status.offer(" Sudoku")
  end
  stage.study = study
  stage:draw()
end

return M
