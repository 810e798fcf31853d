"""What all our HTML pages share."""

from functools import cache
from pathlib import Path


@cache
def stylesheet() -> str:
    """The base CSS, for a page to inline. It refers to no font or file outside the page."""
    return (Path(__file__).parent / "static" / "base.css").read_text(encoding="utf-8")
