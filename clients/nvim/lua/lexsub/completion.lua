-- Keeps a completion whole: either all of its edits are made, or none.
local M = {}

--- Has the server make the edits after the cursor, before any further key is read.
function M.finish(command, context)
  local client = assert(vim.lsp.get_client_by_id(context.client_id))
  local params = { command = command.command, arguments = command.arguments }
  client:request_sync('workspace/executeCommand', params, 2000, context.bufnr)
end

--- Neovim inserts an item that starts like the word as soon as it is selected, but makes its other
--- edits only on CTRL-Y. If the menu closes another way, put the word back.
function M.take_back(completed)
  local lsp = vim.tbl_get(completed, 'user_data', 'nvim', 'lsp')
  local client = lsp and vim.lsp.get_client_by_id(lsp.client_id)
  if not (client and client.name == 'lexsub') then
    return
  end
  local row, column = unpack(vim.api.nvim_win_get_cursor(0))
  local inserted, original = completed.word, lsp.completion_item.filterText
  local before_cursor = vim.api.nvim_get_current_line():sub(1, column)
  if inserted ~= original and vim.endswith(before_cursor, inserted) then
    local start = column - #inserted
    vim.api.nvim_buf_set_text(0, row - 1, start, row - 1, column, { original })
    vim.api.nvim_win_set_cursor(0, { row, start + #original })
  end
end

return M
