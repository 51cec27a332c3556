--- What a new puzzle is to be like: the words of `:Sudoku new`, and a form for the same.
local form = require("sudoku.form")
local server = require("sudoku.server")

local M = {}

local NUMBERS = { "blanks", "seed" }
local TEXTS = { "rating", "symmetry", "technique", "size" }

--- The form's values, which stay for the next time.
---@type { levels: table<string, boolean>, rating: string?, symmetry: string?, technique: string? }
local chosen = { levels = {} }
---@type { kinds: table<string, boolean>, size: string, difficulty: string? }
local variant = { kinds = {}, size = "9" }

--- The move for these words: levels, a number of blanks, a flag or `field=value`.
---@param words string[]
---@return table
function M.parse(words)
  ---@type table<string, any>
  local move = { move = "new" }
  for _, word in ipairs(words) do
    local field, value = word:match("^(%a+)=(.+)$")
    if word == "minimal" or word == "daily" then
      move[word] = true
    elseif word:match("^%d+$") then
      move.blanks = tonumber(word)
    elseif word:match("^%d") then
      move.rating = word
    elseif vim.list_contains(NUMBERS, field) then
      move[field] = value:match("^%d+$") and tonumber(value) or value
    elseif field == "variant" then
      move.variants = vim.list_extend(move.variants or {}, vim.split(value, ","))
    elseif vim.list_contains(TEXTS, field) then
      move[field] = value
    else
      move.difficulties =
        vim.list_extend(move.difficulties or {}, vim.split(word, ",", { trimempty = true }))
    end
  end
  return move
end

---@param name string that of the first entry, which chooses nothing
---@param kind "symmetries"|"techniques"|"difficulties"
---@return sudoku.Named[]
local function optional(name, kind)
  return vim.list_extend({ { id = "", name = name } }, server.list(kind))
end

---@return sudoku.Field[]
local function fields()
  return {
    form.some_of("Levels", chosen.levels, server.list("difficulties"), "Not set"),
    form.text("Rating", chosen, "rating", "Any, or such as 7.0-7.5"),
    form.one_of("Technique", chosen, "technique", optional("Any", "techniques")),
    form.one_of("Symmetry", chosen, "symmetry", optional("The usual", "symmetries")),
  }
end

--- Lets the player combine every option, then passes on the move.
---@param on_move fun(move: table)
function M.ask(on_move)
  form.open({
    title = "Custom puzzle",
    action = "Make the puzzle",
    fields = fields,
    submit = function()
      on_move({
        move = "new",
        difficulties = form.ticked(chosen.levels, server.list("difficulties")),
        rating = chosen.rating,
        symmetry = chosen.symmetry,
        technique = chosen.technique,
      })
    end,
  })
end

--- Lets the player choose rules, a size and a level, then passes on the move.
---@param on_move fun(move: table)
function M.ask_variant(on_move)
  form.open({
    title = "Variant",
    action = "Make the puzzle",
    fields = function()
      return {
        form.some_of("Rules", variant.kinds, server.list("variants"), "None"),
        form.one_of("Size", variant, "size", server.list("sizes")),
        form.one_of("Level", variant, "difficulty", optional("Any", "difficulties")),
      }
    end,
    submit = function()
      local variants = form.ticked(variant.kinds, server.list("variants"))
      on_move({
        move = "new",
        variants = variants,
        size = variant.size,
        difficulty = variant.difficulty,
      })
    end,
  })
end

return M
