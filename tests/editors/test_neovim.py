import random

import pytest

from lexsub_core.formats import PROSE_LANGUAGES

INIT = """
vim.lsp.config('lexsub', { settings = { lexsub = { min_score = 0, top = 9 } } })
vim.lsp.enable('lexsub')
vim.keymap.set({ 'n', 'x' }, 'gs', '<Plug>(lexsub)')
_G.said = {}
vim.notify = function(message) table.insert(said, message) end
"""
BEFORE, AFTER = "😀 “Look,” she said. They live in ", " house near the river."
LINE = BEFORE + "a large" + AFTER


@pytest.fixture(scope="module")
def nvim(start_neovim):
    return start_neovim(INIT)


@pytest.fixture(scope="module")
def without_plugin(start_neovim):
    """Only what Neovim does by itself, as with a configuration written by hand."""
    return start_neovim(
        "vim.g.loaded_lexsub = true\n"
        "vim.lsp.config('plain', { cmd = { 'lexsub', 'serve' }, filetypes = { 'markdown' } })\n"
        "vim.lsp.enable('plain')"
    )


def applied(text, suggestion):
    for edit in reversed(suggestion["edits"]):
        text = text[: edit["start"]] + edit["text"] + text[edit["end"] :]
    return text


def changing_the_article(editor, most):
    """The number of a suggestion for "an enormous" that needs "a", and the line it gives."""
    line = editor.text()
    for number, suggestion in enumerate(editor.suggestions()[:most], 1):
        if (result := applied(line, suggestion)) == f"{BEFORE}a {suggestion['text']}{AFTER}":
            return number, result
    raise AssertionError("no suggestion changes the article")


def open_menu(editor):
    editor.keys("i<C-x><C-o>")
    editor.until(editor.nvim.funcs.pumvisible)


def last_said(editor):
    editor.until(lambda: editor.lua("return #said > 0"))
    return editor.lua("return table.remove(said)")


@pytest.mark.parametrize("keys", ["gra", "gs", ":Lexsub<CR>", "viwgs", "viw:Lexsub<CR>", "viwgra"])
def test_replace_and_undo(nvim, keys):
    nvim.open(f"{BEFORE}an enor$0mous{AFTER}\n")
    original = nvim.text()
    number, expected = changing_the_article(nvim, 5)
    nvim.keys(keys)
    nvim.choose(number)
    nvim.expect(expected)
    nvim.keys("<Esc>u")
    nvim.expect(original)


@pytest.mark.parametrize("setup", ["nvim", "without_plugin"])
@pytest.mark.parametrize("word", ["enormous$0", "enor$0mous", "$0enormous"])
def test_completion(request, setup, word):
    editor = request.getfixturevalue(setup)
    editor.open(f"{BEFORE}an {word}{AFTER}\n")
    original = editor.text()
    number, expected = changing_the_article(editor, 10)
    open_menu(editor)
    editor.keys("<C-n>" * (number - 1) + "<C-y>")
    editor.expect(expected)
    editor.keys("<Esc>u")
    editor.expect(original)


@pytest.mark.parametrize(
    "text",
    [
        "“Yes,” she ga$0ve up smoking last year.",
        "“Yes,” she gave u$0p smoking last year.",
        "“Yes,” she gave$0\nup smoking last year.",
        "“Yes,” he aban$0doned it last year.",
        "“Yes,” it was an\n**enor$0mous** dog.",
        "“Yes,” we need a more intel$0ligent plan.",
        "“Yes,” the ki$0d’s toy broke.",
    ],
)
def test_completion_makes_every_edit_of_a_suggestion(nvim, text):
    for number in range(3):
        nvim.open(text + "\n")
        expected = applied(nvim.text(), nvim.suggestions()[number])
        open_menu(nvim)
        nvim.keys("<C-n>" * number + "<C-y>")
        nvim.expect(expected)


def test_typing_straight_on_after_a_completion(nvim):
    nvim.open(f"{BEFORE}an enor$0mous{AFTER}\n")
    number, expected = changing_the_article(nvim, 10)
    open_menu(nvim)
    nvim.keys("<C-n>" * (number - 1) + "<C-y> old<Esc>")
    nvim.expect(expected.replace(" house", " old house"))


@pytest.mark.parametrize("word", ["large$0", "lar$0ge", "$0large"])
@pytest.mark.parametrize("leave", ["<Esc>", "<C-e><Esc>", "<C-n><Esc>", "<C-n>x<BS><Esc>"])
def test_a_completion_that_is_not_accepted_changes_nothing(nvim, word, leave):
    nvim.open(f"{BEFORE}a {word}{AFTER}\n")
    open_menu(nvim)
    nvim.keys(leave)
    nvim.until(lambda: nvim.mode() == "n")
    assert nvim.text() == LINE


