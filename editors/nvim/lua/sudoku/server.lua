--- Finds and starts `sudoku-lsp`, starts it again when it dies, and carries requests to it.
local config = require("sudoku.config")

local M = {}

M.NAME = "sudoku"
M.INSTALL = "Install it with `cargo install --locked --path .` in a checkout of sudoku-lsp, "
  .. "or set vim.g.sudoku = { server = PATH }."

local TIMEOUT_MS = 10000
local MAX_CRASHES, CRASH_WINDOW_MS = 5, 60000

---@class sudoku.Failure
---@field message string
---@field lost? boolean the server died first, so asking again may work

---@alias sudoku.Reply fun(failure: sudoku.Failure?, result: any, version: integer?)

---@type sudoku.Failure
local LOST = { message = "The server is not running. See :checkhealth sudoku", lost = true }

--- How many servers are starting or running: two, for a moment, during a restart.
local processes = 0
---@type integer[]
local crashes = {}
---@type table<sudoku.Reply, true>
local unanswered = {}
---@type sudoku.Catalog?
local catalog

---@param event string
---@param data? table
local function announce(event, data)
  vim.api.nvim_exec_autocmds("User", { pattern = event, data = data, modeline = false })
end

--- Neovim 0.11 decodes null as nil, and 0.12 as `vim.NIL`, which is truthy.
---@param value any
---@return any
local function without_nulls(value)
  if type(value) == "table" then
    for key, item in pairs(value) do
      value[key] = without_nulls(item)
    end
  end
  if value ~= vim.NIL then
    return value
  end
end

--- Runs `path --version`. Gives the version, or else nil and what it or the system's loader said.
---@param path string
---@return string? version
---@return string? complaint
function M.probe(path)
  local ran, result = pcall(function()
    return vim.system({ path, "--version" }, { text = true }):wait(TIMEOUT_MS)
  end)
  if ran and result.code == 0 and vim.startswith(result.stdout or "", "sudoku-lsp") then
    return vim.trim(result.stdout)
  end
  return nil, vim.trim(ran and result.stderr or tostring(result)):match("^[^\n]+")
end

