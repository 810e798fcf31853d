"""The one way to translate: per language, Markdown sections that are Jinja templates.

A section starts with a line such as `@@ statement`. Templates use `<< value >>`, `<% block %>`
and `<# comment #>`, because LaTeX needs the braces.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from shatterproof.errors import ShatterproofError

if TYPE_CHECKING:
    import jinja2

LANGUAGES = ("en", "de")


def require_language(language: str) -> str:
    if language not in LANGUAGES:
        raise ShatterproofError(f"There are no texts in '{language}'. Choose en or de.")
    return language


def split_sections(text: str) -> dict[str, str]:
    """Sections by name. Each `hint` gets its number: `hint 1`, `hint 2`."""
    parts = re.split(r"^@@ +(.+?) *$", text, flags=re.MULTILINE)[1:]
    sections, hints = {}, 0
    for name, body in zip(parts[::2], parts[1::2], strict=True):
        hints += name == "hint"
        sections[f"hint {hints}" if name == "hint" else name] = body.strip("\n") + "\n"
    return sections


@cache
def _read_sections(prefix: str, language: str) -> dict[str, str]:
    """The sections of `<prefix>en.md` or `<prefix>de.md`. English stands in for a missing file."""
    path = Path(f"{prefix}{language}.md")
    if path.is_file():
        return split_sections(path.read_text(encoding="utf-8"))
    if language == "en":
        raise ShatterproofError(f"The texts {path} are missing.")
    return _read_sections(prefix, "en")


class Texts:
    def __init__(self, *, en: str, de: str | None = None) -> None:
        """Texts written in place. Without `de`, German students read the English ones."""
        self._inline = {"en": en, "de": en if de is None else de}
        self._prefixes: Sequence[str] = ()
        self._templates: dict[tuple[str, str], jinja2.Template] = {}

    @classmethod
    def beside(cls, module_file: str, *shared: str) -> "Texts":
        """The files `<module>.en.md` and `<module>.de.md`, over any shared ones in that folder."""
        module = Path(module_file)
        texts = cls(en="")
        texts._prefixes = [f"{module.parent / name}." for name in (*shared, module.stem)]
        return texts

    @classmethod
    def in_folder(cls, folder: str | Path, *shared: str | Path) -> "Texts":
        """A folder's `en.md` and `de.md`, over those of shared folders, named relative to it."""
        texts = cls(en="")
        texts._prefixes = [f"{Path(folder, name)}/" for name in (*shared, ".")]
        return texts

    def say(self, section: str, language: str, /, **facts: object) -> str:
        return self.render(section, language, facts)

    def sections(self, language: str) -> Mapping[str, str]:
        return self._sections[require_language(language)]

    def render(self, section: str, language: str, facts: Mapping[str, Any] | None = None) -> str:
        source = self.sections(language).get(section)
        if source is None:
            raise ShatterproofError(f"The {language} texts have no section '@@ {section}'.")
        if "<" not in source:
            return source.strip()
        import jinja2

        try:
            return self._template(section, language).render(facts or {}).strip()
        except jinja2.TemplateError as error:
            raise ShatterproofError(f"Section '@@ {section}' ({language}): {error}.") from error

    def _template(self, section: str, language: str) -> "jinja2.Template":
        if (section, language) not in self._templates:
            template = self._environments[language].get_template(section)
            # Jinja copies its globals for every rendering, which is slow for a chain of maps.
            template.globals = dict(template.globals)
            self._templates[section, language] = template
        return self._templates[section, language]

    @cached_property
    def _sections(self) -> dict[str, dict[str, str]]:
        merged: dict[str, dict[str, str]] = {language: {} for language in LANGUAGES}
        for language, sections in merged.items():
            for prefix in (str(Path(__file__).with_name("common.")), *self._prefixes):
                sections.update(_read_sections(prefix, language))
            sections.update(split_sections(self._inline[language]))
        return merged

    @cached_property
    def _environments(self) -> "dict[str, jinja2.Environment]":
        import jinja2

        from shatterproof.core.notation import FILTERS

        environments = {}
        for language, sections in self._sections.items():
            environment = jinja2.Environment(
                *("<%", "%>", "<<", ">>", "<#", "#>"),
                loader=jinja2.DictLoader(sections),
                undefined=jinja2.StrictUndefined,
                trim_blocks=True,
                lstrip_blocks=True,
                keep_trailing_newline=True,
                auto_reload=False,
            )
            environment.filters.update(FILTERS)
            environment.globals["zip"] = zip
            environments[language] = environment
        return environments
