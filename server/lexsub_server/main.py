"""`lexsub serve`: the process round the server."""

import logging
import os
import sys
import warnings
from typing import NoReturn

from lexsub_server.faults import log_fault
from lexsub_server.server import Server


def serve() -> NoReturn:
    """Speak LSP on standard input and output until the editor says to exit, or goes away."""
    # Libraries quote their input in log records, warnings and exceptions.
    logging.disable()
    warnings.simplefilter("ignore")
    sys.excepthook = lambda _kind, error, _traceback: log_fault(error)

    # A library that prints must not corrupt the protocol.
    protocol_out = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    if sys.platform == "win32":
        import numpy  # noqa: F401  (importing it hangs once a thread is reading standard input)

    server = Server()
    server.start_io(sys.stdin.buffer, protocol_out)
    server.stop(1)
