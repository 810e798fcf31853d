"""A sample with a halfspace that separates it."""

from typing import Self

from pydantic import model_validator

from shatterproof.authoring import RandomSource
from shatterproof.generators.halfspaces.given_halfspaces import (
    HalfspaceSettings,
    SampleWithHalfspace,
    points_off,
)
from shatterproof.reference.halfspaces import classify, misclassified


class SampleWithSeparator(SampleWithHalfspace):
    @model_validator(mode="after")
    def _both_classes(self) -> Self:
        if len(set(self.labels)) < 2:
            raise ValueError("all points have the same label. Give points of both classes")
        return self

    def check(self) -> None:
        wrong = misclassified(self.w, self.u, self.points, self.labels)
        if wrong:
            raise ValueError(
                f"w and u misclassify point {wrong[0] + 1}. Give a hyperplane that separates "
                "the sample, with no negative point on it"
            )


def draw(source: RandomSource, settings: HalfspaceSettings) -> SampleWithSeparator:
    """The separator passes through a positive point, so that its threshold has to move."""
    w, u, anchor = settings.draw_hyperplane(source)
    points = source.shuffled([anchor, *points_off(source, w, u, settings.size - 1)])
    labels = [classify(w, u, x) for x in points]
    return SampleWithSeparator.model_validate({"points": points, "labels": labels, "w": w, "u": u})
