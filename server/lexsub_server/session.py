"""The state of one connection, and the one way from a place in a document to its answer."""

from enum import StrEnum
from typing import TYPE_CHECKING

from pygls.lsp.server import LanguageServer

from lexsub_core.formats import CODE_LANGUAGES, format_of
from lexsub_core.results import Answer, Reason
from lexsub_core.settings import Settings
from lexsub_server.configuration import Configuration
from lexsub_server.documents import Documents
from lexsub_server.editor import Editor
from lexsub_server.engine import Engine
from lexsub_server.installer import Installer
from lexsub_server.place import Place

if TYPE_CHECKING:
    from lexsub_core import Suggester


class NoAnswer(StrEnum):
    """Why the server did not look, or cannot use what it found."""

    SETTING_UP = "still setting up"
    NOT_SET_UP = "not set up"
    CHANGED = "document changed"


class Session:
    def __init__(self, server: LanguageServer) -> None:
        self.editor = Editor(server)
        self.documents = Documents()
        self.configuration = Configuration(self.editor)
        self.engine = Engine(self.editor)
        self.installer = Installer(self.editor)

    async def preload(self, uri: str | None = None) -> None:
        settings = await self.configuration.settled(uri)
        if settings.preload and self._unready() is None:
            await self.engine.load(settings)

    async def answer(
        self, place: Place, settings: Settings, *, if_word: str | None = None
    ) -> Answer | NoAnswer:
        """Return the answer for `place`. It is for the document as it is on return.

        With `if_word`, the models run only when that is a whole dictionary word.
        """

        def job(suggester: "Suggester") -> Answer:
            if if_word is not None and not suggester.is_word(if_word):
                return Answer(reason=Reason.NOT_CONTENT_WORD)
            return suggester.suggest(place.document, place.start, end=place.end, settings=settings)

        if not _reads(place, settings):
            return Answer(reason=Reason.NOT_PROSE)
        if unready := self._unready():
            return unready
        answer = await self.engine.run(settings, job)
        return answer if self.documents.holds(place.file.uri, place.document) else NoAnswer.CHANGED

    def _unready(self) -> NoAnswer | None:
        if self.installer.running:
            return NoAnswer.SETTING_UP
        if self.engine.available():
            return None
        self.installer.offer()
        return NoAnswer.NOT_SET_UP


def _reads(place: Place, settings: Settings) -> bool:
    language = place.document.language
    if language in CODE_LANGUAGES and not settings.comments:
        return False
    # By format, since a project's file serves editors that say `tex` and those that say `latex`.
    return not settings.languages or format_of(language) in map(format_of, settings.languages)
