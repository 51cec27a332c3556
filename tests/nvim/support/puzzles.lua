-- Two easy puzzles, and ways to write and play them.
local M = {}

M.GIVENS = "3...6....8...74.91.4.8.57..6.7...9481...893..9.8.27.5.5..74..1..92.56..4.1.938.7."
M.SOLUTION = "379261485865374291241895763627513948154689327938427156583742619792156834416938572"
M.OTHER = "5...94.8.8.2.6..744..8716..2.5786.1..8..394.73.9..2........78..6..9..7.575.143..."

local RULE = "+-------+-------+-------+\n"

function M.grid(cells)
  local band = ("| %s %s %s | %s %s %s | %s %s %s |\n"):rep(3)
  return (RULE .. (band .. RULE):rep(3)):format(unpack(vim.split(cells, "")))
end

-- A game under way, whose first row is line 3.
function M.game(cells)
  return ("givens: %s\n%s"):format(M.GIVENS, M.grid(cells or M.GIVENS))
end

function M.with(cells, row, column, text)
  local index = (row - 1) * 9 + column
  return cells:sub(1, index - 1) .. text .. cells:sub(index + 1)
end

-- All but r1c2, which takes a 7.
M.NEARLY = M.with(M.SOLUTION, 1, 2, ".")

-- The open cells in order, as { row, column, digit }.
function M.answers()
  local answers = {}
  for index in M.GIVENS:gmatch("()%.") do
    local row, column = math.floor((index - 1) / 9) + 1, (index - 1) % 9 + 1
    table.insert(answers, { row, column, M.SOLUTION:sub(index, index) })
  end
  return answers
end

-- Keys that solve the puzzle from r1c1. `place` is a format for the digit, and `arrows` are the
-- keys for left, down and right.
function M.keys(place, arrows)
  local keys, row, column = {}, 1, 1
  for _, answer in ipairs(M.answers()) do
    table.insert(keys, arrows[2]:rep(answer[1] - row) .. arrows[1]:rep(column - answer[2]))
    table.insert(keys, arrows[3]:rep(answer[2] - column) .. place:format(answer[3]))
    row, column = answer[1], answer[2]
  end
  return table.concat(keys)
end

return M
