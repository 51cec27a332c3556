-- Test cases, each with a scratch folder of its own, and assertions that wait.
local t = { cases = {}, root = vim.uv.cwd() }

-- Only a failing test waits this long.
t.PATIENCE_MS = tonumber(vim.env.SUDOKU_TEST_PATIENCE_MS) or 30000

local cleanups, witnesses

function t.test(name, body)
  table.insert(t.cases, { name = name, body = body })
end

function t.on_end(cleanup)
  table.insert(cleanups, 1, cleanup)
end

-- Adds what `describe` returns to the report, if the test fails.
function t.on_failure(describe)
  table.insert(witnesses, describe)
end

-- Returns why the case failed, or nil.
function t.run(case)
  cleanups, witnesses, t.dir = {}, {}, vim.fn.tempname()
  vim.fn.mkdir(t.dir, "p")
  local ok, failure = xpcall(case.body, debug.traceback)
  for _, describe in ipairs(ok and {} or witnesses) do
    failure = failure .. "\n" .. select(2, pcall(describe))
  end
  for _, cleanup in ipairs(cleanups) do
    local clean, reason = pcall(cleanup)
    failure = failure or not clean and reason or nil
  end
  vim.fn.delete(t.dir, "rf")
  return failure
end

function t.equal(actual, expected)
  if not vim.deep_equal(actual, expected) then
    error(("expected %s\n     got %s"):format(vim.inspect(expected), vim.inspect(actual)), 2)
  end
end

function t.contains(text, part)
  if not text:find(part, 1, true) then
    error(("expected %q in:\n%s"):format(part, text), 2)
  end
end

function t.lacks(text, part)
  if text:find(part, 1, true) then
    error(("did not expect %q in:\n%s"):format(part, text), 2)
  end
end

-- Repeats `check` until it raises no error, and returns what it returns.
function t.eventually(check)
  local deadline = vim.uv.hrtime() + t.PATIENCE_MS * 1e6
  while true do
    local ok, result = pcall(check)
    if ok then
      return result
    elseif vim.uv.hrtime() > deadline then
      error(result, 0)
    end
    vim.wait(25)
  end
end

function t.tool(name)
  assert(vim.fn.executable(name) == 1, name .. " is not on PATH")
  return vim.fn.exepath(name)
end

function t.server()
  local path = assert(vim.env.SUDOKU_LSP_SERVER, "SUDOKU_LSP_SERVER is not set")
  return t.tool(vim.fn.fnamemodify(path, ":p"))
end

-- Runs a program, which must succeed, and returns its output.
function t.system(command, options)
  local result = vim.system(command, options):wait()
  assert(result.code == 0, table.concat(command, " ") .. " failed:\n" .. result.stderr)
  return result.stdout
end

function t.read(path)
  local file = assert(io.open(path, "rb"))
  local text = file:read("*a")
  file:close()
  return text
end

-- Writes a file in the scratch folder, and returns its path.
function t.write(name, text)
  local path = vim.fs.joinpath(t.dir, name)
  vim.fn.mkdir(vim.fs.dirname(path), "p")
  local file = assert(io.open(path, "wb"))
  file:write(text)
  file:close()
  return path
end

-- The first block of `language` code in a Markdown file that contains `part`.
function t.snippet(path, language, part)
  for block in t.read(path):gmatch("```" .. language .. "\n(.-)```") do
    if block:find(part, 1, true) then
      return block
    end
  end
  error(("%s has no %s block with %s"):format(path, language, part))
end

return t
