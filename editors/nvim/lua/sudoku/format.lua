--- Words and numbers as the player sees them.
local M = {}

--- A time as 4:07 or 1:04:07.
---@param milliseconds integer
---@return string
function M.time(milliseconds)
  local total = math.floor(milliseconds / 1000)
  local hours, minutes, seconds = math.floor(total / 3600), math.floor(total / 60) % 60, total % 60
  return hours > 0 and ("%d:%02d:%02d"):format(hours, minutes, seconds)
    or ("%d:%02d"):format(minutes, seconds)
end

local DIGITS = "123456789ABCDEFG"

--- A digit as it is written: 10 to 16 are A to G.
---@param digit integer
---@return string
function M.digit(digit)
  return digit == 0 and "0" or DIGITS:sub(digit, digit)
end

--- The digit that a character stands for, if a grid of this size has it.
---@param character string
---@param size integer
---@return integer?
function M.digit_of(character, size)
  return #character == 1 and DIGITS:sub(1, size):find(character:upper(), 1, true) or nil
end

--- An id such as `dancing-links` as words with a capital.
---@param id string
---@return string
function M.heading(id)
  return (id:gsub("-", " "):gsub("^%l", string.upper))
end

---@param number integer
---@param noun string
---@return string
function M.count(number, noun)
  return ("%d %s%s"):format(number, noun, number == 1 and "" or "s")
end

--- Text from a file or a server, safe to show on one line.
---@param text string
---@return string
function M.plain(text)
  return vim.fn.strtrans((text:gsub("%c", " ")))
end

--- Cuts `text` down to `width` screen columns.
---@param text string
---@param width integer
---@return string
function M.clip(text, width)
  text = M.plain(text)
  if vim.fn.strwidth(text) <= width then
    return text
  end
  text = vim.fn.strcharpart(text, 0, width)
  while text ~= "" and vim.fn.strwidth(text) >= width do
    text = vim.fn.slice(text, 0, -1)
  end
  return text .. "…"
end

--- Pads or cuts `text` to exactly `width` screen columns.
---@param text string
---@param width integer
---@return string
function M.fit(text, width)
  text = M.clip(text, width)
  return text .. (" "):rep(width - vim.fn.strwidth(text))
end

--- Breaks `text` into lines of at most `width` columns, inside a word only if it must.
---@param text string
---@param width integer
---@return string[]
function M.wrap(text, width)
  local lines = {}
  for paragraph in vim.gsplit(text, "\n") do
    local line = ""
    for word in M.plain(paragraph):gmatch("%S+") do
      if line ~= "" and vim.fn.strwidth(line .. word) >= width then
        table.insert(lines, line)
        line = ""
      end
      line = line == "" and word or line .. " " .. word
      while vim.fn.strchars(line) > width do
        table.insert(lines, vim.fn.strcharpart(line, 0, width))
        line = vim.fn.strcharpart(line, width)
      end
    end
    table.insert(lines, line)
  end
  return lines
end

--- A default key as it is typed, such as `\h` for `<LocalLeader>h`.
---@param key string
---@return string
function M.key(key)
  local leader = vim.fn.keytrans(vim.g.maplocalleader or "\\")
  return (key:gsub("<LocalLeader>", { ["<LocalLeader>"] = leader }))
end

return M