---@param path string
---@param crashed boolean
---@param how string
local function on_exit(path, crashed, how)
  crashes = vim.tbl_filter(function(time)
    return vim.uv.now() - time < CRASH_WINDOW_MS
  end, crashes)
  crashes[#crashes + 1] = crashed and vim.uv.now() or nil
  processes = processes - 1
  if crashed and #crashes >= MAX_CRASHES then
    local message = "sudoku-lsp keeps stopping (%s). :Sudoku restart tries again."
    local _, complaint = M.probe(path)
    vim.notify(message:format(how .. (complaint and ": " .. complaint or "")), vim.log.levels.ERROR)
  elseif crashed and M.start() then
    announce("SudokuRestarted")
  end
  local waiting = unanswered
  unanswered = {}
  for reply in pairs(waiting) do
    reply(LOST)
  end
end

--- LSP ends a line at a lone CR, and Neovim does not. The server is sent a space in its place, so
--- that both count lines and bytes alike.
---@param params table those of a notification
local function mask_carriage_returns(params)
  for _, part in ipairs(params.contentChanges or { params.textDocument }) do
    if part.text and part.text:find("\r") then
      local buf = vim.uri_to_bufnr(params.textDocument.uri)
      local ending = ({ unix = "\n", dos = "\r\n", mac = "\r" })[vim.bo[buf].fileformat]
      local lines = vim.tbl_map(function(line)
        return (line:gsub("\r", " "))
      end, vim.split(part.text, ending, { plain = true }))
      part.text = table.concat(lines, ending)
    end
  end
end

--- Neovim is told that every exit was clean: its own warning would stop play with a prompt.
---@param path string
---@param dispatchers vim.lsp.rpc.Dispatchers
local function spawn(path, dispatchers)
  local watched = vim.tbl_extend("force", dispatchers, {
    on_exit = function(code, signal)
      dispatchers.on_exit(0, 0)
      vim.schedule(function()
        if vim.v.exiting == vim.NIL then
          local how = signal ~= 0 and "signal " .. signal or "exit status " .. code
          on_exit(path, code ~= 0 or signal ~= 0, how)
        end
      end)
    end,
  })
  local connection = vim.lsp.rpc.start({ path, "--stdio" }, watched)
  local notify = connection.notify
  ---@diagnostic disable-next-line: duplicate-set-field
  connection.notify = function(method, params)
    mask_carriage_returns(params or {})
    return notify(method, params)
  end
  processes = processes + 1
  return connection
end

---@param client vim.lsp.Client
local function on_init(client)
  -- Code actions and lenses join the plugin's queue, which checks the version of their edit.
  local provider = client.server_capabilities.executeCommandProvider
  for _, name in ipairs(provider and provider.commands or {}) do
    client.commands[name] = function(command, context)
      announce("SudokuCommand", { buf = context.bufnr, move = command.arguments[1], name = name })
    end
  end
  local shown = vim.diagnostic.config() or {}
  if not shown.virtual_text and not shown.virtual_lines then
    local text = { severity = { min = vim.diagnostic.severity.INFO } }
    function text.prefix(_, index, total)
      return index == total and "■" or ""
    end
    local namespace = vim.lsp.diagnostic.get_namespace(client.id)
    vim.diagnostic.config({ virtual_text = text }, namespace)
  end
end

--- Where the server is and which rule found it, or else nil and why not.
---@return string? path
---@return string detail
function M.locate()
  local function chosen(path, source)
    path = vim.fs.normalize(path, { expand_env = false })
    if vim.fn.executable(path) == 1 then
      return vim.fn.exepath(path), source
    end
    return nil, ("%s names %s, which is not a program. %s"):format(source, path, M.INSTALL)
  end
  if config.get().server ~= "" then
    return chosen(config.get().server, "The setting sudoku.server")
  elseif (vim.env.SUDOKU_LSP_SERVER or "") ~= "" then
    return chosen(vim.env.SUDOKU_LSP_SERVER, "$SUDOKU_LSP_SERVER")
  elseif vim.fn.executable("sudoku-lsp") == 1 then
    return chosen("sudoku-lsp", "$PATH")
  end
  local checkout = vim.fn.fnamemodify(debug.getinfo(1, "S").source:sub(2), ":p:h:h:h:h:h")
  local built = vim.fs.joinpath(checkout, "target", "release", "sudoku-lsp")
  if vim.fn.executable(built) == 1 then
    return chosen(built, "The plugin's checkout")
  end
  return nil, "The server, sudoku-lsp, was not found. " .. M.INSTALL
end

--- Starts the server unless it runs, and opens `buf` in it. Says why if it cannot.
---@param buf? integer
---@return boolean started
function M.start(buf)
  local path, detail = M.locate()
  if not path then
    -- Inside an autocommand, an error message would abort the opening of the file.
    vim.schedule(function()
      vim.notify(detail, vim.log.levels.ERROR)
    end)
    return false
  end
  local id = vim.lsp.start({
    name = M.NAME,
    cmd = function(dispatchers)
      return spawn(path, dispatchers)
    end,
    capabilities = {
      general = { positionEncodings = { "utf-8" } },
      experimental = { sudoku = true },
    },
    init_options = config.for_server(),
    settings = { sudoku = config.for_server() },
    flags = { debounce_text_changes = 0 },
    handlers = {
      ["sudoku/stateChanged"] = function(_, params)
        announce("SudokuStateChanged", params)
      end,
      ["workspace/applyEdit"] = function(_, params)
        return { applied = require("sudoku.live").apply_edit(params.edit) }
      end,
      ["sudoku/finished"] = function(_, params)
        announce("SudokuFinished", without_nulls(params))
      end,
    },
    on_init = on_init,
  }, {
    bufnr = buf,
    attach = buf ~= nil,
    reuse_client = function(client)
      return client.name == M.NAME and not client:is_stopped()
    end,
  })
  return id ~= nil
end

--- The running client, if `buf` (when given) is open in it.
---@param buf? integer
---@return vim.lsp.Client?
function M.client(buf)
  return vim.iter(vim.lsp.get_clients({ name = M.NAME, bufnr = buf })):find(function(client)
    return not client:is_stopped()
  end)
end

--- Waits until `done`, for as long as there is a server to wait for. Keys typed meanwhile stay in
--- Neovim's typeahead, so they keep their order.
---@param done fun(): any
---@return boolean done
function M.wait(done)
  vim.wait(TIMEOUT_MS, function()
    return done() and true or processes == 0
  end, 5)
  return done() and true or false
end

--- Sends a request. `reply` is called once, later, unless the request is cancelled.
---@param buf integer? the document that it is about
---@param method sudoku.RequestMethod
---@param params table
---@param reply sudoku.Reply
---@return fun() cancel
function M.request(buf, method, params, reply)
  local client, id = M.client(buf), nil
  local function settle(failure, result, version)
    if unanswered[reply] then
      unanswered[reply] = nil
      reply(failure, without_nulls(result), version)
    end
  end
  unanswered[reply] = true
  if client then
    local function handler(failure, result, context)
      -- A server that is shutting down refuses everything. Its exit settles the request as lost.
      if not failure or failure.code ~= vim.lsp.protocol.ErrorCodes.InvalidRequest then
        settle(failure, result, context.version)
      end
    end
    ---@diagnostic disable-next-line: param-type-mismatch
    id = select(2, client:request(method, params, handler, buf))
  end
  if not id then
    vim.schedule(function()
      settle(LOST)
    end)
  end
  return function()
    if unanswered[reply] and client and id then
      client:cancel_request(id)
    end
    unanswered[reply] = nil
  end
end

--- Starts the server unless it runs, and waits for it.
---@return boolean ready
function M.ready()
  return (processes > 0 or M.start()) and M.wait(M.client)
end

--- Asks something that concerns no document, and waits. Says why if there is no answer.
---@param method sudoku.RequestMethod
---@param params? table
---@return any result
function M.ask(method, params)
  if processes == 0 and not M.start() then
    return nil
  end
  local answer
  if M.ready() then
    M.request(nil, method, params or vim.empty_dict(), function(failure, result)
      answer = { failure = failure, result = result }
    end)
    M.wait(function()
      return answer
    end)
  end
  answer = answer or { failure = LOST }
  if answer.failure then
    vim.notify(answer.failure.message, vim.log.levels.ERROR)
  end
  return answer.result
end

---@param method string
---@param params table
function M.notify(method, params)
  local client = M.client()
  if client then
    ---@diagnostic disable-next-line: param-type-mismatch
    client:notify(method, params)
  end
end

--- What the server offers, or nil without a server.
---@return sudoku.Catalog?
function M.catalog()
  catalog = catalog or M.ask("sudoku/catalog")
  return catalog
end

--- One of the server's lists for pickers; empty without a server.
---@param kind "difficulties"|"symmetries"|"techniques"|"formats"|"paces"|"papers"|"layouts"|"rules"|"variants"|"sizes"
---@return table[]
function M.list(kind)
  return (M.catalog() or {})[kind] or {}
end

function M.restart()
  local client = M.client()
  if client then
    client:stop()
    M.wait(function() end)
  end
  crashes, catalog = {}, nil
  if M.start() then
    announce("SudokuRestarted")
  end
end

vim.api.nvim_create_autocmd("User", {
  group = vim.api.nvim_create_augroup("sudoku.server", {}),
  pattern = "SudokuSettings",
  callback = function()
    local client = M.client()
    if client then
      client.settings = { sudoku = config.for_server() }
      M.notify("workspace/didChangeConfiguration", { settings = client.settings })
    end
  end,
})

return M
