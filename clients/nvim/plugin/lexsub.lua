if vim.g.loaded_lexsub then
  return
end
vim.g.loaded_lexsub = true

vim.api.nvim_create_user_command('Lexsub', function(command)
  local first, last = vim.fn.getpos("'<"), vim.fn.getpos("'>")
  local selected = command.range > 0 and first[2] == command.line1 and last[2] == command.line2
  require('lexsub').suggest(selected and { first, last } or nil)
end, { range = true, desc = 'Suggest a synonym' })

vim.keymap.set('n', '<Plug>(lexsub)', '<Cmd>Lexsub<CR>', { desc = 'Suggest a synonym' })
vim.keymap.set('x', '<Plug>(lexsub)', ':Lexsub<CR>', { desc = 'Suggest a synonym', silent = true })

vim.api.nvim_create_autocmd('CompleteDone', {
  group = vim.api.nvim_create_augroup('lexsub', {}),
  desc = 'Take back a lexsub completion that was inserted but not accepted',
  callback = function()
    if vim.v.event.reason == 'discard' then
      require('lexsub.completion').take_back(vim.v.completed_item)
    end
  end,
})
