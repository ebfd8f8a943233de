"""The trained files that ship in the wheel. `python -m training` rebuilds them."""

from pathlib import Path

ARTIFACTS = Path(__file__).parent
