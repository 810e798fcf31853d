"""The keys of an own question, as they are typed. What they mean is checked when it is built."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Self

import pydantic
from pydantic import AfterValidator, BeforeValidator

from shatterproof.core.documents import KeyFaultError, Number, Share, Typed, Wording

FORMS = ("number", "formula", "choice", "parts", "code")
MOST_OPTIONS = MOST_PARTS = 26
VARIABLES_EXAMPLE = "variables: {N: {from: 1, to: 60, step: 1}}"
# The keys that only some forms have a use for.
_BELONGS_TO = {
    "tolerance": ("number", "code", "parts"),
    "mistakes": ("number", "formula", "code"),
    "name": ("number", "formula"),
    "entries": ("number",),
    "variables": ("formula",),
    "assume": ("formula",),
    "forbid": ("formula",),
    "function": ("code",),
    **dict.fromkeys(("draw", "let", "where", "compute"), ("number", "formula", "choice", "parts")),
}


def rejoined(items: list[Any]) -> list[Any]:
    """In `[C(N, 2), $(1, 2)$]`, YAML also splits at the inner commas."""
    whole: list[Any] = []
    pending: list[Any] = []
    for item in items:
        if isinstance(item, dict | list) or item is None:
            whole, pending = [*whole, *pending, item], []
            continue
        pending.append(item)
        text = ", ".join(map(str, pending))
        dollars = len(re.findall(r"(?<!\\)\$", text))
        outside = re.sub(r"\$.*?\$", "", text)
        is_open = outside.count("(") > outside.count(")") or text.count("<<") > text.count(">>")
        if not (dollars % 2 or is_open):
            whole, pending = [*whole, text if len(pending) > 1 else item], []
    return [*whole, *pending]


def _as_list(value: Any) -> list[Any]:
    return rejoined(list(value)) if isinstance(value, list | tuple) else [value]


def _without_escapes(wording: dict[str, str]) -> dict[str, str]:
    for text in wording.values():
        if re.search(r"[\x00-\x08\x0b-\x1f\x85\u2028\u2029]|\$\t[a-z]", text):
            raise ValueError("in double quotes, YAML swallows a backslash. Use 'single quotes'")
    return wording


def _by_name(example: str) -> BeforeValidator:
    def checked(value: Any) -> Any:
        if not isinstance(value, dict | None):
            raise ValueError(f"give each name with its values, as in '{example}'")
        return value

    return BeforeValidator(checked)


Prose = Annotated[Wording, AfterValidator(_without_escapes)]
Several = Annotated[tuple[str, ...], BeforeValidator(_as_list)]


class Mistake(Typed):
    number: Any = None
    formula: str | None = None
    function: str | None = None
    feedback: Prose
    credit: Annotated[Share, pydantic.PlainSerializer(lambda share: f"{share * 100:.10g}%")] = 0


class Option(Typed):
    text: Prose
    feedback: Prose | None = None
    last: bool | None = None
    """By default, if it speaks of the others, as "None of the above" does."""
    was: str | None = None
    """The wording under which it was issued."""


def _as_options(value: Any) -> list[Any]:
    def is_text(item: Any) -> bool:
        return not isinstance(item, dict) or (
            bool(item.keys() & {"en", "de"}) and "text" not in item
        )

    return [{"text": item} if is_text(item) else item for item in _as_list(value)]


class Choice(Typed):
    right: Annotated[tuple[Option, ...], BeforeValidator(_as_options)]
    wrong: Annotated[tuple[Option, ...], BeforeValidator(_as_options)] = ()
    show: int | None = pydantic.Field(None, ge=2, le=MOST_OPTIONS)
    multiple: bool | None = None
    partial: bool = False


class Asked(Typed):
    """What a whole question and each of its parts may have."""

    ask: Prose | None = None
    number: Any = None
    formula: str | None = None
    choice: Choice | None = None
    name: str | None = None
    tolerance: str | None = None
    entries: Several = ()
    variables: Annotated[dict[str, Any] | None, _by_name(VARIABLES_EXAMPLE)] = None
    assume: Several = ()
    forbid: Several = ()
    mistakes: Annotated[tuple[Mistake, ...], BeforeValidator(_as_list)] = ()
    solution: Prose | None = None

    @property
    def form(self) -> str:
        return next(self._forms())

    def _forms(self) -> Iterator[str]:
        return (form for form in FORMS if getattr(self, form, None) not in (None, ()))

    @pydantic.model_validator(mode="after")
    def _keys_fit_together(self) -> Self:
        forms = list(self._forms())
        if not forms:
            *others, last = (f"'{form}'" for form in FORMS if form in type(self).model_fields)
            raise ValueError(f"give the answer under {', '.join(others)} or {last}")
        if len(forms) > 1:
            remedy = "For a key from Python, write 'compute'" if "code" in forms else "Use 'parts'"
            raise KeyFaultError(forms[1], f"'{forms[0]}' and '{forms[1]}' cannot mix. {remedy}.")
        for key, owners in _BELONGS_TO.items():
            if getattr(self, key, None) and self.form not in owners:
                remedy = "Move it into a part" if self.form == "parts" else "Remove it"
                raise KeyFaultError(key, f"'{key}' has no use beside '{self.form}'. {remedy}.")
        if self.ask is None and self.form != "parts":
            raise ValueError("'ask' is missing, with the text of the question")
        wanted = "function" if self.form == "code" else self.form
        for position, mistake in enumerate(self.mistakes):
            given = mistake.model_dump(exclude={"feedback", "credit"}, exclude_none=True)
            if list(given) != [wanted]:
                raise KeyFaultError("mistakes", f"give this mistake as '{wanted}: …'.", position)
        return self


class Part(Asked):
    points: Number = pydantic.Field(1, ge=0, le=10_000)
    follow_through: bool = True


class Definition(Asked):
    title: Prose | None = None
    draw: Annotated[dict[str, Any] | None, _by_name("draw: {N: {from: 1, to: 9}}")] = None
    let: Annotated[dict[str, Any] | None, _by_name("let: {twice: 2N}")] = None
    where: Several = ()
    compute: str | None = None
    parts: tuple[Part, ...] | None = pydantic.Field(None, max_length=MOST_PARTS)
    code: str | None = None
    function: str | None = None
    hint: Annotated[tuple[Prose, ...], BeforeValidator(_as_list)] = ()
    practice: bool | None = None

    @pydantic.field_validator("parts")
    @classmethod
    def _some_count(cls, parts: tuple[Part, ...] | None) -> tuple[Part, ...] | None:
        if parts and not any(part.points for part in parts):
            raise ValueError("one part must have points. To drop all, give the question 0 points")
        return parts

    @pydantic.field_validator("title")
    @classmethod
    def _same_for_all(cls, title: dict[str, str] | None) -> dict[str, str] | None:
        if title and re.search("<<.*>>", str(title)):
            raise ValueError("a title is the same for all students, so it takes no placeholder")
        return title
