"""A law on the points 1, …, n, a sample of some of them, and a nearest-neighbour learner."""

from typing import Literal, Self

from pydantic import Field, model_validator

from shatterproof.authoring import Exact, Instance, RandomSource, Settings
from shatterproof.generators.pac_learning.probabilities import hundredths, require_law
from shatterproof.reference.off_sample import nearest_neighbours


class PartlySeen(Instance):
    probabilities: tuple[Exact, ...] = Field(min_length=2, max_length=60)
    labels: tuple[Literal[-1, 0, 1], ...]
    """0 at the points that are not in the sample."""
    positives: int
    """The number of positive points of the target, which the last part takes as known."""
    neighbours: Literal[1, 3] = 1

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        require_law(self.probabilities)
        if len(self.labels) != len(self.probabilities):
            raise ValueError("give a label for each probability: 1, -1, or 0 off the sample")
        unseen, least = self.labels.count(0), self.labels.count(1)
        if not unseen or len(self.labels) - unseen < self.neighbours:
            raise ValueError(f"labels needs a 0, and at least {self.neighbours} of 1 and -1")
        if not least <= self.positives <= least + unseen:
            raise ValueError(
                f"with these labels, positives must be from {least} to {least + unseen}"
            )
        if not all(self.probabilities):
            raise ValueError("every probability must be positive")
        return self

    @property
    def predicted(self) -> list[int]:
        return nearest_neighbours(self.labels, self.neighbours)


class LunchSettings(Settings):
    points: int = Field(12, ge=10, le=20, description="Size of the domain. Five are in the sample.")
    neighbours: Literal[1, 3] = Field(1, description="How many nearest neighbours vote: 1 or 3.")


def draw(source: RandomSource, settings: LunchSettings) -> PartlySeen:
    """The learner predicts both labels, and its rule for ties matters at exactly one point."""
    while True:
        sample = source.choice(((1, 1, -1, -1, -1), (1, 1, 1, -1, -1)))
        unseen = settings.points - len(sample)
        labels = source.shuffled([*sample, *[0] * unseen])
        left, right = (nearest_neighbours(labels, settings.neighbours, tie) for tie in (1, -1))
        ties = sum(one != other for one, other in zip(left, right, strict=True))
        if ties == 1 and 2 <= left.count(1) - sample.count(1) <= unseen - 2:
            break
    percent = source.integer(30, 92)
    chances = hundredths(source, percent, unseen), hundredths(source, 100 - percent, len(sample))
    further = source.choice([count for count in range(1, unseen) if 2 * count != unseen])
    return PartlySeen.model_validate(
        {
            "probabilities": [chances[label != 0].pop() for label in labels],
            "labels": labels,
            "positives": sample.count(1) + further,
            "neighbours": settings.neighbours,
        }
    )
