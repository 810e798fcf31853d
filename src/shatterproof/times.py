"""Deadlines and submission times. Everything is aware of its zone; the gradebook holds UTC."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

YEARS = range(1970, 3000)
_ABBREVIATIONS = {"UTC": 0, "GMT": 0, "Z": 0, "CET": 1, "CEST": 2, "MEZ": 1, "MESZ": 2}
_MONTHS = (
    "january januar jänner, february februar, march märz mrz, april, may mai, june juni, "
    "july juli, august, september sept, october oktober, november, december dezember"
)
_MONTH_NUMBERS = {
    spelling: number
    for number, names in enumerate(_MONTHS.split(","), 1)
    for name in names.split()
    for spelling in (name, name[:3], str(number), f"{number:02}")
}
_WEEKDAYS = ("mo", "tu di", "we mi", "th do", "fr", "sa", "su so")
_DATES = (
    r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)",
    r"(?P<day>\d\d?)\.? ?(?P<month>[^\W\d]+|(?<=\.)\d\d?(?=[. ]))\.? ?(?P<year>\d{4})",
    r"(?P<month>[^\W\d]+) (?P<day>\d\d?),? (?P<year>\d{4})",
)
_MOMENT = (
    r"(?:(?P<weekday>[^\W\d]{{2,}})\.?,? )?{date}"
    r"(?:[T_, ]+(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,](?P<micro>\d+))?)?"
    r"(?: ?(?P<half>[ap])\.?m\b\.?| ?Uhr)?)? ?(?P<zone>\S*)"
)


def parse_moment(
    text: str, zone: tzinfo, *, default_zone: tzinfo | None = None, handed_in: bool = False
) -> datetime:
    """Read `2027-01-15 23:59`, or a date in English or German words, as UTC.

    Without a zone of its own the time is in `default_zone`, or else in the course's `zone`.
    Doubt favours the student: a date alone means its end, and an hour that a clock change
    repeats means the second. A time `handed_in` needs its time of day, and takes the first.
    """
    text = " ".join(text.split()).removesuffix(" Uhr")
    plain = re.sub(r"(?<![\d/])(\d\d?)/(\d\d?)/(\d{4})", _year_first, text)
    matches = (re.fullmatch(_MOMENT.format(date=date), plain, re.IGNORECASE) for date in _DATES)
    found = next(filter(None, matches), None)
    month = _MONTH_NUMBERS.get(found["month"].lower()) if found else None
    if not found or not month or (handed_in and not found["hour"]):
        raise ValueError(f"'{text[:60]}' is no time. Write it like 2027-01-15 23:59")
    if int(found["year"]) not in YEARS:
        raise ValueError(f"'{text}' has no plausible year")
    day = datetime(int(found["year"]), month, int(found["day"]))
    weekday = (found["weekday"] or "")[:2].lower()
    if not handed_in and weekday not in _WEEKDAYS[day.weekday()]:
        raise ValueError(f"'{text}' has the wrong weekday: that date is a {day:%A}")
    if not handed_in and found["half"]:  # People disagree on when a deadline of 12:00 AM is.
        raise ValueError(f"'{text}' has AM or PM. Write the time like 23:59, on the 24-hour clock")
    local = day + _time_of_day(found)
    stated = _zone_named(found["zone"], local, zone) if found["zone"] else default_zone or zone
    first, second = (local.replace(tzinfo=stated, fold=fold).astimezone(UTC) for fold in (0, 1))
    return first if handed_in else max(first, second)


def _year_first(date: re.Match[str]) -> str:
    """Some put the day before the slash and some the month, so only one of them may fit."""
    month, day = sorted(map(int, (date[1], date[2])))
    if month < day <= 12:
        raise ValueError(f"'{date[0]}' has two readings. Write it like 2027-01-15 23:59")
    return f"{date[3]}-{month}-{day}"


def _time_of_day(found: re.Match[str]) -> timedelta:
    clock = [found[part] or 0 for part in ("hour", "minute", "second")]
    hour, minute, second = map(int, clock) if found["hour"] else (23, 59, 59)
    half = (found["half"] or "").lower()
    last_hour = {"a": 12, "p": 23}.get(half, 23 if minute or second else 24)
    if hour > last_hour or minute > 59 or second > 59:
        raise ValueError(f"'{found.string}' has no valid time of day")
    if half:
        hour = hour % 12 + (12 if half == "p" else 0)
    micro = int((found["micro"] or "").ljust(6, "0")[:6])
    return timedelta(hours=hour, minutes=minute, seconds=second, microseconds=micro)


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


def end_of(deadline: datetime) -> datetime:
    """A deadline lasts as long as a clock shows it: 23:59:30 is on time for 23:59."""
    return deadline + timedelta(seconds=0 if deadline.second else 59, microseconds=999_999)


def days_late(submitted: datetime, due: datetime, grace: timedelta, zone: tzinfo) -> int:
    """The number of days begun after the deadline. Each day's end has the same grace."""
    days = max(0, (submitted - due - grace).days - 1)
    while submitted > days_after(end_of(due), days, zone) + grace:
        days += 1
    return days


def shown(moment: datetime | None, zone: tzinfo, *, seconds: bool = False) -> str:
    clock = "%H:%M:%S" if seconds else "%H:%M"
    return f"{moment.astimezone(zone):%Y-%m-%d {clock} %Z}" if moment else ""
