"""Our line in a platform's comment field, beside whatever a TA has written there."""

import html
import re
from collections.abc import Iterable
from functools import cache

from shatterproof.feedback.wording import say
from shatterproof.files.tables import inert

_NUMBER = r"-?\d+(?:[.,]\d+)?"
_POINTS = f"{_NUMBER}/{_NUMBER}"
_BREAKS = r"(?:\s|<br\s*/?>|<p>\s*</p>)*"


def with_comment(cell: str, comment: str, earlier: Iterable[str], *, is_html: bool) -> str:
    """`comment` takes the place of the `earlier` ones, and of any summary of a mark."""
    cell = _summaries().sub("", cell)
    written = (_as_html(one) if is_html else one for one in (comment, *earlier))
    for text in sorted(written, key=len, reverse=True):
        # Only as a line of its own: "ok" is also a part of a TA's "Look again".
        cell = re.sub(rf"(?<![^>\n]){re.escape(text)}(?![^<\r\n])", "", cell)
    theirs = _trimmed(cell)
    if not is_html:
        return inert("\n".join(filter(None, [theirs, comment])))
    # The space keeps the two apart if Moodle strips the tags in the next download.
    return _guarded(" <br>".join(filter(None, [theirs, _as_html(comment)])))


def is_summary(comment: str) -> bool:
    return bool(_summaries().fullmatch(comment))


@cache
def _summaries() -> re.Pattern[str]:
    """Known by their form, which survives Moodle's editor and needs no record."""
    languages = ("en", "de")
    pending = (re.escape(say("pending", language)) for language in languages)
    late = (
        re.sub(r"\d", lambda _: _NUMBER, re.escape(say("late", language, days=days, penalty="3")))
        for language in languages
        for days in (1, 2)
    )
    part = rf"[^\s:;()<>]+: {_POINTS}"
    points = rf"(?<![\w.,]){_POINTS} \({part}(?:; {part})*\)\.(?: (?:{'|'.join(late)}))?"
    return re.compile(rf"(?:{'|'.join([points, *pending])}){_BREAKS}")


def _trimmed(text: str) -> str:
    while (shorter := re.sub(r"(<br\s*/?>|<p>\s*</p>)$", "", text.strip())) != text:
        text = shorter
    return re.sub(f"^{_BREAKS}", "", text)


def _as_html(comment: str) -> str:
    return _guarded("<br>".join(html.escape(comment, quote=False).splitlines()))


def _guarded(text: str) -> str:
    """An entity keeps a spreadsheet from running the text as a formula."""
    return text if inert(text) == text else f"&#{ord(text[0])};{text[1:]}"
