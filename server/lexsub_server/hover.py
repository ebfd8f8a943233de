"""A word's sense in its sentence, its best alternatives and its antonyms."""

import re

from lsprotocol import types

from lexsub_core.results import Answer
from lexsub_server.place import place_of
from lexsub_server.session import NoAnswer, Session

_POS = {"NOUN": "noun", "VERB": "verb", "ADJ": "adjective", "ADV": "adverb"}
_MOST = 5
# What can open inline markup, an entity, maths or an automatic link. No text starts a line, so
# block markup cannot arise.
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~$@]|:(?=\S)|(?<=www)\.", re.IGNORECASE)


async def hover(session: Session, params: types.HoverParams) -> types.Hover | None:
    settings = session.configuration.current(params.text_document.uri)
    if not settings.hover:
        return None
    place = place_of(session.documents.get(params.text_document.uri), params.position)
    answer = await session.answer(place, settings)
    if isinstance(answer, NoAnswer) or answer.start is None or answer.end is None:
        return None
    if not (answer.gloss or answer.suggestions or answer.antonyms):
        return None
    formats = session.editor.capability("text_document.hover.content_format") or ()
    content = describe(answer, markdown=types.MarkupKind.Markdown in formats)
    return types.Hover(content, place.file.lines.range(answer.start, answer.end))


def describe(answer: Answer, *, markdown: bool) -> types.MarkupContent:
    def shown(text: str) -> str:
        text = " ".join(text.split())
        return _MARKUP.sub(r"\\\g<0>", text) if markdown else text

    lemma = shown(answer.lemma or "")
    heading = f"**{lemma}**" if markdown else lemma
    if answer.pos:
        heading += f" ({_POS[answer.pos]})"
    paragraphs = [f"{heading}: {shown(answer.gloss)}" if answer.gloss else heading]
    alternatives = [suggestion.text for suggestion in answer.suggestions]
    for label, words in (("Alternatives", alternatives), ("Antonyms", answer.antonyms)):
        if words:
            paragraphs.append(f"{label}: {shown(', '.join(words[:_MOST]))}")
    kind = types.MarkupKind.Markdown if markdown else types.MarkupKind.PlainText
    return types.MarkupContent(kind, "\n\n".join(paragraphs))
