"""Text as it is pasted from slides, word processors and consoles, in plain characters."""

import re
import unicodedata

_SIGNS = {
    **dict.fromkeys("−–—‐‑‒", "-"),
    **dict.fromkeys("×·⋅∙∗", "*"),
    **dict.fromkeys("÷⁄∕", "/"),
    "√": "sqrt",
    "π": "pi",
    "∞": "inf",
    "’": "'",
    "$": "",
    "\r": "\n",
    "\t": " ",
}
_PLAIN_SIGNS = str.maketrans(_SIGNS)
_RAISED = re.compile("[⁺⁻]?[⁽⁰¹²³⁴⁵⁶⁷⁸⁹ⁿᴺᵈᵏᵐⁱˣ](?:[⁺⁻]?[⁽⁾⁰¹²³⁴⁵⁶⁷⁸⁹ⁿᴺᵈᵏᵐⁱˣ])*")
_ESCAPES = {
    "\a": r"\a",
    "\b": r"\b",
    "\f": r"\f",
    "\v": r"\v",
    "\t": r"\t",
    "\r": r"\r",
    "\x1b": r"\e",
}
_EATEN_BACKSLASH = re.compile(
    "[\a\b\x1b](?=[a-z])|\f(?=rac)|\v(?=ar|ert|ec)|\t(?=imes|frac|binom|ext|heta|an|au|op)"
    "|\r(?=ight|floor|ceil|vert|angle|ho)"
)
_PYTHON_PREFIX = re.compile(
    r"(?i)\b(?:np|numpy|math|sympy|sp|torch)\.|\b(?:(?:float|int)(?:32|64)|tensor)(?=\()"
)
JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling in Persian and Indic scripts, and of emoji."""


def visible(text: str, keep: str = "") -> str:
    """Without zero-width spaces, soft hyphens, direction and byte-order marks and the like."""
    if text.isascii():
        return text
    return "".join(c for c in text if c in keep or unicodedata.category(c) not in ("Cf", "Cs"))


def with_backslashes(text: str) -> str:
    """Undo what Python and YAML make of LaTeX in ordinary quotes, where \\f is a form feed."""
    return _EATEN_BACKSLASH.sub(lambda eaten: _ESCAPES[eaten[0]], text)


def plain_signs(text: str) -> str:
    """`text` with the same meaning in ordinary signs and spaces."""
    text = with_backslashes(text)
    if not text.isascii():
        # NFKC alone would turn 10³ into 103, 2ⁿ into 2n and 1½ into 11/2.
        text = _RAISED.sub(r"^(\g<0>)", visible(text).replace("ᵀ", "^t"))
        text = re.sub("(?<![0-9])([0-9]*)([¼-¾⅐-⅞])", _mixed_number, text)
        text = unicodedata.normalize("NFKC", text)
        text = re.sub(r"(?<=[eπ])(?=[π√])|(?<=π)(?=e)", "*", text)
    text = text.translate(_PLAIN_SIGNS).replace("{,}", ",")
    if "\\" in text:
        text = re.sub(r"\\\\(?=[a-zA-Z]{2})", r"\\", text)  # Doubled, as in JSON.
        text = re.sub(r"(?i)\\cdot(?!s\b)|\\times", "*", text)
        text = re.sub(r"(?i)\\left|\\right|\\(?=%)|\\!", "", text).replace("\\infty", "inf")
        text = re.sub(r"(?<!\\)\\[,;: ]", " ", text)
    text = re.sub(r"\b(?:np|numpy|math|sympy|sp|torch)\.log(?=\()", "ln", text)
    text = _PYTHON_PREFIX.sub("", text)
    return re.sub(" +", " ", text).strip()


def _mixed_number(found: re.Match[str]) -> str:
    return f"({found[1]}+{found[2]})" if found[1] else f"({found[2]})"


def tidy(text: str) -> str:
    """As `plain_signs`, in lower case and with semicolons between entries."""
    # German schools write a point as (3 | 4).
    return plain_signs(text).casefold().replace("|", ";")


def as_word(value: object) -> str:
    """The tidied text, without quotes, if `value` may be a word such as `yes`. Otherwise empty."""
    return tidy(value).strip("\"' ") if isinstance(value, str) and not value[-1:].isdigit() else ""
