--- Applies the server's edits to a buffer.
local M = {}

---@param buf integer
---@param from lsp.Position
---@param to lsp.Position
---@return string
local function text_between(buf, from, to)
  local lines = vim.api.nvim_buf_get_lines(buf, from.line, to.line + 1, false)
  local last = to.line - from.line + 1
  lines[last] = (lines[last] or ""):sub(1, to.character)
  lines[1] = lines[1]:sub(from.character + 1)
  -- In an edit, a stray CR would break its line.
  return (table.concat(lines, "\n"):gsub("\r\n", "\n"):gsub("\r", " "))
end

--- Neovim reports each edit, and its undo, separately. Joined into one, they never show the server
--- half a move.
---@param buf integer
---@param edits lsp.TextEdit[]
---@return lsp.TextEdit
local function joined(buf, edits)
  local order = vim.fn.range(1, #edits)
  table.sort(order, function(a, b)
    local first, second = edits[a].range.start, edits[b].range.start
    if first.line ~= second.line then
      return first.line < second.line
    elseif first.character ~= second.character then
      return first.character < second.character
    end
    return a < b
  end)
  local start = edits[order[1]].range.start
  local parts, reached = {}, start
  for _, index in ipairs(order) do
    table.insert(parts, text_between(buf, reached, edits[index].range.start))
    table.insert(parts, edits[index].newText)
    reached = edits[index].range["end"]
  end
  return { range = { start = start, ["end"] = reached }, newText = table.concat(parts) }
end

---@param buf integer
local function close_undo_step(buf)
  vim.api.nvim_buf_call(buf, function()
    vim.go.undolevels = vim.go.undolevels
  end)
end

--- Neovim raises TextChanged only for the current buffer, and automatic saving depends on it.
---@param buf integer
function M.announce(buf)
  if vim.api.nvim_get_current_buf() == buf then
    return
  end
  vim.schedule(function()
    if vim.api.nvim_buf_is_loaded(buf) then
      vim.api.nvim_buf_call(buf, function()
        vim.api.nvim_exec_autocmds("TextChanged", { buffer = buf, modeline = false })
      end)
    end
  end)
end

--- Applies `edits` as one change and one undo step.
---@param buf integer
---@param edits lsp.TextEdit[]
function M.apply(buf, edits)
  if #edits == 0 then
    return
  end
  local edit = joined(buf, edits)
  if vim.api.nvim_buf_get_offset(buf, vim.api.nvim_buf_line_count(buf)) <= 1 then
    -- An empty buffer has one line, which the server sees as a blank one: the text replaces it.
    edit.newText = edit.newText:gsub("\r?\n$", "")
    edit.range = { start = { line = 0, character = 0 }, ["end"] = { line = 0, character = 0 } }
  end
  close_undo_step(buf)
  vim.lsp.util.apply_text_edits({ edit }, buf, "utf-8")
  close_undo_step(buf)
  M.announce(buf)
end

--- The edits of a move, which are all to one document.
---@param workspace_edit lsp.WorkspaceEdit
---@return lsp.TextEdit[]
function M.of(workspace_edit)
  local change = (workspace_edit.documentChanges or {})[1] --[[@as lsp.TextDocumentEdit?]]
  return change and change.edits or select(2, next(workspace_edit.changes or {})) or {}
end

return M
