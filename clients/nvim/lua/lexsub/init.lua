-- The picker behind :Lexsub.
local M = {}

local MORE = { text = 'More…' }
local MORE_PARAMS = { top = 30, minScore = 0 }

local explanations = {
  ['not prose'] = 'this is not prose.',
  ['not a content word'] = 'put the cursor on a noun, verb, adjective or adverb.',
  ['nothing fits'] = 'nothing fits here.',
  ['still setting up'] = 'still setting up.',
  ['not set up'] = 'the models are not downloaded yet.',
  ['document changed'] = 'the text changed; ask again.',
}

local function say(message, level)
  vim.notify('lexsub: ' .. message, level or vim.log.levels.INFO)
end

--- Returns the buffer's client, or nil and why there is none.
local function client_of(buffer)
  local function attached()
    return vim.lsp.get_clients({ bufnr = buffer, name = 'lexsub' })[1]
  end
  if attached() then
    return attached()
  end
  local config, filetype = vim.lsp.config.lexsub, vim.bo[buffer].filetype
  if vim.api.nvim_buf_get_name(buffer) == '' then
    return nil, 'save this buffer first.'
  elseif not vim.list_contains(config.filetypes or { filetype }, filetype) then
    return nil, ('not on for the filetype "%s".'):format(filetype)
  elseif type(config.cmd) == 'table' and vim.fn.executable(config.cmd[1]) == 0 then
    return nil, ('cannot find the program "%s".'):format(config.cmd[1])
  end
  vim.wait(5000, attached) -- it may be starting
  return attached(), 'the server is not running; see :checkhealth lexsub.'
end

local function range_of(selection, encoding)
  local function position(row, byte)
    local character = vim.str_utfindex(vim.fn.getline(row), encoding, math.max(byte, 0), false)
    return { line = row - 1, character = character }
  end
  local lines = vim.fn.getregionpos(selection[1], selection[2])
  local first, last = lines[1][1], lines[#lines][2]
  return { start = position(first[2], first[3] - 1), ['end'] = position(last[2], last[3]) }
end

--- Returns a function that writes a suggestion as one row: the word, then its gloss in a column.
local function formatter(suggestions)
  local width = 0
  for _, suggestion in ipairs(suggestions) do
    width = math.max(width, vim.fn.strdisplaywidth(suggestion.text))
  end
  local room = math.max(vim.o.columns - width - 8, 20)
  -- The built-in picker numbers its rows, and from 10 on the number takes a column more.
  local numbered = debug.getinfo(vim.ui.select, 'S').source:find('vim[/\\]ui')
  local indents = {}
  for number, suggestion in ipairs(suggestions) do
    indents[suggestion.text] = numbered and #suggestions >= 9 and number < 10 and ' ' or ''
  end
  return function(suggestion)
    local word, gloss = (indents[suggestion.text] or '') .. suggestion.text, suggestion.gloss
    if type(gloss) ~= 'string' then
      return word
    end
    if vim.fn.strchars(gloss) > room then
      gloss = vim.fn.strcharpart(gloss, 0, room - 1) .. '…'
    end
    return word .. (' '):rep(width + 2 - vim.fn.strdisplaywidth(suggestion.text)) .. gloss
  end
end

local function ask(client, buffer, params, tick)
  local function unchanged()
    return vim.api.nvim_buf_is_loaded(buffer) and vim.b[buffer].changedtick == tick
  end
  client:request('lexsub/suggest', params, function(err, answer)
    if err then
      return say(err.message, vim.log.levels.ERROR)
    elseif #answer.suggestions == 0 then
      return say(explanations[answer.reason] or answer.reason)
    elseif vim.api.nvim_get_current_buf() ~= buffer or vim.fn.mode():match('^[iRc]') then
      return -- the writer has moved on, and a picker would take their keys
    end
    local rows = vim.list_extend(vim.list_slice(answer.suggestions), not params.top and { MORE } or {})
    vim.ui.select(rows, {
      prompt = ('Replace “%s” with:'):format(answer.word),
      kind = 'lexsub',
      format_item = formatter(answer.suggestions),
    }, function(row)
      if not row then
        return
      elseif not unchanged() then
        say(explanations['document changed'], vim.log.levels.WARN)
      elseif not row.textEdits then
        ask(client, buffer, vim.tbl_extend('force', params, MORE_PARAMS), tick)
      else
        vim.lsp.util.apply_text_edits(row.textEdits, buffer, client.offset_encoding)
      end
    end)
  end, buffer)
end

--- Offers replacements for the word under the cursor, or for a selection.
---@param selection? [integer[], integer[]] its two ends, as getpos() gives them
function M.suggest(selection)
  local buffer = vim.api.nvim_get_current_buf()
  local client, why_not = client_of(buffer)
  if not client then
    return say(why_not, vim.log.levels.WARN)
  end
  local params = vim.lsp.util.make_position_params(0, client.offset_encoding)
  if selection then
    params = { textDocument = params.textDocument, range = range_of(selection, client.offset_encoding) }
  end
  ask(client, buffer, params, vim.b[buffer].changedtick)
end

return M
