"""Errors whose message is written for the user. No message quotes the user's prose."""


class LexsubError(Exception):
    """Base of every error that lexsub raises on purpose."""


class InputError(LexsubError, ValueError):
    """The text, position, language or setting cannot be used."""


class SetupError(LexsubError):
    """The models could not be fetched or prepared."""


class ModelsMissingError(LexsubError):
    """The models are absent or damaged; `lexsub setup` repairs them."""
