"""Where in an instructor's file something stands, so that a fault can name its line."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from shatterproof.answers.problems import UnreadableError
from shatterproof.errors import ShatterproofError, warn_author

Where = Callable[[Sequence[str | int]], str]


@dataclass(frozen=True)
class Place:
    where: Where
    keys: tuple[str | int, ...] = ()

    def __truediv__(self, key: str | int) -> "Place":
        return Place(self.where, (*self.keys, key))

    def fault(self, message: str) -> ShatterproofError:
        return ShatterproofError(f"{self.where(self.keys)}: {message}")

    def warn(self, message: str) -> None:
        warn_author(f"{self.where(self.keys)}: {message}")

    @contextmanager
    def reading(self, occasion: str = "", remedy: str = "") -> Iterator[None]:
        """Mathematics that cannot be read or evaluated within is a fault at this place."""
        try:
            yield
        except UnreadableError as error:
            raise self.fault(f"{occasion}{error.at(None).message()} {remedy}".strip()) from None
