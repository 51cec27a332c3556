--- The highlight groups. They are mixed from the colour scheme's own background, so that they suit
--- any theme, and a group that the user has set is left alone.
local format = require("sudoku.format")

local M = {}

local ACCENTS = {
  dark = {
    blue = 0x7fb8ff,
    green = 0x7fd68f,
    red = 0xff7b82,
    amber = 0xf0c36a,
    violet = 0xc9a2ff,
    cyan = 0x5fd7d7,
    pink = 0xffa8d8,
    orange = 0xff9d5c,
    grey = 0xc4c6cd,
    slate = 0x8fa3c7,
  },
  light = {
    blue = 0x0b57c2,
    green = 0x17702f,
    red = 0xc4141f,
    amber = 0x925c00,
    violet = 0x7236c4,
    cyan = 0x006f77,
    pink = 0xb0247a,
    orange = 0xb84a00,
    grey = 0x4f5258,
    slate = 0x44608f,
  },
}

--- Paul Tol's "muted" scheme, whose nine colours stay apart under each kind of colour blindness.
local TILES =
  { 0xcc6677, 0x332288, 0xddcc77, 0x117733, 0x88ccee, 0x882255, 0x44aa99, 0x999933, 0xaa4499 }
-- The digits A to G.
vim.list_extend(TILES, { 0xee7733, 0x0077bb, 0xbbbbbb, 0x663300, 0xffccdd, 0x555555, 0xaaee66 })

--- The server's semantic tokens, which colour the puzzles that the cursor is not on.
local TOKENS = { keyword = "Given", number = "Entry", comment = "Note", string = "Corner" }

local VERDICTS = { Logic = "green", Leap = "amber", Mistake = "red", Helped = "violet" }

--- The colours of the roles come last, so that a step's sets differ from its other marks.
M.SETS = { "cyan", "pink", "orange", "violet", "blue" }
--- The other players' selections, as on the web page and in VS Code.
local PLAYERS = { 0xe8710a, 0x12a37f, 0xd6409f, 0x8e6cf0, 0xb8960c, 0x12a5c9, 0xe5484d, 0x7c8a2e }

--- The accent for each colour that the server gives a rule. Any other is drawn grey.
M.RULES = {
  grey = "grey",
  slate = "slate",
  green = "green",
  purple = "violet",
  blue = "blue",
  orange = "orange",
  teal = "cyan",
  pink = "pink",
  yellow = "amber",
}
M.MARKERS = { "blue", "amber", "green", "violet" }

---@param colour integer
---@return integer[]
local function channels(colour)
  return { math.floor(colour / 65536), math.floor(colour / 256) % 256, colour % 256 }
end

---@param base integer
---@param tint integer
---@param share number
---@return integer
local function mix(base, tint, share)
  local from, to, mixed = channels(base), channels(tint), 0
  for index = 1, 3 do
    mixed = mixed * 256 + math.floor(from[index] + (to[index] - from[index]) * share + 0.5)
  end
  return mixed
end

--- The nearest of a 256-colour terminal's colours, keeping a tint from fading to grey.
---@param colour integer
---@return integer
local function indexed(colour)
  local red, green, blue = unpack(channels(colour))
  if math.max(red, green, blue) - math.min(red, green, blue) < 28 then
    return 232 + math.min(23, math.max(0, math.floor(((red + green + blue) / 3 - 3) / 10)))
  end
  local function step(value)
    return value < 64 and 0 or math.max(1, math.floor((value - 35) / 40))
  end
  return 16 + 36 * step(red) + 6 * step(green) + step(blue)
end

