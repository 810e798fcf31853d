import pytest

from shatterproof.platforms import collect, fill_gradebook
from support import platform_files as files
from support.courses import solutions
from support.simulated_class import as_yaml, edit_sheet

ADA, BO, CEM = PEOPLE = files.awkward_class()[26:29]
FRIDAY = "Submitted for grading - Extension granted until: Friday, 17 January 2020, 11:59 PM -  - "
DUE = "Wednesday, 15 January 2020, 11:59 PM"


@pytest.fixture
def download(course, enrol, tmp_path):
    """Ada hands in full marks two days late, which costs 1.8 of 9."""
    enrol(PEOPLE)
    work = {ADA: {"answers.yaml": as_yaml(solutions(course, ADA.number))}}
    archive = files.moodle_zip(tmp_path / "a.zip", work)

    def download(status, dues=()):
        return collect(course, "week01", archive, worksheet=worksheet(tmp_path, status, dues)).notes

    return download


def worksheet(tmp_path, status, dues=()):
    header = ["Identifier", "Email address", "Grade", "Maximum grade", "Status", "submitted"]
    rows = [[f"Participant {p.participant}", p.email, "", "9.00", "", "-"] for p in PEOPLE]
    rows[0][4:] = status, "Friday, 17 January 2020, 10:00 AM"
    for row, due in zip([header, *rows], dues and ["Due date", *dues], strict=False):
        row.append(due)
    return files.write_csv(tmp_path / "w.csv", [header, *rows])


def days(course):
    return [mark.due.day for mark in course.marks("week01").values()]


@pytest.mark.parametrize(
    "status",
    [
        FRIDAY,
        "Submitted for grading\nGraded\nExtension granted until: Friday, 17 January 2020, 11:59 PM",
        "Zur Bewertung abgegeben - Verlängertes Abgabeende bis: Freitag, 17. Januar 2020, 23:59 - ",
    ],
)
def test_extension_is_logged_once(course, download, status):
    assert download(status) == (
        f"{ADA.number}: extended until 2020-01-17 23:59 CET, as in Moodle.",
    )
    assert download(status) == ()
    assert course.grade("week01").marks[ADA.number].score == 9
    assert [(one.by, one.action) for one in course.adjustments("week01")] == [
        ("Moodle", "extension")
    ]


@pytest.mark.parametrize(("before", "after", "day"), [(5, None, 20), (1, None, 17), (None, 0, 15)])
def test_tas_decision_is_never_shortened_or_undone(course, download, before, after, day):
    for own in (before, after):
        if own is not None:
            course.extend("week01", ADA.number, days=own, reason="asked")
        notes = download(FRIDAY)
    assert days(course) == [day, 15, 15]
    assert any("the deadline stays" in note for note in notes) == (day != 17)


def test_extension_fits_a_deadline_that_was_just_edited(course, download):
    edit_sheet(course, "due: 2020-01-15", "due: 2020-01-14")
    download(FRIDAY)
    course.grade("week01")
    assert days(course) == [17, 14, 14]


def test_override_counts_but_not_moodles_own_deadline(course, download):
    later, usual = "Saturday, 18 January 2020, 11:59 PM", "Thursday, 16 January 2020, 11:59 PM"
    assert "Moodle's deadline is 2020-01-16 23:59" in download("", [later, usual, usual])[0]
    assert days(course) == [18, 15, 15]
    download("", [later, later, DUE])
    assert days(course) == [18, 18, 15]


def test_extension_granted_after_collecting_is_in_the_filled_mark(course, download, tmp_path):
    download("Submitted for grading - 1 day 10 hours late")
    assert course.grade("week01").marks[ADA.number].score == 7.2
    fill_gradebook(course, "week01", worksheet(tmp_path, FRIDAY), tmp_path / "out.csv")
    assert files.read_csv(tmp_path / "out.csv")[0]["Grade"] == "9.00"
    assert [change.student for change in course.grade("week01").changes] == [ADA.number]


def test_what_is_not_heeded_is_said(course, download):
    assert "'01/02/2020, 10:00' has no single" in download("Extension until: 01/02/2020, 10:00")[0]
    edit_sheet(course, "due: 2020-01-15 23:59\n", "")
    assert "has no 'due'" in download(FRIDAY)[0]
    assert course.adjustments("week01") == []
