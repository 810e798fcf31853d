"""Text as it is pasted from slides, word processors and consoles, in plain characters."""

import re
import unicodedata

_SIGNS = {
    **dict.fromkeys("−–—‐‑‒", "-"),
    **dict.fromkeys("×·⋅∙∗", "*"),
    **dict.fromkeys("÷⁄∕", "/"),
    "|": ";",  # German schools write a point as (3 | 4).
    "√": "sqrt",
    "π": "pi",
    "∞": "inf",
    "’": "'",
    "$": "",
    "\r": "\n",
    "\t": " ",
}
_PLAIN_SIGNS = str.maketrans(_SIGNS)
JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling in Persian and Indic scripts, and of emoji."""


def visible(text: str, keep: str = "") -> str:
    """Without zero-width spaces, soft hyphens, direction and byte-order marks and the like."""
    if text.isascii():
        return text
    return "".join(c for c in text if c in keep or unicodedata.category(c) not in ("Cf", "Cs"))


def tidy(text: str) -> str:
    """Lower-case `text`, with the same meaning in ordinary signs and spaces."""
    if not text.isascii():
        # NFKC alone would turn 10³ into 103 and 1½ into 11/2.
        text = re.sub("[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"^(\g<0>)", visible(text).replace("ᵀ", "^t"))
        text = re.sub("(?<![0-9])([0-9]*)([¼-¾⅐-⅞])", lambda m: f"({m[1] or 0}+{m[2]})", text)
        text = unicodedata.normalize("NFKC", text)
    text = text.translate(_PLAIN_SIGNS).casefold().replace("{,}", ",")
    if "\\" in text:
        text = re.sub(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))", text)
        text = re.sub(r"\\cdot|\\times", "*", text).replace("\\infty", "inf")
        text = re.sub(r"\\left|\\right|\\(?=sqrt|pi|ln|exp|%)", "", text)
    text = re.sub(r"\b(?:np|numpy|math)\.|\b(?:float|int)(?:32|64)(?=\()", "", text)
    return re.sub(" +", " ", text).strip()


def as_word(value: object) -> str:
    """The tidied text, without quotes, if `value` may be a word such as `yes`. Otherwise empty."""
    return tidy(value).strip("\"' ") if isinstance(value, str) and not value[-1:].isdigit() else ""
