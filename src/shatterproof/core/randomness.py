"""Draws that depend on the seed alone: SHA-256 in counter mode, and integer arithmetic."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class RandomSource:
    def __init__(self, seed: str) -> None:
        self._key = hashlib.sha256(seed.encode(errors="surrogatepass")).digest()
        self._blocks = 0
        self._bits = 0
        self._bit_count = 0

    def _take(self, count: int) -> int:
        while self._bit_count < count:
            block = hashlib.sha256(self._key + self._blocks.to_bytes(8, "big")).digest()
            self._bits |= int.from_bytes(block, "big") << self._bit_count
            self._bit_count += 256
            self._blocks += 1
        taken = self._bits & ((1 << count) - 1)
        self._bits >>= count
        self._bit_count -= count
        return taken

    def integer(self, low: int, high: int) -> int:
        """Uniform between `low` and `high`, both included."""
        if low > high:
            raise ValueError(f"no integer lies between {low} and {high}")
        while True:
            offset = self._take((high - low).bit_length())
            if offset <= high - low:
                return low + offset

    def sign(self) -> int:
        return 2 * self._take(1) - 1

    def choice(self, items: Sequence[T]) -> T:
        return items[self.integer(0, len(items) - 1)]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        """`count` of the items, without replacement and in random order."""
        pool = list(items)
        for position in range(count):
            other = self.integer(position, len(pool) - 1)
            pool[position], pool[other] = pool[other], pool[position]
        return pool[:count]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pool = list(items)
        return self.sample(pool, len(pool))
