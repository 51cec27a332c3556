--- The header above the grid and the panel beside it.
local Canvas = require("sudoku.board.canvas")
local format = require("sudoku.format")
local highlights = require("sudoku.highlights")
local hints = require("sudoku.hint")
local pad = require("sudoku.board.pad")
local pencil = require("sudoku.board.pencil")
local rooms = require("sudoku.board.room")
local status = require("sudoku.status")
local widgets = require("sudoku.board.widgets")

local M = {}

local command, call = widgets.command, widgets.call

--- Draws the kind of game, its title, the progress bar and the clock.
---@param canvas sudoku.Canvas
---@param layout sudoku.BoardLayout
---@param scene sudoku.BoardScene
function M.header(canvas, layout, scene)
  local state, rect = scene.state, layout.header
  local length = math.floor(layout.grid.width / 4)
  local done = math.ceil(state.progress * length)
  local bar = {
    { ("━"):rep(done), state.complete and "SudokuRight" or "SudokuAccent" },
    { ("━"):rep(length - done), "SudokuLine" },
    { (" %2d left"):format(state.left), "SudokuMuted" },
  }
  local clock = { { status.clock(scene.board.game) or "", "SudokuTitle" } }
  local beside = layout.panel.column > rect.column
  bar = beside and bar or vim.list_extend(bar, { { "  " }, clock[1] })
  local room = layout.grid.width - Canvas.width_of(bar)
  local kind = format.clip(state.label, math.max(1, room - 1))
  local subject = status.PENS[scene.board.game.pen] or state.title
  local title = format.clip(subject and "  " .. subject or "", math.max(1, room - #kind - 2))
  canvas:write(rect.row, rect.column, { { kind, "SudokuAccent" }, { title } })
  canvas:write(rect.row, rect.column + room, bar)
  if beside then
    canvas:write(rect.row, rect.column + rect.width - Canvas.width_of(clock), clock)
  end
end

---@param scene sudoku.BoardScene
---@return sudoku.Button[][]
local function actions(scene)
  local board, state = scene.board, scene.state
  local function pen(label, key, name)
    local on = board.game.pen == name
    return command(label .. (on and " ●" or " ○"), key, label:lower(), on)
  end
  local lines = {
    { pen("Notes", "n", "note"), pen("Corner", "m", "corner") },
    {
      call("Undo", "u", board, board.travel, "undo"),
      call("Redo", "^R", board, board.travel, "redo"),
    },
    { call("Erase", "x", board, board.erase), command("Hint", "?", "hint") },
    { command("Check", "c", "check"), command("Solve", "S", "solve") },
    { command("Reset", "R", "reset"), command("Pause", "p", "pause") },
    { command("New game", "N", "new"), command("More", "Tab", "menu") },
    { command("Keys", "g?", "help"), call("Close", "gq", board, board.close) },
  }
  if state.convertible then
    return { { command("Convert it", nil, "convert", true) }, lines[6], lines[7] }
  elseif not board.game:offers("type") then
    return { lines[2], lines[6], lines[7] }
  elseif state.result then
    lines[4] = { command("Review", "i", "review"), command("History", "s", "stats") }
  elseif state.status == "setting" then
    lines[1] = { command("Start a game", nil, "start", true) }
    lines[3][2] = command("True notes", nil, "true-candidates")
    lines[4] = { command("Unique", nil, "unique"), command("Minimise", nil, "minimize") }
    lines[5] = {
      board.game:offers("fillPattern") and command("Generate on pattern", nil, "pattern")
        or widgets.GAP,
    }
    table.insert(lines, 2, { command("Add rule", "+", "rule"), command("Remove", "-", "unrule") })
  elseif state.status == "zen" then
    local settings = scene.settings
    lines[3][2] = command("Clear", "R", "reset")
    lines[4] = {
      command("Colour" .. (settings.colours and " ●" or " ○"), "t", "toggle colours"),
      command("Digits" .. (settings.overlay and " ●" or " ○"), nil, "toggle overlay"),
    }
    table.remove(lines, 5)
  end
  lines[#lines + 1] = state.room and { command("The room", "O", "room") }
  lines[#lines + 1] = state.rules[1] and { command("The rules in words", "=", "rules") }
  return lines
end

---@param board sudoku.Board
---@param width integer
---@return sudoku.Row[]
local function markers(board, width)
  if not board.marker then
    return {}
  end
  local swatches = { { "Marker ", "SudokuMuted" } }
  for index in ipairs(highlights.MARKERS) do
    local choose = call("", nil, board, board.use_marker, index)
    local text = index == board.marker and " ● " or "   "
    vim.list_extend(swatches, { { " " }, { text, "SudokuMarkerDigit" .. index, target = choose } })
  end
  local buttons =
    { call("Wipe", "D", board, board.wipe), call("Done", "Esc", board, board.use_marker) }
  return { swatches, widgets.buttons(buttons, width) }
end

--- A hint with its buttons, cut down to `height` rows.
---@param hint sudoku.Hint
---@param width integer
---@param height integer
---@return sudoku.Row[]
local function explanation(hint, width, height)
  local next =
    command(hint.stage == "nudge" and "Explain" or "Apply", "?", "hint", #hint.walks == 0)
  local walks, lines = {}, {}
  for _, walk in ipairs(hints.WALKS) do
    local button = command(walk.label, walk.key, "hint " .. walk.id, walk.id == "next")
    -- A button that leads nowhere leaves its place empty, so that the others do not move.
    table.insert(walks, vim.list_contains(hint.walks, walk.id) and button or widgets.GAP)
  end
  for index = 1, #walks, 2 do
    local is_used = walks[index] ~= widgets.GAP or walks[index + 1] ~= widgets.GAP
    lines[#lines + 1] = is_used and { walks[index], walks[index + 1] } or nil
  end
  table.insert(lines, math.min(2, #lines + 1), { next, command("Hide", "Esc", "dismiss") })
  local buttons = widgets.keypad(lines, width)

  local words = widgets.paragraph(hint.heading, width, "SudokuAccent")
  vim.list_extend(words, widgets.paragraph(hints.text(hint), width))
  if #words + #buttons > height then
    words = vim.list_slice(words, 1, math.max(1, height - #buttons - 1))
    table.insert(words, widgets.buttons({ command("… Read it all", "e", "read") }, width))
  end
  local legend = hints.legend(hint, width)
  vim.list_extend(words, #words + #buttons + #legend <= height and legend or {})
  -- Above the words, Next stays under the pointer from part to part.
  return #hint.walks > 0 and vim.list_extend(buttons, words) or vim.list_extend(words, buttons)
end

--- What there is to say now.
---@param scene sudoku.BoardScene
---@param width integer
---@return sudoku.Row[]
local function news(scene, width)
  local game, state = scene.board.game, scene.state
  local rows = widgets.paragraph(status.progress(game), width, "SudokuAccent")
  rows[#rows + 1] = game.busy and widgets.buttons({ command("Cancel", "Esc", "dismiss") }, width)
  local is_full_zen = state.status == "zen" and state.complete
  vim.list_extend(
    rows,
    widgets.paragraph(is_full_zen and "★ Complete ★" or nil, width, "SudokuRight")
  )
  vim.list_extend(rows, widgets.paragraph(state.problem, width, "SudokuWrong"))
  vim.list_extend(
    rows,
    widgets.paragraph(state.setting and state.setting.summary, width, "SudokuTitle")
  )
  return vim.list_extend(rows, widgets.paragraph(game.message, width, "SudokuCorner"))
end

--- `top`, and `bottom` at the foot of `height` rows if there is room, so that neither moves the other.
---@param top sudoku.Row[]
---@param bottom sudoku.Row[]
---@param height integer
---@return sudoku.Row[]
local function spread(top, bottom, height)
  if #top + #bottom >= height then
    return top
  end
  while #top + #bottom < height do
    table.insert(top, {})
  end
  return vim.list_extend(top, bottom)
end

--- The panel's rows. When they do not all fit, spacing goes first, then the close-up. Then the
--- buttons and the pad, which have keys, give way to what there is to read.
---@param layout sudoku.BoardLayout
---@param scene sudoku.BoardScene
---@return sudoku.Row[]
function M.rows(layout, scene)
  local board, width, height = scene.board, layout.panel.width, layout.panel.height
  if board.watch then
    return board.watch:rows(width)
  end
  local digits = pad.rows(scene, width, layout.tall)
  local extras = widgets.stack({
    markers(board, width),
    rooms.rows(scene.state.room, width),
    board.race and board.race:rows(scene.state) or {},
    news(scene, width),
  })
  local room = height - #extras - (#extras > 0 and 1 or 0)
  local hint = scene.state.hint and explanation(scene.state.hint, width, room) or {}
  local airy = layout.tall and widgets.keypad(actions(scene), width, true)
  local tight = widgets.keypad(actions(scene), width)
  if scene.state.hint and #scene.state.hint.walks > 0 then
    local controls = layout.tall and widgets.stack({ digits, tight }) or {}
    return spread(widgets.stack({ hint, extras }), controls, height - 1)
  end
  local notes = layout.tall and {} or pencil.close_up(scene)
  local rules = widgets.paragraph(table.concat(scene.state.statements, " "), width, "SudokuMuted")
  rules = scene.state.statements[1] and rules or {}
  local rows
  local has_news = #hint + #extras > 0
  for _, blocks in ipairs({
    { digits, airy or tight, hint, extras, notes, rules },
    { digits, tight, hint, extras, notes, rules },
    { digits, tight, hint, extras, #notes > 0 and notes or rules },
    { digits, tight, hint, extras },
    has_news and { digits, hint, extras } or { digits, tight },
    { hint, extras, digits, tight },
  }) do
    rows = widgets.stack(blocks)
    if #rows <= height then
      break
    end
  end
  return rows
end

return M
