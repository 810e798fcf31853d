"""The samples of separating-hyperplane, but few enough points to write out their program."""

from pydantic import Field

from shatterproof.authoring import RandomSource
from shatterproof.generators.halfspaces.samples import separated_points
from shatterproof.generators.halfspaces.separating_hyperplane import (
    SeparableSample,
    SeparableSettings,
)


class ProgramSampleSettings(SeparableSettings):
    """For a sample whose linear program is written out by hand."""

    size: int = Field(5, ge=2, le=100, description="Number of points.")


def draw(source: RandomSource, settings: ProgramSampleSettings) -> SeparableSample:
    sample = separated_points(source, settings.dimension, settings.size, settings.difficulty)
    return SeparableSample.of(sample)
