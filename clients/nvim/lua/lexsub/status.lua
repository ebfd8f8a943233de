-- Says on the command line that the server is busy, so that slow never looks like nothing found.
local M = {}

local showing = false

---@param status { state: string, message: string? }
function M.show(status)
  local text = ({
    loading = 'lexsub: loading the models…',
    ['setting-up'] = 'lexsub: ' .. (status.message or 'setting up…'),
  })[status.state]
  if text or showing then
    -- A message as wide as the screen would ask for Enter.
    vim.api.nvim_echo({ { vim.fn.strcharpart(text or '', 0, vim.v.echospace) } }, false, {})
  end
  showing = text ~= nil
end

return M
