"""What students read around an author's own words."""

from collections.abc import Callable, Mapping

from shatterproof.core.documents import in_language
from shatterproof.core.texts import LANGUAGES, Texts

say = Texts.beside(__file__).say


def texts_of(
    title: dict[str, str] | None, form: str, sections: Callable[[str], Mapping[str, str]]
) -> Texts:
    """An exercise's texts: the common ones, and its `sections` in each language."""

    def written(language: str) -> str:
        heading = in_language(title, language) if title else say(f"title {form}", language)
        verbatim = f"<% raw %>{' '.join(heading.split())}<% endraw %>"
        every = {"title": verbatim, **sections(language)}
        return "".join(f"@@ {name}\n{body}\n" for name, body in every.items())

    return Texts.beside(__file__, **{language: written(language) for language in LANGUAGES})
