"""The one error that users see. A student's faulty answer is a result, never an exception."""

import warnings
from collections.abc import Iterable
from difflib import get_close_matches


class ShatterproofError(Exception):
    """A fault in an instructor's or TA's input. The message names the place and the remedy."""


class AuthorWarning(UserWarning):
    """Something in an instructor's file that works, but is probably not what was meant."""


def warn_author(message: str) -> None:
    warnings.warn(message, AuthorWarning, stacklevel=2)


def suggestion(word: str, known: Iterable[str]) -> str:
    """Return a sentence that offers the nearest known word, or else lists the known ones."""
    choices = list(known)
    nearest = get_close_matches(word.casefold(), choices, n=1)
    if nearest:
        return f"Did you mean '{nearest[0]}'?"
    if not choices:
        return "There are none."
    return f"Choose from: {', '.join(choices[:30])}{', ...' if len(choices) > 30 else ''}."
