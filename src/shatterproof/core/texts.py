"""The one way to translate: per language, Markdown sections that are Jinja templates.

A section starts with a line such as `@@ statement`. Templates use `<< value >>`, `<% block %>`
and `<# comment #>`, because LaTeX needs the braces.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from shatterproof.core.points import points_text, signed_points
from shatterproof.errors import ShatterproofError, suggestion
from shatterproof.files.pictures import picture_faults, with_pictures
from shatterproof.sections import read_sections, split_sections

if TYPE_CHECKING:
    import jinja2

LANGUAGES = ("en", "de")
_COMMON = str(Path(__file__).with_name("common."))
_SECTIONS = ("title", "statement", "solution", "hint", "function")
_NAMED_SECTIONS = ("feedback", "cause", "field", "option", "part", "setting")
_KNOWN_SECTION = rf"{'|'.join(_SECTIONS)}|(?:hint|{'|'.join(_NAMED_SECTIONS)}) .+"


def require_language(language: str) -> str:
    if language not in LANGUAGES:
        raise ShatterproofError(f"There are no texts in '{language}'. Choose en or de.")
    return language


class Texts:
    def __init__(self, *, en: str, de: str | None = None) -> None:
        """Texts written in place. Without `de`, German students read the English ones."""
        self._inline = {"en": en, "de": en if de is None else de}
        self._prefixes: Sequence[str] = ()
        self.picture_folders: list[Path] = []
        """Where to look for the pictures of texts that are written in place."""
        self._templates: dict[tuple[str, str], jinja2.Template] = {}

    @classmethod
    def beside(cls, module_file: str, *shared: str, en: str = "", de: str | None = None) -> "Texts":
        """The files `<module>.en.md` and `<module>.de.md`, over any shared ones in that folder."""
        module = Path(module_file)
        texts = cls(en=en, de=de)
        texts._prefixes = [f"{module.parent / name}." for name in (*shared, module.stem)]
        return texts

    @classmethod
    def in_folder(cls, folder: str | Path, *shared: str | Path) -> "Texts":
        """A folder's `en.md` and `de.md`, over those of shared folders, named relative to it."""
        texts = cls(en="")
        texts._prefixes = [f"{Path(folder, name)}/" for name in (*shared, ".")]
        return texts

    def say(self, section: str, language: str, **facts: object) -> str:
        return self.render(section, language, facts)

    def phrases(self, language: str, prefix: str = "", **facts: object) -> dict[str, str]:
        """Sections as data for a notebook or a browser, which fills in their `{gaps}` itself."""
        return {
            name.removeprefix(prefix): self.render(name, language, facts)
            for name in self.sections(language)
            if name.startswith(prefix) and name not in read_sections(_COMMON, language)
        }

    def sections(self, language: str) -> Mapping[str, str]:
        return self._sections[require_language(language)]

    def faults(self, code: str = "") -> list[str]:
        """Sections that nothing reads, not even the exercise's `code`, and missing pictures."""
        found = []
        for language, sections in self._sections.items():
            for name in sections:
                is_used = any(
                    f"{q}{name}{q}" in s for s in (code, *sections.values()) for q in "'\""
                )
                if not (is_used or re.fullmatch(_KNOWN_SECTION, name)):
                    hint = suggestion(name.partition(" ")[0], (*_SECTIONS, *_NAMED_SECTIONS))
                    if name.partition(" ")[0] in _NAMED_SECTIONS:
                        hint = f"Write '@@ {name} NAME'."
                    found.append(f"the section '@@ {name}' is unknown, so nobody sees it. {hint}")
            folders = [Path(f"{prefix}{language}.md").parent for prefix in self._prefixes]
            for place, fault in picture_faults(sections, [*folders, *self.picture_folders]):
                found.append(f"in '@@ {place[0]}', {fault}")
        return list(dict.fromkeys(found))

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
            for prefix in (_COMMON, *self._prefixes):
                folder = Path(f"{prefix}{language}.md").parent
                sections.update(with_pictures(read_sections(prefix, language), [folder]))
            inline = split_sections(self._inline[language])
            sections.update(with_pictures(inline, self.picture_folders))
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
            environment.filters.update(
                FILTERS,
                points=partial(points_text, language=language),
                signed_points=partial(signed_points, language=language),
            )
            environment.globals["zip"] = zip
            environments[language] = environment
        return environments
