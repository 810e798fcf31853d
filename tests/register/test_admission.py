import csv
import io

import pytest

from support.week import answer, course

__all__ = ["course"]
LATER = "variants: 2\nquestions: [{id: q1, written: Why?, points: 20}]\n"


def assign_later(course, terms):
    (course.root / "sheets/week02.yaml").write_text(f"{terms}\n{LATER}")
    course.assign("week02")
    answer(course, "ada")
    course.grade("week01")


def exported(course, column):
    return {row["student"]: row[column] for row in csv.DictReader(io.StringIO(course.export()))}


@pytest.mark.parametrize(
    ("terms", "admitted"), [("due: 2120-01-15", "open"), ("", "open"), ("due: 2020-01-22", "no")]
)
def test_it_is_not_no_while_sheets_that_are_not_due_could_tip_it(course, terms, admitted):
    assign_later(course, terms)
    assert exported(course, "admitted")["ada"] == admitted


def test_an_extension_keeps_it_open_for_that_student(course):
    assign_later(course, "due: 2020-01-22")
    course.extend("week02", "ada", until="2120-01-01", reason="ill")
    assert exported(course, "admitted") == {"ada": "open", "bob": "no", "cem": "no"}


def test_an_undated_sheet_counts_once_it_is_graded(course):
    assign_later(course, "")
    course.override("week02", "bob", "q1", 20, reason="on paper")
    assert exported(course, "admitted") == {"ada": "no", "bob": "yes", "cem": "no"}


def test_an_exam_has_its_column_but_stays_out_of_the_total(course):
    assign_later(course, "exam: true")
    course.override("week02", "bob", "q1", 20, reason="on paper")
    assert exported(course, "admitted") == {"ada": "yes", "bob": "no", "cem": "no"}
    assert (exported(course, "week02")["bob"], exported(course, "max_score")["bob"]) == (
        "20.0",
        "9.0",
    )
