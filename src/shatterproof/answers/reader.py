"""A whole answer, read against the fields that its exercise declares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from shatterproof.answers.fields import Field
from shatterproof.answers.kind import kind_of
from shatterproof.answers.lists import read_entries
from shatterproof.answers.naming import by_field
from shatterproof.answers.naming import is_blank as is_blank
from shatterproof.answers.numbers import sharing_work
from shatterproof.answers.plain import entry_text, members_of_set, plain_data, raise_if_refused
from shatterproof.answers.problems import Problem, UnreadableError
from shatterproof.answers.typography import tidy
from shatterproof.answers.working import has_working_before_list


@dataclass(frozen=True)
class Reading:
    """The fields that could be read, and what is wrong with the rest. Both empty: no answer."""

    values: dict[str, Any]
    problems: tuple[Problem, ...] = ()


def read_answer(fields: Sequence[Field], answer: object) -> Reading:
    try:
        given, unknown = by_field(fields, plain_data(answer))
    except UnreadableError as error:
        return Reading({}, (error.at(None),))
    except Exception:  # A student's own object may raise anything while it is looked at.
        return Reading(
            {}, (UnreadableError("unsupported-type", text=type(answer).__name__).at(None),)
        )
    values, problems = {}, []
    for field in fields:
        try:
            if field.name in given:
                values[field.name] = read_field(field, given[field.name])
            elif given and not field.optional:
                raise UnreadableError("missing-field")
        except UnreadableError as error:
            problems.append(error.at(field.name))
    absent = [field.name.casefold() for field in fields if field.name not in given]
    names = ", ".join(field.name for field in fields)
    # An extra key does no harm, unless it may be a misspelt part.
    for key in unknown[:3]:
        if absent and (problems or not given or get_close_matches(tidy(key[:50]), absent)):
            problems.append(UnreadableError("unknown-field", text=key, names=names).at(None))
    return Reading(values, tuple(problems))


def read_field(field: Field, value: Any) -> Any:
    """Read plain data as the value that a grader receives."""
    raise_if_refused(value)
    kind = kind_of(field)
    if members := members_of_set(value):
        is_any_numbers = kind.numbers and field.shape == (None,)  # They are taken in rising order.
        if not (kind.takes_sets or is_any_numbers):
            raise UnreadableError("unsupported-type", text="set")
        value = members
    if not field.shape:
        return kind.read(value)
    try:
        with sharing_work():
            return read_entries(kind, value)
    except UnreadableError as error:
        # Lists are tidied before they are cut up, and no student should be shown the result.
        typed = _texts_in(value)
        if isinstance(value, str) and has_working_before_list(value):
            raise UnreadableError("working-in-list", text=value).under(error.code) from None
        piece = error.facts.get("text")
        if isinstance(piece, str) and typed and not any(piece in text for text in typed):
            error.facts["text"] = next((text for text in typed if piece in tidy(text)), typed[0])
        raise


def _texts_in(value: Any) -> list[str]:
    """The texts that were typed for a list or for the rows of a matrix."""
    return [
        item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)
    ]


def shown(field: Field, value: Any) -> str:
    """A value from `read_field` as text, to show the student what we understood."""
    return as_read(value, show=kind_of(field).show)


def typeset(field: Field, value: Any) -> str | None:
    """A value from `read_field` as LaTeX, if its kind is one that is typeset."""
    if not isinstance(value, tuple):
        return kind_of(field).latex(value)
    entries = [typeset(field, entry) for entry in value[:40]]
    if not entries or None in entries:
        return None
    return r"\left(" + r",\; ".join(map(str, entries)) + r"\right)"


def as_read(value: Any, limit: int = 40, show: Callable[[Any], str] = entry_text) -> str:
    """An entry, or a tuple of them of which the first `limit` are spelt out."""
    if not isinstance(value, tuple):
        return show(value)
    rest = [f"… ({len(value)})"] if len(value) > limit else []
    return "[" + ", ".join([as_read(item, limit, show) for item in value[:limit]] + rest) + "]"
