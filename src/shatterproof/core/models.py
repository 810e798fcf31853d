"""Base types for instances and settings, and their errors in an author's words."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Any, Self, TypeVar

import pydantic
from pydantic import BaseModel, ConfigDict, PlainSerializer, PlainValidator

from shatterproof.answers.numbers import read_number
from shatterproof.answers.plain import plain_data, plain_number
from shatterproof.answers.problems import UnreadableError
from shatterproof.errors import ShatterproofError, suggestion

RESERVED_NAMES = ("answer", "check", "instance", "show")
"""A question in a notebook needs these, so its data cannot have them."""


def exact_number(value: object, *, whole: bool = False) -> Fraction:
    if isinstance(value, Fraction):
        return value
    if type(value) is int:
        return Fraction(value)
    try:
        return read_number(plain_data(value), whole=whole)
    except UnreadableError as error:
        raise ValueError(error.at(None).message()) from None


Exact = Annotated[Fraction, PlainValidator(exact_number), PlainSerializer(plain_number)]
"""A rational. It is stored as an int, as a float that is exact in decimal, or as `"1/3"`."""


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)


class Settings(Model):
    """An exercise's size and difficulty. Every setting has a default, bounds and a description."""


class Instance(Model):
    """What a student is given, and nothing that gives the answer away.

    Validators hold the cheap checks, which run whenever a stored variant is loaded.
    """

    def check(self) -> None:
        """Raise `ValueError` if an instructor's own data is no fair question. May be slow."""

    def as_issued(self) -> Self:
        """With whatever a new task records about the rules that judge it. `restore` skips this."""
        return self


M = TypeVar("M", bound=Model)


def validated(model: type[M], data: object, place: str) -> M:
    try:
        return model.model_validate(data)
    except pydantic.ValidationError as error:
        faults = [describe_fault(fault, list(model.model_fields)) for fault in error.errors()[:5]]
        raise ShatterproofError(f"{place}: {' '.join(faults)}") from None


def describe_fault(fault: Mapping[str, Any], known_keys: list[str]) -> str:
    """One of pydantic's errors as a sentence. Positions in lists count from 1."""
    path = fault["loc"]
    if fault["type"] == "extra_forbidden":
        return f"'{path[-1]}' is unknown. {suggestion(str(path[-1]), known_keys)}"
    where = ", ".join(f"entry {step + 1}" if isinstance(step, int) else step for step in path)
    if fault["type"] == "missing":
        return f"'{where}' is missing."
    message = fault["msg"].removeprefix("Value error, ").rstrip(".")
    if fault["type"] in ("model_type", "dict_type"):
        message = "expected keys with values"
    elif fault["type"] == "tuple_type":
        message = "expected a list"
    elif fault["type"] != "value_error":
        message = f"{message.removeprefix('Input ')}, not {str(fault['input'])[:40]!r}"
    return f"{where}: {message}." if where else f"{message}."
