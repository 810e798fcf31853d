"""Short ways to play a TA's week with answer files, and to see it as nbgrader does."""

from contextlib import contextmanager

import pytest

from shatterproof.cli.main import app
from support.courses import ON_TIME, SHEET, hand_in, make_course, solutions
from support.simulated_class import as_yaml, enrol

WRONG = {"q1": {"w": [0, 0], "u": 0}, "q3": {"n": 1}}
DAY_LATE = "2020-01-16 12:00:00.000000 UTC"
PROOFS = f"""\
{SHEET}\
  - id: q4
    written: Show that rectangles shatter four points.
    points: 4
    solution: Take the corners of a diamond.
    rubric:
      - {{id: set, text: Names a fitting set, points: 1}}
      - {{id: all, text: Covers every labelling, points: 3}}
      - {{id: gap, text: Leaves out the empty set, points: -0.5}}
  - id: q5
    written: And in space.
    points: 2
    bonus: true
    rubric: [{{id: slip, text: A slip, points: -0.5}}]
"""


@pytest.fixture
def course(tmp_path):
    """Its sheet has 4 + 3 + 2 points, and a day late costs 0.9."""
    made = make_course(tmp_path / "course")
    enrol(made, "ada", "bob", "cem")
    return made


def answer(course, student, /, *wrong, time=ON_TIME, name="answers.yaml", **others):
    """Hand in the right answers, except for the questions in `wrong`."""
    given = {**solutions(course, student), **{q: WRONG[q] for q in wrong}, **others}
    return hand_in(course, student, as_yaml(given), name, time)


def page_of(course, student):
    return (course.root / "feedback" / student / "week01" / "week01.html").read_text("utf-8")


def command(course, *arguments):
    """What a command prints."""
    from typer.testing import CliRunner

    line = [arguments[0], "--course", course.root, *arguments[1:]]
    result = CliRunner().invoke(app, list(map(str, line)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


@contextmanager
def nbgrader_api(course):
    from nbgrader.api import Gradebook

    with Gradebook(f"sqlite:///{course.root / 'gradebook.db'}") as gradebook:
        yield gradebook
        gradebook.db.commit()


def type_in_formgrader(course, student, question, points):
    """The two fields that formgrader's handler sets for a graded cell."""
    with nbgrader_api(course) as gradebook:
        grade = gradebook.find_grade(f"{question}-test", "week01", "week01", student)
        grade.manual_score = points
        grade.needs_manual_grade = points is None and grade.auto_score is None
