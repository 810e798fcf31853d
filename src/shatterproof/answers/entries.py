"""The former home of these two, until nothing imports it."""

from typing import Any

from shatterproof.answers.fields import Field
from shatterproof.answers.kind import kind_of
from shatterproof.answers.numbers import read_number

__all__ = ["read_entry", "read_number"]


def read_entry(field: Field, value: Any) -> Any:
    return kind_of(field).read(value)
