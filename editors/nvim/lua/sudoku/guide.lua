--- The page of keys and the menu, by which a player finds everything else.
local bindings = require("sudoku.bindings")
local config = require("sudoku.config")
local float = require("sudoku.float")
local format = require("sudoku.format")

local M = {}

local GRID_KEYS = {
  text = {
    { "hjkl", "Move by cell" },
    { "r5", "Place 5 (or type in Insert)" },
    { "x", "Erase" },
    { "~", "Notes mode" },
    { ". u", "Repeat, undo" },
  },
  board = {
    { "hjkl", "Move (or arrows, click)" },
    { "HJKL", "Select more (or v, drag)" },
    { "1-9 A-G", "Place or note" },
    { "x", "Erase (or Del, Backspace)" },
    { "Enter", "Place the only note" },
    { ".", "The last digit again" },
    { "u <C-r>", "Undo, redo" },
    { "gq", "Close the board" },
  },
}

--- The menu: a command, and a label for those that have no key to lend them one. An entry is
--- left out unless the move that it needs applies.
local MENU = {
  { "hint fill", needs = "hint" },
  { "steps", needs = "hint" },
  { "check cell", needs = "check" },
  { "commit", needs = "commit" },
  { "fill-notes", needs = "fillNotes" },
  { "clear-notes", needs = "clearNotes" },
  { "reveal", needs = "reveal" },
  { "reveal digit", "Reveal every place of a digit", needs = "reveal" },
  { "rewind", needs = "rewind" },
  { "toggle candidates" },
  { "toggle colours" },
  { "toggle overlay", "Digits on the colours" },
  { "toggle popup", "Pop-up number pad" },
  { "toggle timer", "Timer" },
  { "marker" },
  { "watch", needs = "solve" },
  { "race", needs = "pause" },
  { "challenge", "Challenge a friend", needs = "pause" },
  { "room" },
  { "rules" },
  { "rule", needs = "addRule" },
  { "unrule", needs = "removeRule" },
  { "open" },
  { "copy link", "Copy a link to the web page" },
  { "copy" },
  { "export", "Export or print" },
  { "booklet", "Print the file as a booklet" },
  { "edit", "Edit the clues", needs = "editClues" },
  { "start", "Start a game on these clues", needs = "start" },
  { "unique", "Setting: make unique", needs = "makeUnique" },
  { "minimize", "Setting: minimise", needs = "minimize" },
  { "pattern", "Setting: generate on this pattern", needs = "fillPattern" },
  { "true-candidates", "Setting: true candidates", needs = "trueCandidates" },
  { "next" },
  { "previous" },
  { "stats" },
  { "review last", "Review the last win" },
  { "lessons" },
  { "profile", "How you solve, technique by technique" },
  { "name", "Change the player's name" },
  { "help", "Keys" },
}

---@return "text"|"board"
local function view()
  return vim.b.sudoku_source and "board" or "text"
end

function M.keys()
  local entries = vim.deepcopy(GRID_KEYS[view()])
  for _, binding in ipairs(bindings) do
    if binding[view()] then
      table.insert(entries, { format.key(binding[view()]), binding.label })
    end
  end
  local lines, half = {}, math.ceil(#entries / 2)
  for index, entry in ipairs(entries) do
    local row = (index - 1) % half + 1
    lines[row] = vim.list_extend(lines[row] or {}, {
      { format.fit(entry[1], 8), "SudokuAccent" },
      { format.fit(entry[2], 30) },
    })
  end
  vim.list_extend(lines, { {}, { { "The rest is in :help sudoku", "SudokuMuted" } } })
  float.open("Sudoku keys", lines)
end

---@param game sudoku.Game
function M.menu(game)
  local choices = {}
  for _, item in ipairs(MENU) do
    local command, label = item[1], item[2]
    local binding = bindings.of(command)
    local setting = command:match("^toggle (.*)")
    local mark = setting and (config.get()[setting] and " ● on" or " ○ off") or ""
    local applies = view() == "board" or not setting or setting == "timer"
    choices[#choices + 1] = applies
        and (not item.needs or game:offers(item.needs))
        and {
          label = (label or binding.label) .. mark,
          detail = binding[view()] and format.key(binding[view()]),
          run = function()
            vim.cmd("Sudoku " .. command)
          end,
        }
      or nil
  end
  float.pick("Sudoku", choices)
end

return M
