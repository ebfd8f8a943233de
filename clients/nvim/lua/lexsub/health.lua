local M = {}

local function run(command)
  local result = vim.system(command, { text = true }):wait(60000)
  return result.code == 0, vim.trim((result.stdout or '') .. (result.stderr or ''))
end

local function check_program(cmd)
  local serve = type(cmd) == 'table' and vim.fn.index(cmd, 'serve') or -1
  if serve < 1 then
    return vim.health.info('The server has a custom `cmd`, which is not checked.')
  elseif vim.fn.executable(cmd[1]) == 0 then
    return vim.health.error(('Cannot find the program `%s`.'):format(cmd[1]), {
      'Install lexsub and put it on the PATH, or name it:',
      "vim.lsp.config('lexsub', { cmd = { '/path/to/lexsub', 'serve' } })",
    })
  end
  local function lexsub(argument)
    return run(vim.list_extend(vim.list_slice(cmd, 1, serve), { argument }))
  end
  local runs, version = lexsub('--version')
  if not runs then
    return vim.health.error(('`%s` does not run:\n%s'):format(cmd[1], version))
  end
  vim.health.ok(('%s at %s'):format(version, vim.fn.exepath(cmd[1])))
  local healthy, report = lexsub('doctor')
  if healthy then
    vim.health.ok('`lexsub doctor` finds nothing wrong.')
  else
    vim.health.error('`lexsub doctor` says:\n' .. report)
  end
end

function M.check()
  vim.health.start('lexsub')
  if vim.fn.has('nvim-0.11') == 0 then
    return vim.health.error('lexsub needs Neovim 0.11 or later.')
  end
  check_program(vim.lsp.config.lexsub.cmd)
  if #vim.lsp.get_clients({ name = 'lexsub' }) > 0 then
    vim.health.ok('The server is running.')
  elseif vim.lsp.is_enabled and not vim.lsp.is_enabled('lexsub') then
    vim.health.warn('lexsub is not enabled.', "Add vim.lsp.enable('lexsub') to your configuration.")
  else
    vim.health.info('The server is not running. It starts when a prose file is opened.')
  end
end

return M
