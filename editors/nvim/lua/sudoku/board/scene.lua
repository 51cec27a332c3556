--- What a grid shows: a game's, or one of a review or a lesson.
local config = require("sudoku.config")
local hints = require("sudoku.hint")
local live = require("sudoku.live")

local M = {}

---@class sudoku.SceneOptions
---@field diagram sudoku.Grid
---@field hint? sudoku.Hint
---@field cursor? string
---@field digit? integer the one to pick out wherever it stands
---@field numbered? boolean rows and columns are numbered, and the cursor's houses are not shaded
---@field picked? table<string, any> other cells selected with the cursor's
---@field painted? table<string, integer> marker colours, by cell, or by cell and digit
---@field others? table<string, string> the backgrounds of the cells that other players have selected
---@field inks? table<string, string> a group for a cell's digit, in place of its usual one
---@field unreadable? table<string, true> the cells of broken rows
---@field settings? sudoku.Config

---@class sudoku.Scene: sudoku.SceneOptions
---@field picked table<string, any>
---@field painted table<string, integer>
---@field others table<string, string>
---@field inks table<string, string>
---@field unreadable table<string, true>
---@field settings sudoku.Config
---@field marks table<string, table<integer, string>> a hint's, by cell and digit

---@class sudoku.BoardScene: sudoku.Scene
---@field board sudoku.Board
---@field state sudoku.State

---@param options sudoku.SceneOptions
---@return sudoku.Scene
function M.new(options)
  return vim.tbl_extend("keep", options, {
    numbered = options.hint ~= nil,
    picked = {},
    painted = {},
    others = {},
    inks = {},
    unreadable = {},
    settings = config.get(),
    marks = hints.marks(options.hint),
  })
end

---@param board sudoku.Board
---@param state sudoku.State
---@return sudoku.BoardScene
function M.of_board(board, state)
  local options = { diagram = state, picked = board.picked, painted = board.painted }
  options.others = live.selections(state)
  local selected, watch = board.game.cells[board.cursor], board.watch
  if watch then
    options.diagram = vim.tbl_extend("force", state, { cells = watch:cells(state) })
    options.cursor, options.numbered = watch.cell, true
  else
    options.cursor, options.hint = board.cursor, state.hint
    options.digit = selected and not state.hint and selected.value or nil
  end
  local scene = M.new(options) --[[@as sudoku.BoardScene]]
  scene.board, scene.state = board, state
  for _, cell in ipairs(state.cells) do
    scene.unreadable[cell.name] = not cell.range or nil
  end
  return scene
end

return M
