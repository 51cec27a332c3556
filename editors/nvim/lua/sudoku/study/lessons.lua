--- The course, a lesson with its worked example, and the player's profile.
local drills = require("sudoku.study.drill")
local fetch = require("sudoku.study.fetch")
local float = require("sudoku.float")
local format = require("sudoku.format")
local stage = require("sudoku.study.stage")
local starter = require("sudoku.starter")
local widgets = require("sudoku.board.widgets")

local M = {}

local NAME_WIDTH = 34
local STATES = {
  new = { "· ", "SudokuMuted" },
  started = { "◐ ", "SudokuCorner" },
  learnt = { "✓ ", "SudokuRight" },
}

---@param technique string
local function practise(technique)
  stage.close()
  starter.practice(technique)
end

---@param lesson sudoku.Lesson
local function show_example(lesson)
  local call = widgets.call
  stage.open({
    title = "Lesson: " .. lesson.name,
    subtitle = lesson.progress,
    hint = lesson.example,
    scene = function()
      return { diagram = lesson.board }
    end,
    words = function()
      return {}
    end,
    buttons = function()
      return {
        call("Drill", "d", lesson.technique, drills.start),
        call("Lesson", "t", lesson.technique, M.show),
      }
    end,
  })
end

--- A line about a technique that opens its lesson.
---@param entry sudoku.LessonEntry|sudoku.Skill
---@param mark sudoku.Piece
---@return sudoku.Line
local function lesson_line(entry, mark)
  local function run()
    M.show(entry.technique)
  end
  return { mark, { format.fit(entry.name, NAME_WIDTH) }, { entry.text, "SudokuMuted" }, run = run }
end

--- A technique's lesson, or else the course's next.
---@param technique? string
function M.show(technique)
  fetch("Opening the lesson", "sudoku/lesson", { technique = technique }, function(lesson)
    local lines = widgets.stack({
      widgets.paragraph(lesson.explanation, float.width()),
      widgets.paragraph(lesson.progress, float.width(), "SudokuMuted"),
    })
    table.insert(lines, {})
    local function link(label, run, argument)
      lines[#lines + 1] = argument and float.link(label, run, argument) or nil
    end
    link("See a worked example", show_example, lesson.example and lesson)
    link("Drill it", drills.start, lesson.technique)
    link("Play a game that needs it", practise, lesson.technique)
    link("The next lesson", M.show, lesson.next)
    link("The lesson before", M.show, lesson.previous)
    link("All lessons", M.course, true)
    float.open(lesson.name, lines)
  end)
end

function M.course()
  fetch("Opening the course", "sudoku/course", {}, function(course)
    local lines = { { { course.summary, "SudokuTitle" } } }
    vim.list_extend(lines, widgets.paragraph(course.message, float.width(), "SudokuCorner"))
    if course.due > 0 then
      table.insert(lines, float.link("Redo the missed drills", drills.start))
    end
    lines[#lines + 1] = course.next and float.link("The next lesson", M.show, course.next)
    table.insert(lines, float.link("How you solve", M.profile))
    local level
    for _, lesson in ipairs(course.lessons) do
      if lesson.level ~= level then
        level = lesson.level
        vim.list_extend(lines, { {}, { { lesson.level, "SudokuAccent" } } })
      end
      table.insert(lines, lesson_line(lesson, STATES[lesson.state]))
    end
    float.open("Lessons", lines)
  end)
end

function M.profile()
  fetch("Reading your games", "sudoku/profile", {}, function(profile)
    local lines = widgets.paragraph(profile.summary, float.width())
    local advice = profile.next
    vim.list_extend(lines, widgets.paragraph(advice and advice.text, float.width(), "SudokuCorner"))
    local label = advice and "The lesson on " .. advice.name or "The next lesson"
    table.insert(lines, float.link(label, M.show, advice and advice.technique))
    lines[#lines + 1] = profile.techniques[1] and {}
    for _, skill in ipairs(profile.techniques) do
      table.insert(lines, lesson_line(skill, { "" }))
    end
    float.open("How you solve", lines)
  end)
end

return M
