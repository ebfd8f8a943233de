"""`lexsub/suggest`: the full answer, for an editor's own picker."""

from dataclasses import replace
from typing import Any

from pygls.exceptions import JsonRpcInvalidParams

from lexsub_core.errors import InputError
from lexsub_core.results import Answer
from lexsub_server.place import place_of
from lexsub_server.protocol import SuggestParams
from lexsub_server.session import NoAnswer, Session


async def suggest(session: Session, params: SuggestParams) -> dict[str, Any]:
    where = params.range or params.position
    if where is None:
        raise JsonRpcInvalidParams("Give a position or a range.")
    file = session.documents.get(params.text_document.uri)
    place = place_of(file, where)
    settings = await session.configuration.settled(file.uri)
    asked: dict[str, Any] = {"top": params.top, "min_score": params.min_score}
    try:
        overridden = replace(settings, **{k: v for k, v in asked.items() if v is not None})
    except InputError as error:
        raise JsonRpcInvalidParams(f"{error}.") from None
    answer = await session.answer(place, overridden)

    result: dict[str, Any] = {
        "version": file.version,
        "minScore": settings.min_score,
        "range": None,
    }
    if answer is NoAnswer.NOT_SET_UP:
        # Only a person sends this request, so it is the way back after "Not now" or a failure.
        session.installer.offer(again=True)
    if isinstance(answer, NoAnswer):
        return Answer().to_json() | result | {"reason": answer}
    result = answer.to_json() | result
    if answer.start is not None and answer.end is not None:
        result["range"] = file.lines.range(answer.start, answer.end)
    for fields, suggestion in zip(result["suggestions"], answer.suggestions, strict=True):
        fields["textEdits"] = file.text_edits(suggestion.edits)
    return result
