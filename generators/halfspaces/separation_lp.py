"""The samples of separating-hyperplane, but few enough points to write out their program."""

from pydantic import Field

from shatterproof.generators.halfspaces.separating_hyperplane import SeparableSettings


class ProgramSampleSettings(SeparableSettings):
    """For a sample whose linear program is written out by hand."""

    size: int = Field(5, ge=2, le=100, description="Number of points.")
