"""How a student did on each question, and which one should come next.

`static/progress.js` follows the same rule in the browser.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from shatterproof.practice.menu import Item

UNSEEN_WEIGHT, FAILED_WEIGHT = 3, 8


@dataclass(frozen=True)
class Round:
    """The work on one variant."""

    item: Item
    attempts: int = 0
    hints: int = 0
    best: float = 0
    revealed: bool = False
    """The worked solution was opened before the answer was right."""

    @property
    def credit(self) -> float:
        """1 for a right first answer without help, and half the best score after that."""
        return self.best if self.attempts == 1 and not self.hints else self.best / 2


def next_item(items: Sequence[Item], rounds: Sequence[Round], source: random.Random) -> Item:
    """Favours what went wrong last time, then what is new, and avoids an immediate repeat."""
    credits = {one.item.exercise: one.credit for one in rounds}
    last = rounds[-1].item.exercise if rounds else None
    others = [item for item in items if item.exercise is not last] or items
    weights = [
        FAILED_WEIGHT - (FAILED_WEIGHT - 1) * credits[item.exercise]
        if item.exercise in credits
        else UNSEEN_WEIGHT
        for item in others
    ]
    return source.choices(others, weights)[0]
