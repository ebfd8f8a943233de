-- Read by vim.lsp.enable('lexsub'). Change any of it with vim.lsp.config('lexsub', { ... }).

---@type vim.lsp.Config
return {
  cmd = { 'lexsub', 'serve' },
  filetypes = {
    'asciidoc',
    'gitcommit',
    'html',
    'mail',
    'markdown',
    'markdown.mdx',
    'mdx',
    'org',
    'plaintex',
    'quarto',
    'rmd',
    'rst',
    'tex',
    'text',
    'typst',
  },
  -- No root, so all projects share one server and one copy of the models; it finds each file's
  -- lexsub.toml itself. Buffers without a name share one URI, and would get each other's edits.
  root_dir = function(buffer, on_dir)
    if vim.api.nvim_buf_get_name(buffer) ~= '' then
      on_dir(nil)
    end
  end,
  capabilities = {
    experimental = { lexsubStatus = true },
    workspace = { workspaceEdit = { documentChanges = true } },
  },
  handlers = {
    ['lexsub/status'] = function(_, status)
      require('lexsub.status').show(status)
    end,
  },
  commands = {
    ['lexsub.finishCompletion'] = function(command, context)
      require('lexsub.completion').finish(command, context)
    end,
  },
}
