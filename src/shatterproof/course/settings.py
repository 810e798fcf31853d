"""course.yaml."""

from datetime import timedelta
from zoneinfo import ZoneInfo, available_timezones

from pydantic import Field, field_validator

from shatterproof.core.documents import Language, Number, Share, Typed, Wording, in_language
from shatterproof.errors import suggestion

SETTINGS_FILE = "course.yaml"


class LateRules(Typed):
    grace_minutes: Number = Field(0, ge=0, le=100_000)
    penalty_per_day: Share = 0
    """Of the sheet's full marks, for each day begun."""

    @property
    def grace(self) -> timedelta:
        return timedelta(minutes=self.grace_minutes)


class RunLimits(Typed):
    seconds: Number = Field(30, gt=0, le=3600)
    memory_mb: int = Field(2048, ge=256)


class CourseSettings(Typed):
    id: str = Field(pattern=r"^[^\s/\\]([^\n/\\]*[^\s/\\])?$")
    seed: str = Field(min_length=1)
    title: str = ""
    language: Language = "en"
    timezone: str = "UTC"
    student_id: Wording | None = None
    """What the notebook tells students to type as their id."""
    late: LateRules = LateRules()
    admission: Share | None = None
    limits: RunLimits = RunLimits()

    def id_hint(self, language: str) -> str:
        return in_language(self.student_id, language) if self.student_id else ""

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        try:
            ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            zones = sorted(available_timezones())
            city = [zone for zone in zones if zone.casefold().endswith(name.casefold())]
            hint = f"Did you mean '{city[0]}'?" if city else suggestion(name, zones)
            raise ValueError(f"'{name}' is no time zone. {hint}") from None
        return name
