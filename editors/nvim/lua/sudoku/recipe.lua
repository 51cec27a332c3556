--- What a new puzzle is to be like: the words of `:Sudoku new`, and a form for the same.
local float = require("sudoku.float")
local form = require("sudoku.form")
local server = require("sudoku.server")

local M = {}

local NUMBERS = { "blanks", "seed" }
local TEXTS = { "rating", "symmetry", "technique" }

--- The form's values, which stay for the next time.
---@type { levels: table<string, boolean>, rating: string?, symmetry: string?, technique: string? }
local chosen = { levels = {} }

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
    elseif vim.list_contains(TEXTS, field) then
      move[field] = value
    else
      move.difficulties =
        vim.list_extend(move.difficulties or {}, vim.split(word, ",", { trimempty = true }))
    end
  end
  return move
end

---@return sudoku.Named[]
local function chosen_levels()
  return vim.tbl_filter(function(level)
    return chosen.levels[level.id]
  end, server.list("difficulties"))
end

---@param done fun()
local function edit_levels(done)
  local choices = { { label = "Done", run = done } }
  for _, level in ipairs(server.list("difficulties")) do
    table.insert(choices, {
      label = (chosen.levels[level.id] and "[x] " or "[ ] ") .. level.name,
      run = function()
        chosen.levels[level.id] = not chosen.levels[level.id]
        edit_levels(done)
      end,
    })
  end
  float.pick("Levels", choices)
end

---@param name string that of the first entry, which chooses nothing
---@param kind "symmetries"|"techniques"
---@return sudoku.Named[]
local function optional(name, kind)
  return vim.list_extend({ { id = "", name = name } }, server.list(kind))
end

---@return sudoku.Field[]
local function fields()
  local names = vim.tbl_map(function(level)
    return level.name
  end, chosen_levels())
  return {
    {
      label = "Levels",
      value = names[1] and table.concat(names, " or ") or "Not set",
      edit = edit_levels,
    },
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
        difficulties = vim.tbl_map(function(level)
          return level.id
        end, chosen_levels()),
        rating = chosen.rating,
        symmetry = chosen.symmetry,
        technique = chosen.technique,
      })
    end,
  })
end

return M
