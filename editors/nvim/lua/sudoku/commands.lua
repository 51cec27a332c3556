--- `:Sudoku`: checks its words, runs the subcommand, and completes them.
local games = require("sudoku.game")

local M = {}

M.all = require("sudoku.subcommands")

---@param message string
local function complain(message)
  vim.notify(message, vim.log.levels.ERROR)
end

---@param words string[] what follows `:Sudoku`
function M.run(words)
  local name, rest = words[1] or (games.current() and "menu" or "board"), vim.list_slice(words, 2)
  local command = M.all[name]
  if not command then
    return complain(("%s is not a :Sudoku command. See :help :Sudoku"):format(name))
  end
  local takes = command.takes or {}
  if not command.complete and (#rest > 1 or rest[1] and not vim.list_contains(takes, rest[1])) then
    local expected = #takes > 0 and "one of: " .. table.concat(takes, ", ") or "no argument"
    return complain((":Sudoku %s takes %s"):format(name, expected))
  end
  require("sudoku.highlights").enable()
  command.run(rest)
end

---@param lead string the word being typed
---@param line string the command line up to the cursor
---@return string[]
function M.complete(lead, line)
  local before = line:sub(1, #line - #lead):match("Sud%a*%s+(.*)") or ""
  local words = vim.split(before, "%s+", { trimempty = true })
  local command, offers = M.all[words[1]], {}
  if #words == 0 then
    offers = vim.fn.sort(vim.tbl_keys(M.all))
  elseif command and command.complete then
    offers = command.complete(vim.list_slice(words, 2))
  elseif command and #words == 1 then
    offers = command.takes or {}
  end
  return vim.tbl_filter(function(offer)
    return vim.startswith(offer, lead)
  end, offers)
end

return M
