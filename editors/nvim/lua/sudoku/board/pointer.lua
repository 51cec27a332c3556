--- Tells what the mouse does, and to what, in a buffer that holds a picture.
local M = {}

---@alias sudoku.Gesture "click"|"drag"|"extend"

---@class sudoku.Picture
---@field buf integer
---@field screen? sudoku.Screen

local GESTURES = {
  click = { "<LeftMouse>", "<2-LeftMouse>", "<3-LeftMouse>", "<4-LeftMouse>" },
  drag = { "<LeftDrag>", "<2-LeftDrag>" },
  extend = { "<C-LeftMouse>", "<S-LeftMouse>", "<RightMouse>" },
  release = { "<LeftRelease>", "<2-LeftRelease>", "<3-LeftRelease>", "<4-LeftRelease>" },
}

--- What is under the pointer, or nil if that is another window.
---@param picture sudoku.Picture
---@return sudoku.Target?
local function pointed(picture)
  local mouse = vim.fn.getmousepos()
  if mouse.line == 0 or vim.api.nvim_win_get_buf(mouse.winid) ~= picture.buf then
    return nil
  end
  local column = mouse.wincol - 1 + vim.fn.getwininfo(mouse.winid)[1].leftcol
  return picture.screen.canvas:at(mouse.line - 1, column).target or {}
end

---@param picture sudoku.Picture
---@param on_gesture fun(gesture: sudoku.Gesture, target: sudoku.Target)
function M.map(picture, on_gesture)
  for gesture, keys in pairs(GESTURES) do
    for _, key in ipairs(keys) do
      vim.keymap.set("n", key, function()
        local target = picture.screen and pointed(picture)
        if not target then
          vim.api.nvim_feedkeys(vim.keycode(key), "in", false)
        elseif gesture ~= "release" then
          on_gesture(gesture, target)
        end
      end, { buffer = picture.buf, nowait = true })
    end
  end
end

return M
