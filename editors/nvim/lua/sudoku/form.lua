--- A menu of settings, which comes back after each change until its first line is chosen.
local float = require("sudoku.float")

local M = {}

---@class sudoku.Field
---@field label string
---@field value string as it is shown
---@field edit fun(done: fun())

---@class sudoku.Form
---@field title string
---@field action string the label of the first line
---@field submit fun()
---@field fields fun(): sudoku.Field[] as they now stand

---@param form sudoku.Form
function M.open(form)
  local choices = { { label = form.action, run = form.submit } }
  for _, field in ipairs(form.fields()) do
    table.insert(choices, {
      label = field.label .. "…",
      detail = field.value,
      run = function()
        field.edit(function()
          M.open(form)
        end)
      end,
    })
  end
  float.pick(form.title, choices)
end

--- A field for `values[key]`, the id of one of `entries`. The id "" stands for no value.
---@param label string
---@param values table<string, any>
---@param key string
---@param entries sudoku.Named[]
---@return sudoku.Field
function M.one_of(label, values, key, entries)
  local current = vim.iter(entries):find(function(entry)
    return entry.id == (values[key] or "")
  end)
  return {
    label = label,
    value = current and current.name or "",
    edit = function(done)
      float.pick_entry(label, entries, function(entry)
        values[key] = entry.id ~= "" and entry.id or nil
        done()
      end)
    end,
  }
end

--- The ids, or with `field` something else, of those of `entries` that are in `ticks`.
---@param ticks table<string, boolean>
---@param entries sudoku.Named[]
---@param field? "name"
---@return string[]
function M.ticked(ticks, entries, field)
  local found = {}
  for _, entry in ipairs(entries) do
    found[#found + 1] = ticks[entry.id] and entry[field or "id"] or nil
  end
  return found
end

--- A field for any of `entries`, whose ids are the keys of `ticks`.
---@param label string
---@param ticks table<string, boolean>
---@param entries sudoku.Named[]
---@param absent string what to show when none is ticked
---@return sudoku.Field
function M.some_of(label, ticks, entries, absent)
  local function edit(done)
    local choices = { { label = "Done", run = done } }
    for _, entry in ipairs(entries) do
      table.insert(choices, {
        label = (ticks[entry.id] and "[x] " or "[ ] ") .. entry.name,
        run = function()
          ticks[entry.id] = not ticks[entry.id]
          edit(done)
        end,
      })
    end
    float.pick(label, choices)
  end
  local names = M.ticked(ticks, entries, "name")
  return { label = label, value = names[1] and table.concat(names, ", ") or absent, edit = edit }
end

--- A field for `values[key]`, a line of text that may be left out.
---@param label string
---@param values table<string, any>
---@param key string
---@param absent string what to show when there is no text
---@return sudoku.Field
function M.text(label, values, key, absent)
  return {
    label = label,
    value = values[key] or absent,
    edit = function(done)
      local prompt = { prompt = label .. ": ", default = values[key], optional = true }
      float.input(prompt, function(text)
        values[key] = text ~= "" and text or nil
        done()
      end)
    end,
  }
end

--- A field for `values[key]`, which is on or off.
---@param label string
---@param values table<string, any>
---@param key string
---@return sudoku.Field
function M.switch(label, values, key)
  return {
    label = label,
    value = values[key] and "Yes" or "No",
    edit = function(done)
      values[key] = not values[key]
      done()
    end,
  }
end

return M
