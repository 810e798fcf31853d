from zoneinfo import ZoneInfo

import pytest

from shatterproof.times import parse_moment

BERLIN = ZoneInfo("Europe/Berlin")


def read(text, **options):
    return parse_moment(text, BERLIN, **options).isoformat(" ").removesuffix("+00:00")


@pytest.mark.parametrize("handed_in", [False, True])
@pytest.mark.parametrize(
    ("text", "utc"),
    [
        ("Sonntag, 28. März 2027, 01:59", "2027-03-28 00:59:00"),
        ("Sonntag, 28. März 2027, 23:59", "2027-03-28 21:59:00"),
        ("3. Dez 2027, 08:00", "2027-12-03 07:00:00"),
        ("01.02.2027 8:00:10", "2027-02-01 07:00:10"),
        ("2027/01/15 23:59", "2027-01-15 22:59:00"),
        ("15/01/2027 23:59", "2027-01-15 22:59:00"),
        ("1/15/2027 23:59", "2027-01-15 22:59:00"),
        ("2/02/2027 23:59", "2027-02-02 22:59:00"),
        ("2027-01-15 23:59", "2027-01-15 22:59:00"),
        ("2027-01-15 23:59:00.000000 UTC", "2027-01-15 23:59:00"),
        ("2027-01-15T23:59:00-08:00", "2027-01-16 07:59:00"),
        ("2027-07-15 23:59:00.5 CEST", "2027-07-15 21:59:00.500000"),
        ("2027-07-15T23:59 +02:00", "2027-07-15 21:59:00"),
        ("2027-01-15 23:59 America/New_York", "2027-01-16 04:59:00"),
        ("15.1.2027, 24:00 Uhr", "2027-01-15 23:00:00"),
        ("2027-03-28 02:30", "2027-03-28 01:30:00"),
    ],
)
def test_deadlines_and_submissions_share_their_spellings(text, utc, handed_in):
    assert read(text, handed_in=handed_in) == utc


@pytest.mark.parametrize(
    ("text", "utc"),
    [
        ("Friday, 15 January 2027, 11:59 PM", "2027-01-15 22:59:00"),
        ("Friday, January 15, 2027, 12:05\u202fam", "2027-01-14 23:05:00"),
        ("Friday, 15 January 2027, 12:05 PM", "2027-01-15 11:05:00"),
        ("2027-01-15 11:59 p.m. CET", "2027-01-15 22:59:00"),
    ],
)
def test_platforms_may_write_am_and_pm(text, utc):
    assert read(text, handed_in=True) == utc


def test_a_repeated_hour_is_read_in_the_students_favour():
    assert read("2027-10-31 02:30") == "2027-10-31 01:30:00"
    assert read("2027-10-31 02:30", handed_in=True) == "2027-10-31 00:30:00"


def test_a_date_alone_is_a_deadline_but_no_time_of_submission():
    assert read("2027-01-15") == read("15 January 2027") == "2027-01-15 22:59:59"
    with pytest.raises(ValueError, match="is no time"):
        read("2027-01-15", handed_in=True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01/02/2027 10:00", "has two readings"),
        ("12/1/2027 10:00", "has two readings"),
        ("13/13/2027 10:00", "is no time"),
        ("15.01.27 10:00", "is no time"),
        ("1.12027", "is no time"),
        ("15 janvier 2027, 10:00", "is no time"),
        ("30. Februar 2027, 10:00", "day"),
        ("Monday, 15 January 2027", "is a Friday"),
        ("2027-01-15 12:00 AM", "24-hour clock"),
        ("2027-01-15 24:01", "time of day"),
        ("2027-01-15 23:59 PST", "no time zone"),
        ("9999-12-31", "year"),
        ("0001-01-01 0:00", "year"),
    ],
)
def test_what_has_no_single_reading_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        read(text)
