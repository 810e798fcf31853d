"""A course in format 2, with own questions, rubrics, scans and an exam, must open whole."""

import shutil

import pytest

from shatterproof.files.storage import FORMAT, load_json
from shatterproof.packets import import_marks
from support.notebook_edits import ISOLATED
from support.stored_courses import STORED, outcomes, stored_course, stored_scores

MARKS = {
    "week01": {
        "saved": ("correct", 15),  # saved answers, both items of the rubric, and the bonus
        "cleared": ("partial", 10),  # a notebook that is run, and one item from a packet
        "scan": ("needs-review", None),  # an answer file, and a photo of the proof
        "twice": ("partial", 5),  # the on-time attempt is the better one
        "extended": ("partial", 5),  # two days late with an extension; q5 follows through
        "ada": ("partial", 2),  # a team with bo
        "bo": ("partial", 2),
    },
    "week02": {"saved": ("correct", 2)},  # a function
    "final": {"saved": ("partial", 9.5), "ada": ("partial", 2)},  # an exam, from a table
}


@pytest.fixture
def course(tmp_path):
    opened, source = stored_course(2, tmp_path), tmp_path / "source"
    for sheet in ("week02", "final"):  # The three helpers are equal, so one is stored.
        shutil.copy(source / "week01/sheet_week01.py", source / sheet / f"sheet_{sheet}.py")
    return opened


def handed_in(marks):
    assert len(marks) == 8
    return {student: one for student, one in outcomes(marks).items() if one[0] != "missing"}


def test_the_format_that_is_written_has_a_stored_course():
    assert (STORED / f"format-{FORMAT}").is_dir()


def test_it_opens_with_its_marks_and_who_gave_them(course):
    assert {sheet: handed_in(course.marks(sheet)) for sheet in MARKS} == MARKS
    saved, cleared = (course.mark("week01", one) for one in ("saved", "cleared"))
    assert saved.student.group == "Mo"
    assert saved.questions["q6"].comment == "Neat, with $2^4$ cases."
    assert (cleared.questions["q6"].items, cleared.questions["q6"].marked_by) == (("set",), "Eve")


@pytest.mark.parametrize("force", [False, True], ids=["stored answers", "run again"])
def test_it_regrades_to_the_same_marks(course, force):
    reports = {sheet: course.grade(sheet, force=force, isolation=ISOLATED) for sheet in MARKS}
    assert {sheet: handed_in(report.marks) for sheet, report in reports.items()} == MARKS
    assert [report.changes for report in reports.values()] == [[], [], []]
    assert [report.notebooks_run for report in reports.values()] == [force, force, 0]


@pytest.mark.filterwarnings("ignore::shatterproof.errors.AuthorWarning")
@pytest.mark.parametrize("sheet", MARKS)
def test_assigning_again_keeps_every_task(course, sheet):
    before = load_json(course.root / "issued" / f"{sheet}.json")
    course.assign(sheet)
    after = load_json(course.root / "issued" / f"{sheet}.json")
    assert all(after[key] == before[key] for key in ("salt", "pools", "hidden"))


def test_a_tutors_file_is_still_imported(course):
    (imported,) = import_marks(course, "week01", [course.root / "unimported-marks.json"])
    assert (len(imported.entries), imported.unchanged) == (1, 1)
    assert course.mark("week01", "scan").score == 11 + 2.5


def test_stored_variants_and_answers_of_every_exercise_keep_full_marks():
    scores = stored_scores(2)
    assert len(scores) == 42 and scores == dict.fromkeys(scores, 1)
