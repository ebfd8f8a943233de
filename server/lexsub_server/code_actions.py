"""The best suggestions as code actions."""

from lsprotocol import types

from lexsub_server.installer import BY_HAND
from lexsub_server.place import place_of
from lexsub_server.session import NoAnswer, Session

KIND = "refactor.rewrite.synonym"
OPTIONS = types.CodeActionOptions(code_action_kinds=[KIND])
_MOST = 5


async def code_actions(session: Session, params: types.CodeActionParams) -> list[types.CodeAction]:
    trigger, only = params.context.trigger_kind, params.context.only
    if trigger == types.CodeActionTriggerKind.Automatic:
        return []
    if only and not any(not kind or f"{KIND}.".startswith(kind + ".") for kind in only):
        return []
    place = place_of(session.documents.get(params.text_document.uri), params.range)
    answer = await session.answer(place, await session.configuration.settled(place.file.uri))
    if isinstance(answer, NoAnswer):
        # A client that names no trigger may be polling, and must not be told at every move.
        _explain(session, answer, once=trigger is None)
        return []
    versioned = session.editor.checks_versions
    return [
        types.CodeAction(
            title=f"Replace with “{suggestion.text}”",
            kind=KIND,
            edit=place.file.workspace_edit(suggestion.edits, versioned=versioned),
        )
        for suggestion in answer.suggestions[:_MOST]
    ]


def _explain(session: Session, why: NoAnswer, *, once: bool) -> None:
    if why is NoAnswer.SETTING_UP:
        session.editor.say("lexsub is still setting up. It will say when it is done.", once=once)
    elif why is NoAnswer.NOT_SET_UP and not session.installer.asking:
        session.editor.say(BY_HAND, once=once)
