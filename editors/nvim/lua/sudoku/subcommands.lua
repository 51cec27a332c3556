--- The subcommands of `:Sudoku`. Keys, buttons and menus all run these.
local board = require("sudoku.board")
local booklet = require("sudoku.booklet")
local coach = require("sudoku.coach")
local config = require("sudoku.config")
local drills = require("sudoku.study.drill")
local games = require("sudoku.game")
local guide = require("sudoku.guide")
local history = require("sudoku.history")
local lessons = require("sudoku.study.lessons")
local live = require("sudoku.live")
local play = require("sudoku.play")
local queue = require("sudoku.queue")
local race = require("sudoku.board.race")
local recipe = require("sudoku.recipe")
local review = require("sudoku.study.review")
local rules = require("sudoku.rules")
local server = require("sudoku.server")
local share = require("sudoku.share")
local starter = require("sudoku.starter")
local watch = require("sudoku.board.watch")

---@class sudoku.Command
---@field run fun(words: string[])
---@field complete? fun(words: string[]): string[] what may follow `words`
---@field takes? string[] the only words that may follow, if there is a fixed list

---@param message string
local function complain(message)
  vim.notify(message, vim.log.levels.ERROR)
end

--- A command that acts on the current game.
---@param run fun(game: sudoku.Game, words: string[])
---@param command? table its other fields
---@return sudoku.Command
local function in_game(run, command)
  return vim.tbl_extend("force", command or {}, {
    run = function(words)
      local game = games.current()
      if not game then
        return complain("This is not a sudoku. :Sudoku new starts one.")
      end
      if server.client(game.buf) or server.start(game.buf) then
        game:view():selection()
        run(game, words)
      end
    end,
  })
end

---@param name string
---@return sudoku.Command
local function move(name)
  return in_game(function(game)
    play.move(game, { move = name })
  end)
end

---@param name string
---@return sudoku.Command
local function fresh(name)
  return {
    run = function()
      starter.begin({ move = name })
    end,
  }
end

---@param kind "difficulties"|"symmetries"|"techniques"|"formats"|"rules"|"variants"|"sizes"
---@param prefix? string
---@return string[]
local function ids(kind, prefix)
  return vim.tbl_map(function(entry)
    return (prefix or "") .. entry.id
  end, server.list(kind))
end

--- A command that may be given a technique.
---@param run fun(technique?: string)
---@return sudoku.Command
local function on_technique(run)
  return {
    run = function(words)
      run(words[1])
    end,
    complete = function()
      return ids("techniques")
    end,
  }
end

--- Reviews the win with this number, or the game in the window, or else the last win.
---@param words string[]
local function open_review(words)
  local game = games.current()
  if words[1] and not words[1]:match("^%d+$") and words[1] ~= "last" then
    return complain(":Sudoku review takes `last`, or a win's number")
  elseif game and not words[1] then
    game:view():selection()
  end
  review.open(tonumber(words[1] or "") or not words[1] and game or nil)
end

---@param words string[]
---@return string[]
local function export_words(words)
  return #words == 0 and ids("formats") or vim.fn.sort(vim.tbl_keys(share.OPTIONS))
end

