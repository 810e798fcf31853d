from zoneinfo import ZoneInfo

import pytest

from shatterproof.platforms.times import parse_time

BERLIN = ZoneInfo("Europe/Berlin")


@pytest.mark.parametrize(
    ("text", "utc"),
    [
        ("Friday, 15 January 2027, 11:59 PM", "2027-01-15 22:59"),
        ("Friday, January 15, 2027, 12:05\u202fam", "2027-01-14 23:05"),
        ("Friday, 15 January 2027, 12:05 PM", "2027-01-15 11:05"),
        ("Sonntag, 28. März 2027, 01:59", "2027-03-28 00:59"),
        ("Sonntag, 28. März 2027, 23:59", "2027-03-28 21:59"),
        ("Sonntag, 31. Oktober 2027, 02:30", "2027-10-31 00:30"),
        ("3. Dez 2027, 08:00", "2027-12-03 07:00"),
        ("01.02.2027 8:00:10", "2027-02-01 07:00"),
        ("2027/01/15 23:59", "2027-01-15 22:59"),
        ("2027-01-15 23:59", "2027-01-15 22:59"),
        ("2027-01-15 23:59:00.000000 UTC", "2027-01-15 23:59"),
        ("2027-01-15T23:59:00-08:00", "2027-01-16 07:59"),
    ],
)
def test_times_are_read_in_the_courses_zone(text, utc):
    assert f"{parse_time(text, BERLIN):%Y-%m-%d %H:%M %Z}" == f"{utc} UTC"


@pytest.mark.parametrize(
    "text", ["01/02/2027 10:00", "2027-01-15", "30. Februar 2027, 10:00", "15 janvier 2027, 10:00"]
)
def test_what_has_no_single_reading_is_none(text):
    assert parse_time(text, BERLIN) is None
