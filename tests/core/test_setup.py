import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from lexsub_core import ModelsMissingError, SetupError, Suggester, setup
from lexsub_core.setup.download import Download, fetch
from lexsub_core.setup.pieces import Piece

BODY = bytes(range(256)) * 12_000
FILE = Download("weights", len(BODY), hashlib.sha256(BODY).hexdigest())


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        start = int(self.headers["Range"][6:-1]) if hub.ranges else 0
        hub.starts.append(start)
        self.send_response(206 if hub.ranges else 200)
        self.send_header("Content-Length", str(len(hub.body) - start))
        self.end_headers()
        self.wfile.write(hub.body[start : hub.cut])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """A local server with one file, which is the only piece of an empty LEXSUB_HOME."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.body, server.cut, server.ranges, server.starts = BODY, None, True, []
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()

    def build(out, downloads, progress):
        base = f"http://127.0.0.1:{server.server_port}"
        fetch(FILE, base, downloads, lambda done: progress("Downloading", done)).rename(out)

    monkeypatch.setenv("LEXSUB_HOME", str(tmp_path))
    monkeypatch.setattr(setup, "PIECES", (Piece("piece", build, 1),))
    server.installed = tmp_path / "models" / "piece"
    yield server
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize("ranges", [True, False])
def test_an_interrupted_download_goes_on(hub, ranges):
    hub.cut, hub.ranges = 2_500_000, ranges
    with pytest.raises(SetupError, match="Could not download"):
        setup.run()
    assert not setup.is_ready()
    assert not hub.installed.exists()
    hub.cut = None
    setup.run()
    assert hub.installed.read_bytes() == BODY
    assert (hub.starts[1] >= 2_000_000) == ranges


def test_a_wrong_checksum_installs_nothing(hub):
    hub.body = BODY[::-1]
    with pytest.raises(SetupError, match="checksum"):
        setup.run()
    assert not setup.is_ready()
    hub.body = BODY
    setup.run()
    assert setup.is_ready()


def test_set_ups_at_the_same_time_download_once(hub):
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: setup.run(), range(3)))
    assert hub.starts == [0]


@pytest.mark.parametrize("damaged", [BODY[:100], BODY[::-1]], ids=["truncated", "altered"])
def test_damage_is_found_and_repaired(hub, damaged):
    setup.run()
    hub.installed.write_bytes(damaged)
    assert setup.fault(setup.PIECES[0], thorough=True) == "piece is damaged"
    setup.run()
    assert hub.installed.read_bytes() == BODY


def test_the_api_never_downloads_by_itself(hub):
    with pytest.raises(ModelsMissingError, match="lexsub setup"):
        Suggester()
    assert hub.starts == []


def test_an_unwritable_home_is_named(hub, tmp_path):
    (tmp_path / "models").touch()
    with pytest.raises(SetupError, match="LEXSUB_HOME"):
        setup.run()
