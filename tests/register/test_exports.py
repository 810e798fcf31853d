import csv
import io
import shutil

import openpyxl
import pytest

import shatterproof as sp
from shatterproof.course.roster import Student
from shatterproof.reports import sheet_report, student_report
from support.courses import SETTINGS, hand_in
from support.simulated_class import enrol
from support.week import answer, command, course, nbgrader_api, page_of

__all__ = ["course"]


def rows_of(text):
    return {row["student"]: row for row in csv.DictReader(io.StringIO(text))}


def workbook_rows(path):
    header, *rows = openpyxl.load_workbook(path).active.iter_rows()
    return {row[0].value: {h.value: c for h, c in zip(header, row, strict=True)} for row in rows}


@pytest.mark.parametrize("sheet", ["week01", None])
def test_only_a_real_zero_is_a_zero(course, tmp_path, sheet):
    enrol(course, "absent", "foreign", "ungraded", "zero")
    answer(course, "foreign", student="somebody")
    hand_in(course, "zero", "q3: 1", "answers.yaml")
    course.grade("week01")
    answer(course, "ungraded")
    rows = rows_of(course.export(sheet, tmp_path / "marks.xlsx"))
    cells = workbook_rows(tmp_path / "marks.xlsx")
    assert list(rows["zero"])[:4] == ["student", "status", "score", "max_score"]
    assert float(rows["zero"]["score"]) == cells["zero"]["score"].value == 0
    for student in ("absent", "foreign", "ungraded"):
        status = "missing" if student == "absent" else "needs-review"
        assert (rows[student]["status"], rows[student]["score"]) == (status, "")
        assert all(cell.value != 0 for cell in cells[student].values())


def test_what_people_type_stays_text(course, tmp_path):
    markup = "<b>x</b><img src=x>"
    enrol(course, Student("=1+1", "@SUM(A1)", markup, team=f"+{markup[:3]}"), "0429")
    answer(course, "=1+1", q1={"w": [markup, 1], "u": "=1+1"}, **{markup: 1})
    answer(course, "0429", student=markup)
    course.grade("week01")
    course.override("week01", "=1+1", "q2", 1, reason="\x1b[2J=1+1", comment=markup)
    for sheet in ("week01", None):
        table = csv.reader(io.StringIO(course.export(sheet, tmp_path / "marks.xlsx")))
        assert not [cell for row in table for cell in row if cell.startswith(tuple("=+-@"))]
        cells = workbook_rows(tmp_path / "marks.xlsx")
        assert set(cells) == {"=1+1", "0429"}
        assert all(cell.data_type != "f" for cell in cells["=1+1"].values())
    report = sheet_report(course, "week01").read_text("utf-8")
    for page in (report, page_of(course, "=1+1"), page_of(course, "0429")):
        assert "&lt;b&gt;x" in page
        assert "<b>" not in page
        assert "<img" not in page
    text = student_report(course, "week01", "=1+1")
    assert markup in text
    assert "\x1b" not in text


def add_ordinary_assignment(course, scores):
    """It is worth 11 points, which makes 20 with the sheet."""
    with nbgrader_api(course) as gradebook:
        gradebook.add_assignment("essay")
        gradebook.add_notebook("text", "essay")
        gradebook.add_grade_cell("code", "text", "essay", max_score=5, cell_type="code")
        gradebook.add_task_cell("proof", "text", "essay", max_score=6, cell_type="markdown")
        for student, points in scores.items():
            gradebook.update_or_create_student(student)
            gradebook.add_submission("essay", student)
            for cell, score in zip(("code", "proof"), points, strict=True):
                grade = gradebook.find_grade(cell, "text", "essay", student)
                grade.manual_score, grade.needs_manual_grade = score, score is None


@pytest.mark.filterwarnings("ignore:Object of type .* not in session")
def test_totals_and_admission_with_an_ordinary_assignment(course):
    enrol(course, "exact", "short", "depends", "safe", "lost", "collected", "absent", "Upper")
    for student in ("exact", "short", "depends", "collected", "Upper"):
        answer(course, student)
    answer(course, "safe", student="somebody")
    hand_in(course, "lost", "student: somebody\nq3: 1", "answers.yaml")
    course.grade("week01")
    essays = {"exact": (0.3, 0.7), "short": (0.3, 0.69), "depends": (5, None), "safe": (5, 5)}
    add_ordinary_assignment(course, {**essays, "upper": (1, 1)})
    (course.root / "submitted" / "collected" / "essay").mkdir()
    rows = rows_of(command(course, "export"))
    assert {s: (row["score"], row["admitted"]) for s, row in rows.items()} == {
        "exact": ("10.0", "yes"),
        "short": ("9.99", "no"),
        "depends": ("", "needs-review"),
        "collected": ("", "needs-review"),
        "safe": ("", "yes"),
        "lost": ("", "no"),
        "absent": ("", "no"),
        "Upper": ("11.0", "yes"),
    }
    assert {row["max_score"] for row in rows.values()} == {"20.0"}


def test_thirds_reach_the_threshold_and_no_threshold_admits_nobody(course):
    for question in ("q1", "q2", "q3"):
        course.override("week01", "ada", question, 4 / 3 if question < "q3" else 11 / 6, reason="x")
    assert course.totals()["ada"].admitted is True
    (course.root / "course.yaml").write_text(SETTINGS.replace("admission: 50%", ""))
    assert rows_of(sp.Course(course.root).export())["ada"]["admitted"] == ""


def test_totals_add_up_several_sheets(course):
    shutil.copy(course.root / "sheets/week01.yaml", course.root / "sheets/week02.yaml")
    course.assign("week02")
    answer(course, "ada", "q3")
    course.grade("week01")
    assert course.totals()["ada"].sheets == {"week01": 7, "week02": "missing"}
    course.override("week02", "ada", "q3", 2, reason="on paper")
    total = course.totals()["ada"]
    assert (total.score, total.max_score, total.admitted) == (9, 18, True)
