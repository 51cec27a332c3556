--- The commands that have a <Plug> map, with their default keys in the text and on the board.
--- This list feeds the maps, the menu and the key guide.

---@class sudoku.Binding
---@field plug string
---@field command string what follows `:Sudoku`
---@field label string
---@field text? string
---@field board? string

---@class sudoku.Bindings
---@field [integer] sudoku.Binding
local bindings = {}

---@param name string
---@param command string
---@param label string
---@param text? string
---@param board? string
local function bind(name, command, label, text, board)
  local plug = ("<Plug>(Sudoku%s)"):format(name)
  table.insert(bindings, {
    plug = plug,
    command = command,
    label = label,
    text = text,
    board = board,
  })
end

bind("Notes", "notes", "Notes mode", "<LocalLeader>n", "n")
bind("Corner", "corner", "Corner marks mode", "<LocalLeader>m", "m")
bind("Commit", "commit", "Place the only note", "<LocalLeader><CR>")
bind("Hint", "hint", "Hint: nudge, explain, apply", "<LocalLeader>h", "?")
bind("HintFill", "hint fill", "Hint: fill the next cell", "<LocalLeader>H", "!")
bind("HintNext", "hint next", "Hint: the next part", "]h", ">")
bind("HintBack", "hint back", "Hint: the part before", "[h", "<")
bind("HintInto", "hint into", "Hint: into a nested chain", "]H", "}")
bind("HintOut", "hint out", "Hint: out of a nested chain", "[H", "{")
bind("Read", "read", "Read a long hint", "<LocalLeader>e", "e")
bind("Steps", "steps", "List the steps open now", "<LocalLeader>o", "o")
bind("Dismiss", "dismiss", "Put hints and checks away", "<LocalLeader>d")
bind("Check", "check", "Check every entry", "<LocalLeader>c", "c")
bind("CheckCell", "check cell", "Check this cell", "<LocalLeader>C", "C")
bind("FillNotes", "fill-notes", "Fill in all notes", "<LocalLeader>f", "f")
bind("ClearNotes", "clear-notes", "Clear all notes", "<LocalLeader>F", "F")
bind("Reveal", "reveal", "Reveal this cell", "<LocalLeader>r", "r")
bind("Rewind", "rewind", "Rewind to before a mistake", "<LocalLeader>z", "z")
bind("Solve", "solve", "Solve", "<LocalLeader>S", "S")
bind("Reset", "reset", "Reset", "<LocalLeader>R", "R")
bind("Pause", "pause", "Pause or resume", "<LocalLeader>p", "p")
bind("New", "new", "New game", "<LocalLeader>N", "N")
bind("Board", "board", "Board or text", "<LocalLeader>b", "b")
bind("Keys", "toggle keys", "Play keys on or off", "<LocalLeader>k")
bind("Candidates", "toggle candidates", "Automatic candidates", nil, "a")
bind("Colours", "toggle colours", "Colour mode", nil, "t")
bind("Marker", "marker", "Colour cells and candidates", nil, "d")
bind("Watch", "watch", "Watch the solve", nil, "w")
bind("Race", "race", "Race the solver", nil, "W")
bind("Rules", "rules", "The rules in words", "<LocalLeader>=", "=")
bind("Rule", "rule", "Setting: add a rule", nil, "+")
bind("Unrule", "unrule", "Setting: remove a rule", nil, "-")
bind("Room", "room", "Play live: host, join, or the room", "<LocalLeader>O", "O")
bind("Copy", "copy", "Copy as", "<LocalLeader>y", "y")
bind("Open", "open", "Paste a puzzle or link", "<LocalLeader>P", "P")
bind("Next", "next", "Next puzzle", "]]", "]]")
bind("Previous", "previous", "Previous puzzle", "[[", "[[")
bind("Stats", "stats", "History and best times", "<LocalLeader>s", "s")
bind("Review", "review", "Review the finished game", "<LocalLeader>i", "i")
bind("Lessons", "lessons", "Lessons and drills", "<LocalLeader>T", "T")
bind("Menu", "menu", "Everything else", "<LocalLeader><Tab>", "<Tab>")
bind("Help", "help", "These keys", "g?", "g?")

--- The binding that runs `command`, or an empty one.
---@param command string
---@return sudoku.Binding
function bindings.of(command)
  for _, binding in ipairs(bindings) do
    if binding.command == command then
      return binding
    end
  end
  return { plug = "", command = command, label = command }
end

return bindings
