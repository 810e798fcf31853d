"""The fixed phrases of printed sheets and of Moodle questions."""

from shatterproof.core.texts import Texts

_WORDING = Texts.beside(__file__)


def say(phrase: str, language: str, **facts: object) -> str:
    return _WORDING.render(phrase, language, facts)
