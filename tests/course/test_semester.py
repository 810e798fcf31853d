"""What changes in the course of a semester must not change marks behind anyone's back."""

from datetime import datetime

import pytest
from nbgrader.api import Gradebook

from shatterproof import platforms
from shatterproof.course.review import cases_to_review
from shatterproof.course.roster import Student
from support.courses import hand_in, make_course, run, solutions
from support.simulated_class import enrol


@pytest.fixture
def course(tmp_path):
    return make_course(tmp_path / "course")


def import_teams(course, teams, **options):
    listing = course.root / "teams.csv"
    listing.write_text("id,Team\n" + "".join(f"{name},{team}\n" for name, team in teams.items()))
    return platforms.import_roster(course, listing, **options)


def scores(marks):
    return {student: mark.score for student, mark in marks.items()}


def test_a_graded_sheet_keeps_its_teams_until_told_otherwise(course):
    import_teams(course, {"ada": "A", "bo": "A", "cy": "C"})
    task = course.task("week01", "q1", "bo").instance
    hand_in(course, "ada", solutions(course, "ada"), "answers.json")
    course.grade("week01")

    regrouped = {"ada": "A", "bo": "C", "cy": "C", "late-comer": "A"}
    assert "week01" in " ".join(import_teams(course, regrouped).notes)
    kept = {"ada": 9, "bo": 9, "cy": None, "late-comer": None}
    assert scores(course.marks("week01")) == scores(course.grade("week01").marks) == kept
    assert course.task("week01", "q1", "bo").instance == task

    import_teams(course, regrouped, teams_for=["week01"])
    assert scores(course.grade("week01").marks) == {**kept, "bo": None, "late-comer": 9}


def test_a_folder_named_by_the_login_belongs_to_its_student(course):
    enrol(
        course,
        Student("0429", login="aeze"),
        Student("0430", login="x"),
        Student("0431", login="x"),
    )
    hand_in(course, "aeze", solutions(course, "0429"), "answers.json")
    hand_in(course, "aeze", "s3cret", "submission_secret.txt")
    hand_in(course, "x", solutions(course, "x"), "answers.json")
    marks = course.grade("week01").marks
    assert scores(marks) == {"0429": 9, "0430": None, "0431": None, "x": 9}
    assert cases_to_review(marks) == {"x": "not-in-roster"}
    assert (course.root / "feedback/0429/week01/submission_secret.txt").read_text() == "s3cret"

    with Gradebook(f"sqlite:///{course.root}/gradebook.db", "theory") as gradebook:
        gradebook.add_student("aeze")  # as nbgrader autograde does
        gradebook.add_submission("week01", "aeze")
        grade = gradebook.find_grade("q1-test", "week01", "week01", "aeze")
        grade.manual_score, grade.needs_manual_grade = 1, False
        gradebook.db.commit()
    assert scores(course.marks("week01")) == {"0429": 6, "0430": None, "0431": None, "x": 9}


def test_work_replaced_after_the_solutions_is_pointed_out(course):
    late = "2020-01-16 12:00:00.000000 UTC"
    for student in ("again", "in-time"):
        hand_in(course, student, {"q3": 1}, "answers.json")
    course.grade("week01")
    for student in ("again", "first-try"):
        hand_in(course, student, solutions(course, student), "answers.json", late)
    hand_in(course, "in-time", solutions(course, "in-time"), "answers.json")
    for _ in range(2):
        assert cases_to_review(course.grade("week01").marks) == {"again": "after-solutions"}


def test_a_deadline_changed_in_formgrader_is_pointed_out(course):
    assert "Warning" not in run("shatterproof", "grade", "week01", cwd=course.root).stderr
    with Gradebook(f"sqlite:///{course.root}/gradebook.db", "theory") as gradebook:
        gradebook.update_or_create_assignment("week01", duedate=datetime(2020, 1, 10, 11))
    warning = run("shatterproof", "export", "week01", cwd=course.root).stderr
    assert "2020-01-10 12:00 CET" in warning
    assert "2020-01-15 23:59 CET" in warning


def test_a_comment_is_typeset_but_its_html_stays_text(course):
    hand_in(course, "ada", solutions(course, "ada"), "answers.json")
    course.override("week01", "ada", "q1", 1, reason="r", comment="**See** $x^2$ <script>")
    page = (course.root / "feedback/ada/week01/week01.html").read_text(encoding="utf-8")
    assert "<strong>See</strong>" in page
    assert "$x^2$" not in page
    assert "<script>" not in page
