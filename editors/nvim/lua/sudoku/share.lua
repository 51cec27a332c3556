--- Copying a puzzle in another format, and exporting it to a file.
local float = require("sudoku.float")
local play = require("sudoku.play")
local server = require("sudoku.server")

local M = {}

--- The words that may follow the format in `:Sudoku copy` and `:Sudoku export`.
---@type table<string, table>
M.OPTIONS = {
  all = { all = true },
  solutions = { solutions = true },
  a4 = { paper = "a4" },
  letter = { paper = "letter" },
  a5 = { paper = "a5" },
  ["6x9"] = { paper = "6x9" },
  ["large-print"] = { largePrint = true },
  ["1"] = { perPage = 1 },
  ["2"] = { perPage = 2 },
  ["4"] = { perPage = 4 },
  ["6"] = { perPage = 6 },
}

---@param words string[]
---@return table params
---@return string? other the one word that is no option
local function parse(words)
  local params, others = { format = words[1] }, {}
  for _, word in ipairs(vim.list_slice(words, 2)) do
    params = vim.tbl_extend("force", params, M.OPTIONS[word] or {})
    others[#others + 1] = not M.OPTIONS[word] and word or nil
  end
  return params, others[1] and table.concat(others, " ")
end

---@param game sudoku.Game
---@param done string
---@param answer sudoku.Export
local function report(game, done, answer)
  game:say(done .. (answer.message and " " .. answer.message or ""))
  -- The message names only the first of several.
  if #answer.warnings > 1 then
    local lines = vim.tbl_map(function(warning)
      return { { warning } }
    end, answer.warnings)
    float.open("Warnings", lines)
  end
end

--- Copies `text`, and says where to.
---@param text string
---@return string
function M.yank(text)
  local clipboard = vim.fn.has("clipboard") == 1
  vim.fn.setreg('"', text)
  if clipboard then
    vim.fn.setreg("+", text)
  end
  return clipboard and "Copied to the clipboard" or 'Copied to the " register'
end

---@param game sudoku.Game
---@param words string[]
function M.copy(game, words)
  if #words == 0 then
    local formats = vim.tbl_filter(function(entry)
      return not entry.binary
    end, server.list("formats"))
    return float.pick_entry("Copy as", formats, function(entry)
      M.copy(game, { entry.id })
    end)
  end
  local params, other = parse(words)
  if other then
    return game:say(("%s is not an option of :Sudoku copy."):format(other), vim.log.levels.WARN)
  end
  play.ask(game, "sudoku/export", params, "Copying", function(answer)
    if not answer.text then
      return game:say("That format is not text. Use :Sudoku export.", vim.log.levels.WARN)
    end
    local done = M.yank(answer.text)
    report(game, done .. (params.format == "challenge" and ": " .. answer.text or "."), answer)
  end)
end

---@param game sudoku.Game
---@param path string
---@param answer sudoku.Export
local function save(game, path, answer)
  path = vim.fs.normalize(path, { expand_env = false })
  local function write()
    local file, reason = io.open(path, "wb")
    if file then
      local _, write_error = file:write(answer.text or vim.base64.decode(answer.base64))
      local _, close_error = file:close()
      reason = write_error or close_error
    end
    if reason then
      return game:say("Could not export: " .. reason, vim.log.levels.ERROR)
    end
    report(game, ("Wrote %s."):format(vim.fn.fnamemodify(path, ":~:.")), answer)
  end
  if not vim.uv.fs_stat(path) then
    return write()
  end
  float.pick(vim.fs.basename(path) .. " exists", {
    { label = "Keep it", run = function() end },
    { label = "Overwrite it", run = write },
  })
end

--- Asks each question in turn, then exports with the words that the answers stand for.
---@param game sudoku.Game
---@param words string[]
---@param questions { title: string, answers: sudoku.Named[] }[]
local function interview(game, words, questions)
  local question = table.remove(questions, 1)
  if not question then
    return M.export(game, words)
  end
  float.pick_entry(question.title, question.answers, function(entry)
    words[#words + 1] = entry.id ~= "" and entry.id or nil
    interview(game, words, questions)
  end)
end

---@param game sudoku.Game
---@param format sudoku.Format
local function ask_options(game, format)
  local questions = {}
  local function ask(title, ...)
    local answers = vim.tbl_map(function(pair)
      return { id = pair[1], name = pair[2] }
    end, { ... })
    table.insert(questions, { title = title, answers = answers })
  end
  if (vim.tbl_get(game.state or {}, "puzzle", "count") or 1) > 1 then
    ask("Export", { "", "This puzzle" }, { "all", "Every puzzle" })
  end
  if format.paged then
    table.insert(questions, { title = "Paper", answers = server.list("papers") })
    ask("Puzzles to a page", { "1", "One" }, { "2", "Two" }, { "4", "Four" }, { "6", "Six" })
    ask("Solutions", { "", "Without solutions" }, { "solutions", "With solution pages" })
  end
  interview(game, { format.id }, questions)
end

---@param game sudoku.Game
---@param words string[]
function M.export(game, words)
  if #words == 0 then
    return float.pick_entry("Export as", server.list("formats"), function(entry)
      ask_options(game, entry)
    end)
  end
  M.to_file(game, parse(words))
end

--- Exports to `path`, or else to a file that the player names.
---@param game sudoku.Game
---@param params table those of `sudoku/export`
---@param path? string
function M.to_file(game, params, path)
  play.ask(game, "sudoku/export", params, "Exporting", function(answer)
    if path then
      return save(game, path, answer)
    end
    local stem = vim.fn.fnamemodify(vim.api.nvim_buf_get_name(game.buf), ":t:r")
    local prompt =
      { prompt = "Export to: ", default = stem .. "." .. answer.extension, completion = "file" }
    float.input(prompt, function(typed)
      save(game, typed, answer)
    end)
  end)
end

return M
