"""The answer fields that an exercise declares. Every front end works from these."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["number", "integer", "label", "bit", "choice"]
Rounding = Literal["exact", "decimals", "significant"]


@dataclass(frozen=True)
class Field:
    """One named part of an answer: entries of one kind, as a single value, a list or a matrix.

    A grader receives a number as `Fraction`, an integer as `int`, a label as -1 or 1, a bit as
    0 or 1, a choice as one of `options`, and lists and matrices as tuples.
    """

    name: str
    kind: Kind = "number"
    shape: tuple[int | None, ...] = ()
    """`()`, `(length,)` or `(rows, columns)`. `None` leaves a size to the student."""
    optional: bool = False
    """A part that is marked by itself. Left blank or unreadable, the grader receives `None`."""
    rounding: Rounding = "exact"
    """What the statement allows: nothing, four decimals, or four significant digits. With the
    last, an integer from 1,000 on may have decimals, and then arrives as a `Fraction`."""
    infinite: bool = False
    """Whether ∞ is a possible answer. The grader receives `math.inf`."""
    options: tuple[str, ...] = ()
    """For a choice. A list of choices with free length is an ordering of some of them."""
    synonyms: tuple[tuple[str, str], ...] = ()
    """Pairs of another spelling and the option that it means, such as a German word."""
    clauses: tuple[tuple[int, int], ...] = ()
    """For a list of bits that is a truth assignment: the clauses that the quiz lights up."""
