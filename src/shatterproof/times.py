"""Deadlines and submission times. Everything is aware of its zone; the gradebook holds UTC."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

YEARS = range(1970, 3000)
_ABBREVIATIONS = {"UTC": 0, "GMT": 0, "Z": 0, "CET": 1, "CEST": 2, "MEZ": 1, "MESZ": 2}
_MOMENT = re.compile(
    r"(?:(?P<iso>\d{4}-\d\d?-\d\d?)|(?P<dotted>\d\d?\.\d\d?\.\d{4}))"
    r"(?:[T, ]+(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.(?P<micro>\d+))?)?)?"
    r" *(?P<zone>\S*)"
)


def parse_moment(text: str, zone: tzinfo, *, default_zone: tzinfo | None = None) -> datetime:
    """Read `2027-01-15 23:59` as UTC. A date alone means the end of that day.

    Without a zone of its own the time is in `default_zone`, or else in the course's `zone`.
    """
    found = _MOMENT.fullmatch(text.strip().removesuffix(" Uhr"))
    if not found:
        raise ValueError(f"'{text.strip()[:60]}' is no time. Write it like 2027-01-15 23:59")
    date = found["iso"].split("-") if found["iso"] else found["dotted"].split(".")[::-1]
    clock = [found[part] or 0 for part in ("hour", "minute", "second")]
    hour, minute, second = map(int, clock) if found["hour"] else (23, 59, 59)
    if hour > 24 or minute > 59 or second > 59 or (hour == 24 and minute + second):
        raise ValueError(f"'{text}' has no valid time of day")
    year, month, day = map(int, date)
    if year not in YEARS:
        raise ValueError(f"'{text}' has no plausible year")
    micro = int((found["micro"] or "").ljust(6, "0")[:6])
    local = datetime(year, month, day) + timedelta(0, second, micro, 0, minute, hour)
    stated = _zone_named(found["zone"], local, zone) if found["zone"] else default_zone or zone
    # An hour that a clock change repeats or skips is read in the student's favour.
    return max(local.replace(tzinfo=stated, fold=fold).astimezone(UTC) for fold in (0, 1))


def _zone_named(name: str, local: datetime, zone: tzinfo) -> tzinfo:
    if re.fullmatch(r"[+-]\d\d(:?\d\d)?", name):
        return datetime.fromisoformat(f"2000-01-01T00:00{name}").tzinfo or UTC
    if name.upper() in _ABBREVIATIONS:
        return timezone(timedelta(hours=_ABBREVIATIONS[name.upper()]))
    for fold in (0, 1):
        candidate = local.replace(tzinfo=zone, fold=fold)
        if candidate.tzname() == name:
            return timezone(candidate.utcoffset() or timedelta())
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(
            f"'{name[:40]}' is no time zone. Write the time like 23:59, on the 24-hour clock"
        ) from None


def days_after(moment: datetime, days: float, zone: tzinfo) -> datetime:
    """The same time on the wall clock, `days` later, even across a clock change."""
    return (moment.astimezone(zone) + timedelta(days=days)).astimezone(UTC)


def days_late(submitted: datetime, due: datetime, grace: timedelta, zone: tzinfo) -> int:
    """The number of days begun after the deadline. Each day's end has the same grace."""
    days = max(0, (submitted - due - grace).days - 1)
    while submitted > days_after(due, days, zone) + grace:
        days += 1
    return days


def shown(moment: datetime | None, zone: tzinfo, *, seconds: bool = False) -> str:
    clock = "%H:%M:%S" if seconds else "%H:%M"
    return f"{moment.astimezone(zone):%Y-%m-%d {clock} %Z}" if moment else ""
