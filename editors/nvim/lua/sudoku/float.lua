--- Floating windows that work by keys alone and by mouse alone: a page to read, and a menu.
local format = require("sudoku.format")

local M = {}

--- A line as pieces of text, each with an optional highlight group.
---@class sudoku.Line
---@field [integer] { [1]: string, [2]: string? }
---@field run? fun() what choosing it does

local namespace = vim.api.nvim_create_namespace("sudoku.float")

---@param buf integer
---@param lines sudoku.Line[]
---@return integer width
local function fill(buf, lines)
  local width = 0
  for row, line in ipairs(lines) do
    local text, spans = " ", {}
    for _, piece in ipairs(line) do
      local start = #text
      text = text .. format.plain(piece[1])
      table.insert(spans, { start, { end_col = #text, hl_group = piece[2] } })
    end
    vim.api.nvim_buf_set_lines(buf, row - 1, -1, false, { text })
    for _, span in ipairs(spans) do
      vim.api.nvim_buf_set_extmark(buf, namespace, row - 1, span[1], span[2])
    end
    width = math.max(width, vim.fn.strwidth(text) + 1)
  end
  return width
end

--- Binds what a prompt's answer does to the window and buffer from which it was asked, since the
--- player may be elsewhere by then.
---@param action fun(answer: any)
---@return fun(answer: any)
local function bound(action)
  local win, buf = vim.api.nvim_get_current_win(), vim.api.nvim_get_current_buf()
  return function(answer)
    if answer == nil then
      return
    elseif not vim.api.nvim_win_is_valid(win) or vim.api.nvim_win_get_buf(win) ~= buf then
      return vim.notify("That was for a game that is no longer shown.", vim.log.levels.WARN)
    end
    vim.api.nvim_set_current_win(win)
    action(answer)
  end
end

--- Asks for a line of text, and passes it on unless it is empty.
---@param options table those of `vim.ui.input`, and `optional` to pass on an empty one too
---@param on_text fun(text: string)
function M.input(options, on_text)
  vim.ui.input(
    options,
    bound(function(text)
      if options.optional or vim.trim(text) ~= "" then
        on_text(vim.trim(text))
      end
    end)
  )
end

--- How wide a page's text may be.
---@return integer
function M.width()
  return math.min(76, vim.o.columns - 4)
end

--- A line of a page that calls `run(argument)`.
---@param label string
---@param run fun(argument: any)
---@param argument? any
---@return sudoku.Line
function M.link(label, run, argument)
  return {
    { "› " .. label, "SudokuAccent" },
    run = function()
      run(argument)
    end,
  }
end

--- Shows `lines`. Enter or a click closes the page, and runs that line if it does something.
---@param title string
---@param lines sudoku.Line[]
---@param on_close? fun()
---@return fun() close
function M.open(title, lines, on_close)
  local first_choice = vim.iter(ipairs(lines)):find(function(_, line)
    return line.run ~= nil
  end)
  local is_menu = first_choice ~= nil
  local buf = vim.api.nvim_create_buf(false, true)
  local height = math.max(1, math.min(#lines, vim.o.lines - 4))
  local footer = (height < #lines and " ↓ scrolls ·" or "")
    .. (is_menu and " Enter chooses ·" or "")
    .. " q closes "
  local width = math.max(fill(buf, lines), vim.fn.strwidth(title) + 4, vim.fn.strwidth(footer))
  width = math.max(1, math.min(width, vim.o.columns - 2))
  vim.bo[buf].modifiable, vim.bo[buf].bufhidden = false, "wipe"
  local origin = vim.api.nvim_get_current_win()
  local run = bound(function(line)
    line.run()
  end)
  local win = vim.api.nvim_open_win(buf, true, {
    relative = "editor",
    row = math.floor((vim.o.lines - height - 4) / 2),
    col = math.floor((vim.o.columns - width - 2) / 2),
    width = width,
    height = height,
    style = "minimal",
    border = "rounded",
    title = { { " " .. format.plain(title) .. " ", "SudokuAccent" } },
    title_pos = "center",
    footer = { { footer, "SudokuMuted" } },
    footer_pos = "center",
  })
  local options = vim.wo[win][0]
  options.wrap, options.cursorline = false, is_menu
  vim.api.nvim_win_set_cursor(win, { math.min(first_choice or 1, height), 0 })
  options.winhighlight = "NormalFloat:Normal,FloatBorder:SudokuFrame,CursorLine:SudokuSelected"

  local function close()
    if vim.api.nvim_win_is_valid(win) then
      vim.api.nvim_win_close(win, true)
    end
  end
  ---@param index? integer
  local function choose(index)
    close()
    if vim.api.nvim_win_is_valid(origin) then
      vim.api.nvim_set_current_win(origin)
    end
    if lines[index] and lines[index].run then
      run(lines[index])
    end
  end
  local function map(keys, action)
    for _, key in ipairs(keys) do
      vim.keymap.set("n", key, action, { buffer = buf, nowait = true })
    end
  end
  map({ "q", "<Esc>", "<C-c>" }, choose)
  map({ "<CR>", "<kEnter>" }, function()
    choose(vim.fn.line("."))
  end)
  map({ "<LeftMouse>", "<2-LeftMouse>", "<3-LeftMouse>", "<4-LeftMouse>" }, function()
    local mouse = vim.fn.getmousepos()
    choose(mouse.winid == win and mouse.line or nil)
  end)
  map({ "<LeftRelease>", "<LeftDrag>" }, "<Nop>")
  vim.api.nvim_create_autocmd("WinLeave", { buffer = buf, callback = vim.schedule_wrap(close) })
  if on_close then
    vim.api.nvim_create_autocmd("BufWipeout", { buffer = buf, callback = on_close })
  end
  return close
end

---@class sudoku.Choice
---@field label string
---@field detail? string
---@field on? boolean
---@field run fun()

--- Whether the user has replaced `vim.ui.select`, whose stock form cannot scroll.
---@return boolean
local function has_own_picker()
  return not debug.getinfo(vim.ui.select, "S").source:find("vim[/\\]ui%f[%A]")
end

--- Lets the player choose: from the text in their own picker, if any; else in a clickable menu.
---@param title string
---@param choices sudoku.Choice[]
function M.pick(title, choices)
  if #choices == 0 then
    return
  end
  local width = 0
  for _, choice in ipairs(choices) do
    width = math.max(width, vim.fn.strwidth(choice.label))
  end
  ---@param choice sudoku.Choice
  ---@return sudoku.Line
  local function line(choice)
    local detail = format.clip(choice.detail or "", math.max(1, vim.o.columns - width - 10))
    return { { format.fit(choice.label, width + 2) }, { detail, "SudokuMuted" }, run = choice.run }
  end
  if vim.startswith(vim.bo.filetype, "sudoku-") or not has_own_picker() then
    M.open(title, vim.tbl_map(line, choices))
    return
  end
  vim.ui.select(
    choices,
    {
      prompt = title,
      format_item = function(choice)
        return vim.trim(line(choice)[1][1] .. line(choice)[2][1])
      end,
    },
    bound(function(choice)
      choice.run()
    end)
  )
end

--- Lets the player choose from one of the server's lists.
---@param title string
---@param entries sudoku.Named[]
---@param run fun(entry: any)
function M.pick_entry(title, entries, run)
  local choices = vim.tbl_map(function(entry)
    return {
      label = entry.name,
      run = function()
        run(entry)
      end,
    }
  end, entries)
  M.pick(title, choices)
end

--- Lets the player choose a command's argument.
---@param title string
---@param words string[]
---@param label string a format for each word
---@param run fun(word: string)
function M.pick_word(title, words, label, run)
  local entries = vim.tbl_map(function(word)
    return { id = word, name = format.heading(label:format(word)) }
  end, words)
  M.pick_entry(title, entries, function(entry)
    run(entry.id)
  end)
end

return M
