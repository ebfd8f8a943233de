"""Errors as the editor sees them. Editors log these, so none may quote the user's prose."""

import sys
import traceback
from pathlib import Path

from lsprotocol import types
from pygls.exceptions import JsonRpcException, JsonRpcInternalError

from lexsub_core.errors import LexsubError


def log_fault(error: BaseException) -> None:
    """Log where `error` arose. Its message, which can hold prose, is left out."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    print(f"{frames}{type(error).__name__}", file=sys.stderr, flush=True)


def response_error(error: BaseException) -> JsonRpcException:
    if isinstance(error, JsonRpcException):
        return error
    if isinstance(error, LexsubError):
        return JsonRpcException(str(error), code=types.LSPErrorCodes.RequestFailed.value)
    log_fault(error)
    place = "".join(
        f" in {Path(frame.filename).name}, line {frame.lineno}"
        for frame in traceback.extract_tb(error.__traceback__)[-1:]
    )
    return JsonRpcInternalError(f"lexsub met an internal error: {type(error).__name__}{place}.")
