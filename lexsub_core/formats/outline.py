"""Finds the islands near an offset without reading the file from its top each time.

The search goes in legs of a few thousand characters, and remembers where each began and ended.
An edit forgets only the legs that could see it. The search then picks up before the edit, and
skips ahead again as soon as it arrives at a remembered leg in that leg's state.
"""

from collections.abc import Iterator
from typing import NamedTuple

from lexsub_core.formats.base import LONGEST_OPENER, SIGHT, Format
from lexsub_core.formats.sheet import Island

LEG = 8192


class Leg(NamedTuple):
    """A search from `start` in `state` reaches `end`, outside any island, in `end_state`."""

    start: int
    state: str
    end: int
    end_state: str


class Outline:
    """What is known of one source's islands. Threads may share it: a race only repeats work."""

    def __init__(self, source: str, legs: tuple[Leg, ...] = ()) -> None:
        self.source = source
        self._legs = legs

    def edited(self, source: str, start: int, end: int) -> "Outline":
        """Return the outline of `source`, which differs from this one's in `[start, end)`."""
        shift = len(source) - len(self.source)
        legs = self._legs
        before = [leg for leg in legs if leg.end + SIGHT < start]
        after = [
            Leg(leg.start + shift, leg.state, leg.end + shift, leg.end_state)
            for leg in legs
            if leg.start - SIGHT > end
        ]
        return Outline(source, (*before, *after))

    def islands(self, syntax: Format, start: int, end: int) -> list[Island]:
        """Return the islands that overlap `[start, end)`."""
        if syntax.opener is None:
            return []
        position, state = self._advance(syntax, start)
        return [each for each in self._search(syntax, position, state, end) if each.end > start]

    def _advance(self, syntax: Format, goal: int) -> tuple[int, str]:
        """Return the last place before `goal` where a leg ends, and the state there."""
        passed: list[Leg] = []
        ahead = list(reversed(self._legs))
        position, state = 0, ""
        while True:
            if ahead and ahead[-1].start <= position:
                leg = ahead.pop()
                if leg.start != position or leg.state != state:
                    continue
            else:
                stop = min(position + LEG, ahead[-1].start) if ahead else position + LEG
                if stop > goal:
                    break
                leg = Leg(position, state, stop, state)
                if found := list(self._search(syntax, position, state, stop)):
                    leg = Leg(position, state, max(stop, found[-1].end), found[-1].state)
            passed.append(leg)
            if leg.end > goal:
                break
            position, state = leg.end, leg.end_state
        self._legs = (*passed, *reversed(ahead))
        return position, state

    def _search(self, syntax: Format, position: int, state: str, stop: int) -> Iterator[Island]:
        """Yield the islands that open in `[position, stop)`."""
        assert syntax.opener is not None
        while opener := syntax.opener.search(self.source, position, stop + LONGEST_OPENER):
            if opener.start() >= stop:
                return
            island = syntax.island(opener, state)
            if island is None:  # still yielded, so that no leg ends in the middle of an opener
                island = Island(opener.end(), opener.end(), None, state)
            yield island
            position, state = island.end, island.state
