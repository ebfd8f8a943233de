"""The trained files that ship in the wheel. `python -m training` rebuilds them."""

import zlib
from pathlib import Path

ARTIFACTS = Path(__file__).parent


def fingerprint(folder: Path) -> str:
    """A value that changes with the artifacts in `folder` and with the code that reads them."""
    files = [*sorted(folder.glob("*.*")), *sorted(ARTIFACTS.parent.rglob("*.py"))]
    return " ".join(f"{zlib.crc32(path.read_bytes()):x}" for path in files)
