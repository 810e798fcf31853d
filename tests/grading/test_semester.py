"""What changes in the course of a semester must not change marks behind anyone's back."""

import json
from datetime import UTC, datetime, timedelta

import nbclient
import nbformat
import pytest
from nbgrader.api import Gradebook

from shatterproof import platforms
from shatterproof.course.roster import Student
from shatterproof.execution.host.runner import isolation_problem
from shatterproof.marking.review import cases_to_review
from support.courses import hand_in, make_course, notebook_for, run, solutions
from support.simulated_class import enrol

ISOLATED = isolation_problem() is None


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


def test_new_teams_name_the_sheets_that_wait_to_be_graded(course):
    import_teams(course, {"ada": "", "bo": ""})
    hand_in(course, "ada", solutions(course, "ada"), "answers.json")
    (note,) = import_teams(course, {"ada": "A", "bo": "A"}).notes
    assert "get the new teams: week01." in note


def test_a_dissolved_team_leaves_nobody_with_another_s_work_or_marks(course):
    import_teams(course, dict.fromkeys(("ada", "bo", "cy"), "A"))
    hand_in(course, "bo", solutions(course, "ada"), "answers.json")
    course.grade("week01")
    hand_in(course, "ada", {"q3": 1}, "answers.json", time="2020-01-16 12:00:00.000000 UTC")
    assert course.grade("week01").marks["ada"].score == 9
    course.override("week01", "cy", "q2", 1, reason="marked")

    import_teams(course, dict.fromkeys(("ada", "bo", "cy"), ""), teams_for=["week01"])
    marks = course.grade("week01").marks
    assert (marks["ada"].attempt, marks["ada"].questions["q1"].score) == (1, 0)
    assert marks["cy"].questions["q2"].codes == ("marked-before-change",)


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
    assert course.override("week01", "0429", "q1", None, reason="undone").score == 9

    (course.root / "submitted/aeze/ordinary").mkdir()
    with Gradebook(f"sqlite:///{course.root}/gradebook.db", "theory") as gradebook:
        gradebook.add_assignment("ordinary")
        gradebook.add_notebook("one", "ordinary")
        gradebook.add_grade_cell("test", "one", "ordinary", max_score=1, cell_type="code")
    assert course.totals()["0429"].sheets == {"week01": 9, "ordinary": "needs-review"}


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


def test_reordering_a_sheet_leaves_handed_out_notebooks_right(course):
    hand_in(course, "ada", notebook_for(course, "ada"))
    path = course.root / "sheets" / "week01.yaml"
    *start, first, second, third = path.read_text().splitlines(keepends=True)
    path.write_text("".join([*start, third, second, first]))
    course.assign("week01")
    assert scores(course.grade("week01", isolation=ISOLATED).marks) == {"ada": 9}


def test_a_file_taken_out_of_source_leaves_the_release(course):
    added = course.root / "source/week01/solution.pdf"
    added.write_text("secret")
    assert course.assign("week01").notebook.with_name(added.name).exists()
    added.unlink()
    assert not course.assign("week01").notebook.with_name(added.name).exists()


def test_the_variant_that_the_student_saw_counts(course):
    enrol(course, Student("0429", email="a@uni.example"), Student("0430", login="bo"))
    failing = {"student": 'from google.colab import drive\nSTUDENT = ""'}
    hand_in(course, "0429", notebook_for(course, "a@uni.example", failing))
    on_the_hub = json.dumps(notebook_for(course, "bo")).replace("STUDENT = 'bo'", "STUDENT = ''")
    hand_in(course, "0430", on_the_hub)
    assert scores(course.grade("week01", isolation=ISOLATED).marks) == {"0429": 9, "0430": 9}


def test_one_slip_in_an_answer_file_costs_at_most_its_question(course):
    right = solutions(course, "ada")
    w, u = right["q1"]["w"], right["q1"]["u"]
    bits = ", ".join(f"x{i}={bit}" for i, bit in enumerate(right["q2"]["assignment"], 1))
    text = f"q1:\n  w: {w}^T\n  u: {u}\nq2: {{assignment: {bits}}}\nq3: [1, 2\n"
    hand_in(course, "ada", text, "answers.yaml")
    hand_in(course, "bo", {"answers": solutions(course, "bo")}, "answers.json")
    marks = course.grade("week01").marks
    assert [one.status for one in marks["ada"].questions.values()] == [
        "correct",
        "correct",
        "invalid",
    ]
    assert "read-by-question" in cases_to_review(marks)["ada"]
    assert (marks["bo"].status, marks["bo"].score) == ("needs-review", None)


def test_a_teammates_blank_upload_wipes_nothing_out(course):
    later = "2020-01-15 13:00:00.000000 UTC"
    enrol(course, *(Student(name, team=name[0]) for name in ("a1", "a2", "b1", "b2")))
    for student in ("a1", "b1"):
        hand_in(course, student, solutions(course, student), "answers.json")
    hand_in(course, "a2", b"%PDF", "notes.pdf", later)
    hand_in(course, "b2", later, "timestamp.txt", later)
    marks = course.grade("week01").marks
    assert "blank-after-teammate" in cases_to_review(marks)["a1"]
    assert scores(marks) == {"a1": None, "a2": None, "b1": 9, "b2": 9}


def test_a_score_set_before_the_submission_is_put_up_for_review(course):
    enrol(course, "ada")
    course.override("week01", "ada", "q1", 1, reason="on paper")
    afterwards = f"{datetime.now(UTC) + timedelta(hours=1):%Y-%m-%d %H:%M} UTC"
    hand_in(course, "ada", solutions(course, "ada"), "answers.json", afterwards)
    assert "marked-before-change" in cases_to_review(course.grade("week01").marks)["ada"]


def test_run_all_goes_on_past_a_blank_question(course):
    document = notebook_for(course, "ada", {"q1": "q1.answer(w=..., u=...)"})
    notebook = nbformat.reads(json.dumps(document), as_version=4)
    nbclient.execute(notebook, cwd=str(course.root / "release" / "week01"))
    outputs = {cell.id: cell.get("outputs") for cell in notebook.cells}
    assert outputs["q1-test"][0].output_type == "error"
    assert "q3 was read as" in outputs["q3"][0].text
