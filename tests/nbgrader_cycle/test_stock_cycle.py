"""A week with nbgrader's own commands and its file exchange."""

import json
import shutil
from types import SimpleNamespace

import nbformat
import pytest

import shatterproof as sp
from shatterproof.demo import answer_cell, fill_notebook
from support.courses import hand_in, make_course, notebook_for, run, solutions
from support.notebook_edits import ISOLATED, edit, feedback, points, rows
from support.stock_nbgrader import gradebook, nbgrader, ordinary_notebook

WRONG = {"q1": "q1.answer(w=[0, 0], u=0)"}


def exchange_settings(folder, cache):
    return f"""
c = get_config()
c.CourseDirectory.course_id = "theory"
c.Exchange.root = {str(folder / "exchange")!r}
c.Exchange.cache = {str(cache / ".cache")!r}
"""


def fetched_feedback(home):
    nbgrader("fetch_feedback", "week01", cwd=home)
    (page,) = home.glob("week01/feedback/*/week01.html")
    return page.read_text("utf-8")


@pytest.fixture(scope="module")
def week(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cycle")
    course, home = make_course(folder / "course"), folder / "alice"
    edit(course.root / "course.yaml", "per_day: 10%", "per_day: 0%")
    course = sp.Course(course.root)
    (folder / "exchange").mkdir()
    home.mkdir()
    for place in (course.root, home):
        with (place / "nbgrader_config.py").open("a") as config:
            config.write(exchange_settings(folder, place))
    nbgrader("release_assignment", "week01", cwd=course.root)
    nbgrader("fetch_assignment", "week01", cwd=home)
    notebook = home / "week01" / "week01.ipynb"
    blank = shutil.copy(notebook, notebook.with_name("blank.ipynb"))
    blank.write_text(fill_notebook(blank, "alice", {}))
    answers = {q: answer_cell(q, answer) for q, answer in solutions(course, "alice").items()}
    notebook.write_text(fill_notebook(notebook, "alice", answers | WRONG))
    validated = {path.stem: nbgrader("validate", path, cwd=home) for path in (blank, notebook)}
    blank.unlink()
    nbgrader("submit", "week01", "--student=alice", cwd=home)
    nbgrader("collect", "week01", cwd=course.root)
    hand_in(course, "bob", notebook_for(course, "bob"), time=None)
    hand_in(course, "carol", notebook_for(course, "bob"))
    hand_in(course, "dan", "not a notebook")
    copy = sp.Course(shutil.copytree(course.root, folder / "copy"))
    copy.grade("week01", isolation=ISOLATED)
    nbgrader("autograde", "week01", cwd=course.root, succeeds=False)
    nbgrader("generate_feedback", "week01", cwd=course.root)
    return SimpleNamespace(course=course, copy=copy, home=home, validated=validated)


def test_validate_rejects_a_blank_and_accepts_answers(week):
    assert "VALIDATION FAILED ON 3 CELL(S)" in week.validated["blank"]
    assert "q1 has no readable answer yet" in week.validated["blank"]
    assert "Success!" in week.validated["week01"]


def test_autograde_gives_the_marks_and_pages_of_grade(week):
    ours, theirs = week.copy.marks("week01"), week.course.marks("week01")
    assert points(ours["alice"]) == {"q1": 0, "q2": 3, "q3": 2}
    for student in ("alice", "bob", "carol"):
        assert theirs[student] == ours[student]
        assert feedback(week.course, student) == feedback(week.copy, student)


def test_export_shows_no_zero_for_what_is_not_marked(week):
    run("nbgrader", "export", cwd=week.course.root, check=True)
    exported = rows((week.course.root / "grades.csv").read_text("utf-8"))
    assert {row["student_id"]: (row["status"], row["score"]) for row in exported} == {
        "alice": ("partial", "5.0"),
        "bob": ("correct", "9.0"),
        "carol": ("needs-review", ""),
        "dan": ("needs-review", ""),
    }


@pytest.mark.parametrize("graded_by", ["course", "copy"])
def test_feedback_reaches_the_student(week, graded_by):
    course = getattr(week, graded_by)
    shutil.rmtree(week.home.parent / "exchange" / "theory" / "feedback", ignore_errors=True)
    shutil.rmtree(week.home / "week01" / "feedback", ignore_errors=True)
    nbgrader("release_feedback", "week01", cwd=course.root)
    assert fetched_feedback(week.home) == feedback(course, "alice")


def test_nbgraders_api_reads_what_grade_wrote(week):
    with gradebook(week.copy.root) as book:
        assert str(book.find_assignment("week01").duedate) == "2020-01-15 22:59:00"
        listed = {row["student"]: row for row in book.submission_dicts("week01")}
        scores = {student: row["score"] for student, row in listed.items()}
        assert scores == {"alice": 5, "bob": 9, "carol": 0, "dan": 0}
        assert {s for s, row in listed.items() if row["needs_manual_grade"]} == {"carol", "dan"}
        assert len(book.notebook_submission_dicts("week01", "week01")) == 4
        assert book.find_comment("q1", "week01", "week01", "alice").comment is None
        stamp = (week.copy.root / "submitted" / "alice" / "week01" / "timestamp.txt").read_text()
        assert str(book.find_submission("week01", "alice").timestamp) in stamp


def test_generate_assignment_keeps_stubs_and_changed_points(tmp_path):
    course = make_course(tmp_path)
    released = tmp_path / "release" / "week01" / "week01.ipynb"
    before = [cell.source for cell in nbformat.read(released, 4).cells]
    hand_in(course, "alice", solutions(course, "alice"), "answers.json")
    course.grade("week01")
    course.override("week01", "alice", "q1", 3, reason="by hand")
    edit(tmp_path / "sheets" / "week01.yaml", "points: 4", "points: 2")
    course.grade("week01")
    nbgrader("generate_assignment", "week01", "--force", cwd=tmp_path)
    assert [cell.source for cell in nbformat.read(released, 4).cells] == before
    assert "q1.answer(w=..., u=...)" in "".join(before)
    assert released.with_name("sheet_week01.variants").exists()
    assert points(course.grade("week01").marks["alice"]) == {"q1": 1.5, "q2": 3, "q3": 2}


def test_generate_feedback_shows_marks_given_since_grading(tmp_path):
    course = make_course(tmp_path)
    hand_in(course, "alice", solutions(course, "alice"), "answers.json")
    course.grade("week01")
    with gradebook(tmp_path) as book:
        grade = book.find_grade("q1-test", "week01", "week01", "alice")
        grade.manual_score, grade.needs_manual_grade = 2.5, False
        book.db.commit()
    nbgrader("generate_feedback", "week01", cwd=tmp_path)
    assert "7.5 of 9 points" in feedback(course, "alice")


def test_autograde_without_our_configuration_gives_nobody_marks(tmp_path):
    course = make_course(tmp_path)
    hand_in(course, "alice", notebook_for(course, "alice"))
    (tmp_path / "nbgrader_config.py").unlink()
    nbgrader("autograde", "week01", cwd=tmp_path)
    with gradebook(tmp_path) as book:
        assert book.find_submission("week01", "alice").score == 0
    (row,) = rows(course.export("week01"))
    assert (row["status"], row["score"]) == ("needs-review", "")
    assert course.grade("week01", isolation=ISOLATED).marks["alice"].score == 9


def test_an_ordinary_assignment_is_graded_the_stock_way(tmp_path):
    course = make_course(tmp_path)
    (tmp_path / "source" / "ps1").mkdir()
    nbformat.write(ordinary_notebook(), tmp_path / "source" / "ps1" / "p.ipynb")
    nbgrader("generate_assignment", "ps1", cwd=tmp_path)
    released = json.loads((tmp_path / "release" / "ps1" / "p.ipynb").read_text())
    assert "x * x" not in str(released)
    assert "square(3)" not in str(released)
    released["cells"][0]["source"] = "def square(x): return 2 * x"
    (tmp_path / "submitted" / "alice" / "ps1").mkdir(parents=True)
    (tmp_path / "submitted" / "alice" / "ps1" / "p.ipynb").write_text(json.dumps(released))
    nbgrader("autograde", "ps1", cwd=tmp_path)
    nbgrader("generate_feedback", "ps1", cwd=tmp_path)
    with gradebook(tmp_path) as book:
        grades = book.find_submission_notebook("p", "ps1", "alice").grades
        assert {grade.name: grade.score for grade in grades} == {"visible": 1, "hidden": 0}
    assert "(Score: 1.0 / 3.0)" in (tmp_path / "feedback" / "alice" / "ps1" / "p.html").read_text()
    assert course.marks("week01")["alice"].status == "missing"
