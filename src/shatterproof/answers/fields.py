"""The answer fields that an exercise declares. Every front end works from these."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

Rounding = Literal["exact", "decimals", "significant"]

KIND_ARGUMENTS: dict[str, Any] = {}
"""The further arguments of `Field` that kinds have declared, with their defaults."""


@dataclass(frozen=True, init=False)
class Field:
    """One named part of an answer: entries of one kind, as a single value, a list or a matrix.

    The kind says what a grader receives for an entry. Lists and matrices arrive as tuples.
    """

    name: str
    kind: str
    """The name of one of the kinds in `kinds/`."""
    shape: tuple[int | None, ...]
    """`()`, `(length,)` or `(rows, columns)`. `None` leaves a size to the student."""
    optional: bool
    """A part that is marked by itself. Left blank or unreadable, the grader receives `None`."""
    rounding: Rounding
    """What the statement allows: nothing, four decimals, or four significant digits."""
    infinite: bool
    """Whether ∞ is a possible answer. The grader receives `math.inf`."""
    options: tuple[str, ...]
    """What the student chooses from."""
    synonyms: tuple[tuple[str, str], ...]
    """Pairs of another spelling and the option that it means, such as a German word."""
    particulars: tuple[tuple[str, Any], ...]
    """The arguments that only the kind understands. They are given by name and read by name."""

    def __init__(
        self,
        name: str,
        kind: str = "number",
        shape: tuple[int | None, ...] = (),
        optional: bool = False,
        rounding: Rounding = "exact",
        infinite: bool = False,
        options: tuple[str, ...] = (),
        synonyms: tuple[tuple[str, str], ...] = (),
        clauses: tuple[tuple[int, int], ...] | None = None,
        **particulars: Any,
    ) -> None:
        # The one particular that may be given by position.
        particulars |= {} if clauses is None else {"clauses": clauses}
        # `dataclasses.replace` hands back the stored pairs.
        given = dict(particulars.pop("particulars", ()), **particulars)
        if unknown := sorted(given.keys() - KIND_ARGUMENTS.keys()):
            raise TypeError(f"Field() got an unexpected keyword argument '{unknown[0]}'")
        own = tuple(sorted(pair for pair in given.items() if pair[1] != KIND_ARGUMENTS[pair[0]]))
        values = (name, kind, shape, optional, rounding, infinite, options, synonyms, own)
        vars(self).update(zip(Field.__annotations__, values, strict=True))

    def __getattr__(self, name: str) -> Any:
        if name not in KIND_ARGUMENTS:
            raise AttributeError(f"'Field' object has no attribute '{name}'")
        return dict(self.particulars).get(name, KIND_ARGUMENTS[name])

    def arguments(self) -> dict[str, Any]:
        """What `Field(**arguments)` needs to make this field again."""
        arguments = asdict(self)
        return dict(arguments.pop("particulars"), **arguments)
