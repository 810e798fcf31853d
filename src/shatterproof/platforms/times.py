"""Dates with a time of day, as Moodle and spreadsheets write them in English and German."""

import re
from contextlib import suppress
from datetime import UTC, datetime, tzinfo

_MONTHS = (
    "january januar jänner, february februar, march märz mrz, april, may mai, june juni, "
    "july juli, august, september sept, october oktober, november, december dezember"
)
_MONTH_NUMBERS = {
    spelling: number
    for number, names in enumerate(_MONTHS.split(","), 1)
    for name in names.split()
    for spelling in (name, name[:3])
}
_DATE = (
    r"(?P<day>\d\d?)\.? ?(?P<month>[^\W\d]+|(?<=\.)\d\d?)\.? ?(?P<year>\d{4})",
    r"(?P<month>[^\W\d]+) (?P<day>\d\d?),? (?P<year>\d{4})",
)
_CLOCK = (
    r",? (?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d))? ?(?:(?P<half>[ap])\.?m\.?|uhr)?"
)


def parse_time(text: str, timezone: tzinfo) -> datetime | None:
    """The moment in UTC. None for a date alone, and for 01/02/2027, which has two readings.

    An hour that a clock change repeats is read as the first, in the student's favour.
    """
    text = re.sub(r"^(\d{4})/(\d\d)/", r"\1-\2-", " ".join(text.split()))
    with suppress(ValueError):
        if re.match(r"\d{4}-\d\d-\d\d.\d\d:\d\d", text):
            time = datetime.fromisoformat(re.sub(" UTC$", "Z", text))
            return time.replace(tzinfo=time.tzinfo or timezone).astimezone(UTC)
        for date in _DATE:
            if found := re.fullmatch(rf"(?:[^\W\d]+\.?,? )?{date}{_CLOCK}", text.lower()):
                year, day, hour, minute, second = (
                    int(found[part] or 0) for part in ("year", "day", "hour", "minute", "second")
                )
                month = _MONTH_NUMBERS.get(found["month"]) or int(found["month"])
                if found["half"]:
                    hour = hour % 12 + (12 if found["half"] == "p" else 0)
                time = datetime(year, month, day, hour, minute, second, tzinfo=timezone)
                return time.astimezone(UTC)
    return None
