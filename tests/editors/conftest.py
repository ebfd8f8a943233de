import os
import shutil
import sysconfig
import time
from contextlib import suppress
from pathlib import Path

import pynvim
import pytest

PLUGIN = Path(__file__).parents[2] / "clients" / "nvim"


class Neovim:
    """Headless Neovim with the plugin on its runtime path, driven by keys."""

    def __init__(self, folder, init):
        self.folder = folder
        (folder / "init.lua").write_text(f"vim.opt.rtp:append([[{PLUGIN}]])\n{init}")
        argv = ["nvim", "--clean", "-n", "--embed", "--headless", "-u", str(folder / "init.lua")]
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
            patch.setenv("XDG_STATE_HOME", str(folder))
            self.nvim = pynvim.attach("child", argv=argv)
        self.lua = self.nvim.exec_lua
        self.keys = self.nvim.input
        self._files = 0

    def open(self, marked, suffix=".md"):
        """Edit a new file with the cursor at `$0`, and wait for the server."""
        self._files += 1
        path = self.folder / f"notes {self._files}{suffix}"
        path.write_bytes(marked.replace("$0", "").encode())
        self.keys("<Esc><Esc>")
        self.until(lambda: self.mode() == "n")
        self.nvim.api.cmd({"cmd": "edit", "args": [str(path)], "bang": True}, {})
        *above, before = marked[: marked.index("$0")].split("\n")
        self.nvim.current.window.cursor = (len(above) + 1, len(before.encode()))
        self.until(lambda: self.lua("return #vim.lsp.get_clients({ bufnr = 0 }) > 0"))

    def text(self):
        return "\n".join(self.nvim.current.buffer[:])

    def mode(self):
        return self.nvim.api.get_mode()["mode"]

    def suggestions(self, **more):
        """What the server has for the cursor, so that no test fixes a ranking."""
        code = """
            local client = vim.lsp.get_clients({ bufnr = 0 })[1]
            local params = vim.lsp.util.make_position_params(0, client.offset_encoding)
            params = vim.tbl_extend('force', params, ...)
            return client:request_sync('lexsub/suggest', params, 120000)
        """
        return self.lua(code, more)["result"]["suggestions"]

    def choose(self, number):
        """Answer the prompt of the built-in `vim.ui.select`."""
        self.until(lambda: self.mode() == "c" and self.nvim.funcs.getcmdtype() != ":")
        self.keys(f"{number}<CR>")

    def until(self, condition, seconds=30):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, self.nvim.api.get_mode()
            time.sleep(0.02)

    def expect(self, text):
        deadline = time.monotonic() + 10
        self.until(lambda: self.text() == text or time.monotonic() > deadline)
        assert self.text() == text

    def close(self):
        self.keys("<Esc><Esc>")
        with suppress(EOFError):
            self.nvim.quit()
        self.nvim.close()


@pytest.fixture(scope="module")
def start_neovim(request, tmp_path_factory):
    if not shutil.which("nvim"):
        pytest.skip("Neovim (`nvim`) is not on the PATH")
    request.getfixturevalue("models")
    started = []

    def start(init):
        started.append(Neovim(tmp_path_factory.mktemp("nvim"), init))
        return started[-1]

    yield start
    for editor in started:
        editor.close()