---@return table<string, vim.api.keyset.highlight>
local function groups()
  local dark = vim.o.background == "dark"
  local normal = vim.api.nvim_get_hl(0, { name = "Normal", link = false })
  local paper = normal.bg or (dark and 0x14161b or 0xffffff)
  local ink = normal.fg or (dark and 0xe0e2ea or 0x14161b)
  local accent = ACCENTS[vim.o.background]
  local function badge(colour)
    return { fg = paper, bg = colour, bold = true }
  end
  local all = {
    Given = { fg = ink, bold = true },
    Entry = { fg = accent.blue, bold = true },
    Note = { fg = mix(paper, ink, 0.72) },
    Candidate = { fg = mix(paper, ink, 0.48) },
    Corner = { fg = accent.amber },
    Conflict = { fg = accent.red, sp = accent.red, undercurl = true, bold = true },
    Right = { fg = accent.green, bold = true },
    Wrong = { fg = accent.red, bold = true },
    WrongEntry = badge(accent.red),
    Redundant = { fg = accent.amber, italic = true },
    Line = { fg = mix(paper, ink, 0.25) },
    Frame = { fg = mix(paper, ink, 0.5) },
    Cage = { fg = mix(paper, ink, 0.5) },
    Clue = { fg = ink, bold = true },
    Muted = { fg = mix(paper, ink, 0.6) },
    Label = { fg = accent.amber },
    Title = { fg = ink, bold = true },
    Accent = { fg = accent.blue, bold = true },
    Selected = { bg = mix(paper, accent.blue, dark and 0.36 or 0.28) },
    Peer = { bg = mix(paper, ink, 0.07) },
    Same = { bg = mix(paper, accent.blue, dark and 0.2 or 0.14) },
    SameNote = { fg = accent.blue, bg = mix(paper, accent.blue, 0.22), bold = true },
    RightCell = { bg = mix(paper, accent.green, 0.18) },
    WrongCell = { bg = mix(paper, accent.red, 0.2) },
    Ambiguous = { bg = mix(paper, accent.violet, 0.12) },
    Cursor = { bg = ink, blend = 100 },
    Button = { fg = ink, bg = mix(paper, ink, 0.11) },
    ButtonOn = badge(accent.blue),
    HintHouse = { bg = mix(paper, accent.amber, 0.11) },
    HintCell = { bg = mix(paper, accent.amber, 0.24) },
    HintPattern = badge(accent.blue),
    HintFin = badge(accent.violet),
    HintOn = badge(accent.blue),
    HintOff = badge(accent.amber),
    HintPlace = badge(accent.green),
    HintEliminate = { fg = paper, bg = accent.red, bold = true, strikethrough = true },
    HintEarlier = { fg = ink, bg = mix(paper, ink, 0.25) },
    LinkEarlier = { fg = mix(paper, ink, 0.45) },
    LinkStrong = { fg = accent.blue, bold = true },
    LinkWeak = { fg = accent.amber, bold = true },
  }
  for digit, colour in ipairs(TILES) do
    local red, green, blue = unpack(channels(colour))
    local bright = 0.299 * red + 0.587 * green + 0.114 * blue > 125
    all["Tile" .. digit] = { bg = colour, fg = bright and 0x000000 or 0xffffff }
    all["MiniTile" .. digit] = { fg = colour }
  end
  for index, colour in ipairs(PLAYERS) do
    all["Player" .. index] = { bg = mix(paper, colour, 0.45) }
  end
  for colour, name in pairs(M.RULES) do
    local group = "Rule" .. format.heading(colour)
    all[group] = { fg = accent[name], bold = true }
    all[group .. "Cell"] = { bg = mix(paper, accent[name], 0.2) }
  end
  for verdict, name in pairs(VERDICTS) do
    all[verdict] = { fg = accent[name] }
    all[verdict .. "Digit"] = badge(accent[name])
  end
  for index, name in ipairs(M.SETS) do
    all["HintSet" .. index] = badge(accent[name])
    all["Area" .. index] = { bg = mix(paper, accent[name], 0.13) }
    all["HintSetCell" .. index] = { bg = mix(paper, accent[name], 0.22) }
  end
  for index, name in ipairs(M.MARKERS) do
    all["Marker" .. index] = { bg = mix(paper, accent[name], 0.42) }
    all["MarkerSelected" .. index] = { bg = mix(paper, accent[name], 0.6) }
    all["MarkerDigit" .. index] = badge(accent[name])
  end
  return all
end

--- What each group was last set to here, to tell it from the user's own.
---@type table<string, table>
local ours = {}

local function define()
  for token, suffix in pairs(TOKENS) do
    local link = { link = "Sudoku" .. suffix, default = true }
    vim.api.nvim_set_hl(0, ("@lsp.type.%s.sudoku"):format(token), link)
  end
  for suffix, group in pairs(groups()) do
    local name = "Sudoku" .. suffix
    local present = vim.api.nvim_get_hl(0, { name = name })
    if vim.tbl_isempty(present) or vim.deep_equal(present, ours[name]) then
      group.ctermfg = group.fg and indexed(group.fg --[[@as integer]])
      group.ctermbg = group.bg and indexed(group.bg --[[@as integer]])
      vim.api.nvim_set_hl(0, name, group)
      ours[name] = vim.api.nvim_get_hl(0, { name = name })
    end
  end
end

--- Defines the groups, now and whenever the theme changes.
function M.enable()
  if next(ours) then
    return
  end
  local group = vim.api.nvim_create_augroup("sudoku.highlights", {})
  vim.api.nvim_create_autocmd({ "ColorScheme", "VimEnter" }, { group = group, callback = define })
  vim.api.nvim_create_autocmd("OptionSet", {
    group = group,
    pattern = "background",
    callback = define,
  })
  define()
end

return M