---@type table<string, sudoku.Command>
local all
all = {
  new = {
    run = starter.new,
    complete = function()
      local words = { "30", "40", "50", "minimal", "daily", "rating=", "seed=" }
      return vim
        .iter({
          ids("difficulties"),
          words,
          ids("symmetries", "symmetry="),
          ids("techniques", "technique="),
          ids("variants", "variant="),
          ids("sizes", "size="),
        })
        :flatten()
        :totable()
    end,
  },
  custom = { run = starter.custom },
  practice = on_technique(starter.practice),
  variant = {
    run = function()
      recipe.ask_variant(starter.begin)
    end,
  },
  blank = {
    run = function(words)
      starter.begin({ move = "blank", size = words[1] })
    end,
    complete = function()
      return ids("sizes")
    end,
  },
  zen = fresh("zen"),
  restore = {
    run = function()
      starter.restore()
    end,
  },
  discard = {
    run = function()
      starter.discard()
    end,
  },
  open = {
    run = function(words)
      starter.open(words[1] and table.concat(words, " "))
    end,
    complete = function()
      return {}
    end,
  },
  challenge = {
    run = function(words)
      if words[1] then
        starter.accept(words[1])
      else
        all.copy.run({ "challenge" })
      end
    end,
    complete = function()
      return {}
    end,
  },

  notes = in_game(function(game)
    play.toggle_pen(game, "note")
  end),
  corner = in_game(function(game)
    play.toggle_pen(game, "corner")
  end),
  commit = in_game(function(game)
    play.on_cells(game, { move = "commit" })
  end),
  ["fill-notes"] = move("fillNotes"),
  ["clear-notes"] = move("clearNotes"),
  pause = in_game(function(game)
    local paused = (game:sync() or {}).status == "paused"
    play.move(game, { move = paused and "resume" or "pause" })
  end),
  resume = move("resume"),
  reset = move("reset"),

  hint = in_game(coach.hint, { takes = coach.HINT_WORDS }),
  steps = in_game(coach.list_steps),
  read = in_game(coach.read_hint),
  dismiss = {
    run = function(words)
      if not queue.cancel(games.current()) then
        move("dismiss").run(words)
      end
    end,
  },
  check = in_game(function(game, words)
    (words[1] and play.on_cells or play.move)(game, { move = "check" })
  end, { takes = { "cell" } }),
  reveal = in_game(coach.reveal, { takes = { "digit", unpack(coach.DIGITS) } }),
  rewind = move("rewind"),
  solve = move("solve"),

  review = {
    run = open_review,
    complete = function()
      return { "last" }
    end,
  },
  profile = { run = lessons.profile },
  lessons = { run = lessons.course },
  lesson = on_technique(lessons.show),
  drill = on_technique(drills.start),

  start = move("start"),
  edit = move("editClues"),
  unique = move("makeUnique"),
  minimize = move("minimize"),
  pattern = move("fillPattern"),
  ["true-candidates"] = move("trueCandidates"),

  rules = in_game(rules.read),
  rule = in_game(rules.add, {
    complete = function(words)
      return #words == 0 and ids("rules") or {}
    end,
  }),
  unrule = in_game(rules.remove),

  convert = move("convert"),
  copy = in_game(share.copy, { complete = export_words }),
  export = in_game(share.export, { complete = export_words }),
  booklet = in_game(booklet.print, {
    complete = function()
      return {}
    end,
  }),
  next = in_game(function(game)
    play.turn(game, "next")
  end),
  previous = in_game(function(game)
    play.turn(game, "previous")
  end),

  board = {
    run = function()
      local game = starter.game()
      if game and game:view() == game.board then
        game.board:close()
      elseif game then
        board.open(game)
      end
    end,
  },
  host = in_game(live.host, {
    complete = function(words)
      return #words == 0 and live.MODES or {}
    end,
  }),
  join = {
    run = function(words)
      live.join(words[1])
    end,
    complete = function()
      return {}
    end,
  },
  room = in_game(live.menu),
  invite = in_game(live.invite),
  go = move("go"),
  rematch = fresh("rematch"),
  leave = move("leave"),
  marker = in_game(function(game)
    board.open(game):next_marker()
  end),
  watch = in_game(function(game, words)
    watch.start(board.open(game), words[1])
  end, { takes = watch.METHODS }),
  race = in_game(function(game, words)
    race.start(board.open(game), words[1])
  end, { complete = race.paces }),
  toggle = {
    run = function(words)
      if not words[1] then
        return complain("Toggle what? " .. table.concat(all.toggle.takes, ", "))
      end
      config.set({ [words[1]] = not config.get()[words[1]] })
    end,
    takes = { "keys", "timer", "candidates", "colours", "overlay", "popup" },
  },

  stats = {
    run = function()
      history.show()
    end,
  },
  name = {
    run = function(words)
      if words[1] then
        history.set_name(table.concat(words, " "))
      else
        history.ask_name()
      end
    end,
    complete = function()
      return {}
    end,
  },
  menu = in_game(guide.menu),
  help = { run = guide.keys },
  restart = { run = server.restart },
}

return all
