--- Buttons and paragraphs, as rows of pieces for the canvas.
local format = require("sudoku.format")

local M = {}

---@alias sudoku.Row sudoku.Piece[]

--- A choice's `detail` is its key, and `on` lights it.
---@alias sudoku.Button sudoku.Choice

--- An empty place among buttons.
---@type sudoku.Button
M.GAP = { label = "", run = function() end }

--- A button that runs a `:Sudoku` command.
---@param label string
---@param key? string
---@param command string
---@param on? boolean
---@return sudoku.Button
function M.command(label, key, command, on)
  return {
    label = label,
    detail = key,
    on = on,
    run = function()
      vim.cmd("Sudoku " .. command)
    end,
  }
end

--- A button that calls `method(object, argument)`.
---@param label string
---@param key? string
---@param object any
---@param method fun(object: any, ...: any)
---@param argument? any
---@return sudoku.Button
function M.call(label, key, object, method, argument)
  return {
    label = label,
    detail = key,
    run = function()
      method(object, argument)
    end,
  }
end

--- Buttons side by side, sharing `width`, each with its detail at the right.
---@param buttons sudoku.Button[]
---@param width integer
---@return sudoku.Row
function M.buttons(buttons, width)
  local row, each = {}, math.floor((width + 1) / #buttons) - 1
  for index, button in ipairs(buttons) do
    local detail = button.detail and button.detail .. (each > 11 and " " or "") or ""
    local label = format.fit(" " .. button.label, each - vim.fn.strwidth(detail))
    local background = button.on and "SudokuButtonOn" or button ~= M.GAP and "SudokuButton" or nil
    vim.list_extend(row, {
      { index > 1 and " " or "" },
      { label, background = background, target = button },
      { detail, not button.on and "SudokuMuted" or nil, background = background, target = button },
    })
  end
  return row
end

--- Lines of buttons.
---@param lines sudoku.Button[][]
---@param width integer
---@param airy? boolean with a blank line between them
---@return sudoku.Row[]
function M.keypad(lines, width, airy)
  local rows = {}
  for index, buttons in ipairs(lines) do
    rows[#rows + 1] = airy and index > 1 and {} or nil
    table.insert(rows, M.buttons(buttons, width))
  end
  return rows
end

--- Buttons in as few lines as hold them, all of one width.
---@param buttons sudoku.Button[]
---@param width integer
---@return sudoku.Row[]
function M.flow(buttons, width)
  local across, lines = math.max(2, math.floor((width + 1) / 14)), {}
  for first = 1, #buttons, across do
    local line = {}
    for index = first, first + across - 1 do
      table.insert(line, buttons[index] or M.GAP)
    end
    table.insert(lines, line)
  end
  return M.keypad(lines, width)
end

---@param text? string
---@param width integer
---@param group? string
---@return sudoku.Row[]
function M.paragraph(text, width, group)
  return vim.tbl_map(function(line)
    return { { line, group } }
  end, text and format.wrap(text, width) or {})
end

--- Blocks of rows one below another, with a blank line between those that have any.
---@param blocks sudoku.Row[][]
---@return sudoku.Row[]
function M.stack(blocks)
  local rows = {}
  for _, block in ipairs(blocks) do
    rows[#rows + 1] = #rows > 0 and #block > 0 and {} or nil
    vim.list_extend(rows, block)
  end
  return rows
end

return M
