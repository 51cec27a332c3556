--- Completion that replaces the cell. Neovim's own replaces only what is before the cursor, and
--- would leave `4.` on a blank.
local edit = require("sudoku.edit")
local games = require("sudoku.game")
local server = require("sudoku.server")

local M = {}

--- The cursor's line as it was when completion was last asked for.
---@type string?
local line_before

--- Whether the open menu is the one from `omnifunc`.
---@return boolean
function M.is_open()
  local first = vim.fn.pumvisible() == 1 and vim.fn.complete_info({ "items" }).items[1]
  return first and type(first.user_data) == "table" and first.user_data.sudoku ~= nil or false
end

--- Closes the menu and types `key` instead.
---@param key string
function M.replace_menu_by(key)
  vim.api.nvim_feedkeys(key, "im", false)
  vim.api.nvim_feedkeys(vim.keycode("<C-e>"), "in", false)
end

--- Lists the server's items, which insert nothing while they are browsed; see `complete-functions`.
---@param findstart 0|1
---@return integer|table[]
function M.omnifunc(findstart)
  local game, client = games.current(), server.client(0)
  if findstart == 1 or not game or not client then
    return findstart == 1 and vim.fn.col(".") - 1 or {}
  end
  local params = vim.lsp.util.make_position_params(0, "utf-8")
  local answer = client:request_sync("textDocument/completion", params, 5000, game.buf)
  local result = answer and type(answer.result) == "table" and answer.result or {}
  return vim.tbl_map(function(item)
    local detail = type(item.detail) == "string" and item.detail or ""
    return {
      word = "",
      abbr = item.label,
      menu = detail,
      empty = 1,
      dup = 1,
      user_data = { sudoku = item },
    }
  end, result.items or result)
end

---@param _ sudoku.Game
---@param event { data: { request: { type: string, method: string } } } an `LspRequest`
function M.remember(_, event)
  local request = event.data.request
  if request.type == "pending" and request.method == "textDocument/completion" then
    line_before = vim.api.nvim_get_current_line()
  end
end

--- Carries out the chosen item, whether it came from `omnifunc` or from `vim.lsp.completion`.
---@param game sudoku.Game
function M.finish(game)
  local data = vim.v.completed_item.user_data
  if type(data) ~= "table" or not line_before then
    return
  end
  local builtin = vim.tbl_get(data, "nvim", "lsp", "completion_item", "textEdit")
  local item = data.sudoku --[[@as lsp.CompletionItem?]]
  if item and vim.api.nvim_get_current_line() == line_before then
    local cell = game.text:selection()[1]
    local replacement = item.textEdit --[[@as lsp.TextEdit]]
    edit.apply(game.buf, { replacement, unpack(item.additionalTextEdits or {}) })
    if game:sync() and cell then
      game.text:select(cell)
    end
  elseif builtin and builtin.range then
    local head = line_before:sub(1, builtin.range.start.character) .. builtin.newText
    vim.api.nvim_set_current_line(head .. line_before:sub(builtin.range["end"].character + 1))
  end
end

return M
