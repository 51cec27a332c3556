--- `:checkhealth sudoku`.
local config = require("sudoku.config")
local server = require("sudoku.server")

local M = {}

local function check_server()
  local path, detail = server.locate()
  if not path then
    return vim.health.error(detail)
  end
  local version, complaint = server.probe(path)
  if version then
    vim.health.ok(("%s at %s (found by: %s)"):format(version, path, detail))
  else
    local cause = complaint or "it does not answer --version as sudoku-lsp does"
    vim.health.error(("%s cannot be used: %s"):format(path, cause), server.INSTALL)
  end
end

local function check_clients()
  for _, client in ipairs(vim.lsp.get_clients()) do
    local is_server = vim.tbl_get(client, "server_info", "name") == "sudoku-lsp"
    if is_server and client ~= server.client() then
      local advice = "Remove it from your LSP set-up: this plugin starts the server itself."
      vim.health.warn(("The server is also running as %q"):format(client.name), advice)
    end
  end
  vim.health.info(server.client() and "Running" or "Not running: it starts with the first sudoku")
end

function M.check()
  vim.health.start("Server")
  check_server()
  check_clients()

  vim.health.start("Settings")
  local _, problems = config.get()
  for _, problem in ipairs(problems) do
    vim.health.error(problem, "See :help sudoku-settings")
  end
  if #problems == 0 then
    vim.health.ok("All valid")
  end

  vim.health.start("Board")
  if vim.o.mouse:find("[an]") then
    vim.health.ok("The mouse is on")
  else
    vim.health.warn("The mouse is off, so the board takes keys only", ":set mouse=a")
  end
  if vim.o.ambiwidth == "double" then
    vim.health.warn("Box-drawing lines will not line up", ":set ambiwidth=single")
  end
end

return M
