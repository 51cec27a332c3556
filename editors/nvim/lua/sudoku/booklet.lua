--- `:Sudoku booklet`: printing every puzzle of the file as a book.
local form = require("sudoku.form")
local server = require("sudoku.server")
local share = require("sudoku.share")

local M = {}

--- The form's values, which stay for the next time.
---@type { title: string?, author: string?, paper: string?, layout: string?, solutions: boolean }
local chosen = { solutions = true }

---@return sudoku.Field[]
local function fields()
  return {
    form.text("Title", chosen, "title", "None"),
    form.text("Author", chosen, "author", "None"),
    form.one_of("Paper", chosen, "paper", server.list("papers")),
    form.one_of("Layout", chosen, "layout", server.list("layouts")),
    form.switch("Solutions", chosen, "solutions"),
  }
end

---@param game sudoku.Game
---@param words string[] the name of the file, if it was given
function M.print(game, words)
  local papers, layouts = server.list("papers"), server.list("layouts")
  if #layouts == 0 then
    return
  end
  chosen.paper, chosen.layout = chosen.paper or papers[1].id, chosen.layout or layouts[1].id
  form.open({
    title = "Booklet",
    action = "Write the PDF",
    fields = fields,
    submit = function()
      local layout = vim.iter(layouts):find(function(entry)
        return entry.id == chosen.layout
      end)
      share.to_file(game, {
        format = "pdf",
        all = true,
        booklet = true,
        title = chosen.title,
        author = chosen.author,
        paper = chosen.paper,
        perPage = layout.perPage,
        largePrint = layout.largePrint,
        solutions = chosen.solutions,
      }, words[1] and table.concat(words, " "))
    end,
  })
end

return M
