"""What the reader says. In the released helper, `phrases` is the same words as data."""

from functools import cache
from pathlib import Path

from shatterproof.sections import read_sections


@cache
def phrases(language: str) -> dict[str, str]:
    """The sections of `wording.*.md` and of the files beside each kind, with their `{gaps}`."""
    return {
        name: text.strip()
        for file in sorted(Path(__file__).parent.rglob("*.en.md"))
        for name, text in read_sections(str(file).removesuffix("en.md"), language).items()
    }