@pytest.mark.parametrize("keys", ["veegs", "eevbb:Lexsub<CR>"])
def test_a_selected_phrase(nvim, keys):
    nvim.open("“This” point is $0very\nimportant. Remember it.\n")
    nvim.keys(keys)
    nvim.choose(1)
    nvim.until(lambda: "important" not in nvim.text())
    assert nvim.text().startswith("“This” point is ")
    assert nvim.text().endswith(". Remember it.")
    assert "very" not in nvim.text()


def test_more_shows_those_under_the_cut_off(nvim):
    nvim.open(f"{BEFORE}a lar$0ge{AFTER}\n")
    first, everything = nvim.suggestions(), nvim.suggestions(top=30, minScore=0)
    assert len(everything) > len(first) == 9
    nvim.lua("""
        _G.select_before, _G.opened = vim.ui.select, 0
        vim.ui.select = function(...) opened = opened + 1; return select_before(...) end
    """)
    nvim.keys("gs")
    nvim.choose(len(first) + 1)
    nvim.until(lambda: nvim.lua("return opened") == 2)
    nvim.choose(len(first) + 1)
    nvim.expect(applied(LINE, everything[len(first)]))
    nvim.lua("vim.ui.select = select_before")


def test_leaving_the_picker_changes_nothing(nvim):
    nvim.open(f"{BEFORE}a lar$0ge{AFTER}\n")
    nvim.keys("gs")
    nvim.choose("")
    nvim.until(lambda: nvim.mode() == "n")
    assert nvim.nvim.funcs.undotree()["entries"] == []


def test_a_choice_made_after_the_text_changed_is_not_applied(nvim):
    nvim.open(f"{BEFORE}a lar$0ge{AFTER}\n")
    nvim.lua("""
        local select = vim.ui.select
        vim.ui.select = function(rows, _, on_choice)
            vim.ui.select = select
            vim.api.nvim_buf_set_text(0, 0, 0, 0, 0, { 'Now ' })
            on_choice(rows[1])
        end
    """)
    nvim.keys("gs")
    assert "the text changed" in last_said(nvim)
    assert nvim.text() == "Now " + LINE


@pytest.mark.parametrize(
    ("text", "message"),
    [("They live in t$0he house.", "put the cursor on"), ("Run `lar$0ge` now.", "not prose")],
)
def test_an_empty_answer_is_explained(nvim, text, message):
    nvim.open(text)
    nvim.keys("gs")
    assert message in last_said(nvim)


@pytest.mark.parametrize("ending", ["\n", "\r\n", ""])
def test_the_server_keeps_up_with_real_editing(nvim, ending):
    newline = ending or "\n"
    edits = ["Goé😀 x", "GA<CR>y", "Gdd", "ggOz", "ggJ", "Gyyp", "kx", "u", "ggdG", "Gk2dd"]
    chance = random.Random(0)
    for first in edits:
        nvim.open(newline.join(["$0“One” 😀", "two café", "three"]) + ending)
        for keys in [first, *chance.choices(edits, k=3), "Go<CR>They live in a large"]:
            nvim.lua("vim.cmd('silent! normal! ' .. vim.keycode(...))", keys)
        text = nvim.text().replace("\n", newline)
        edit = nvim.suggestions()[0]["edits"][-1]
        assert (edit["start"], edit["end"]) == (len(text) - len("large"), len(text))


def test_one_server_serves_every_filetype_and_it_reads_them_all(nvim):
    for suffix in (".txt", ".tex", ".rst"):
        nvim.open(f"{BEFORE}a lar$0ge{AFTER}\n", suffix)
        assert nvim.suggestions()
    assert nvim.lua("return #vim.lsp.get_clients()") == 1
    assert set(nvim.lua("return vim.lsp.config.lexsub.filetypes")) <= set(PROSE_LANGUAGES)


def test_checkhealth_and_help(nvim):
    nvim.open("Some $0text.\n")
    nvim.nvim.command("silent checkhealth lexsub")
    nvim.until(lambda: "The server is running" in nvim.text())
    assert "finds nothing wrong" in nvim.text()
    assert "ERROR" not in nvim.text()
    nvim.nvim.command("bwipeout | help :Lexsub")
    assert nvim.nvim.current.buffer.name.endswith("lexsub.txt")
    nvim.nvim.command("helpclose")


def test_a_missing_program_is_named(start_neovim):
    editor = start_neovim("vim.lsp.config('lexsub', { cmd = { 'not-installed', 'serve' } })" + INIT)
    editor.nvim.command("silent edit notes.md")
    editor.keys("gs")
    assert 'cannot find the program "not-installed"' in last_said(editor)
    editor.nvim.command("silent checkhealth lexsub")
    editor.until(lambda: "Cannot find the program" in editor.text())
