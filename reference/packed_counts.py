"""Many counts in one integer, so that `+` adds them all at once, with no need for numpy."""

import sys
from array import array
from collections.abc import Iterable

_SHORT = 2048


def packed(counts: Iterable[int]) -> int:
    """Each count, and each sum of them, must stay below 2³²."""
    return int.from_bytes(array("I", counts), sys.byteorder)


def highest(counts: int, length: int) -> list[int]:
    """The positions of the highest count, in order."""
    entries = array("I", counts.to_bytes(4 * length, sys.byteorder))
    if length <= _SHORT:
        most = max(entries)
        return [position for position, entry in enumerate(entries) if entry == most]
    import numpy as np

    vector = np.asarray(entries)
    return np.flatnonzero(vector == vector.max()).tolist()
