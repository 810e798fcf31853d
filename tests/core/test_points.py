"""Points read the same on the sheet, on paper and in the feedback."""

import re

import nbformat

from shatterproof.printing import write_html
from support.courses import hand_in, make_course

SHEET = """\
language: de
questions:
  - {id: q1, ask: Was ist 6 mal 7?, number: 42, tolerance: 0, points: 1}
  - {id: q2, ask: Was ist 6 mal 8?, number: 48, tolerance: 0, points: 2.5}
"""


def points_in(text):
    return set(re.findall(r"(?:[\d.,]+ von )?[\d.,]+ Punkt\w*", text))


def test_german_points_have_a_comma_and_a_singular(tmp_path):
    course = make_course(tmp_path, SHEET)
    notebook = nbformat.read(tmp_path / "release/week01/week01.ipynb", 4)
    assert points_in(" ".join(cell.source for cell in notebook.cells)) == {"1 Punkt", "2,5 Punkte"}

    write_html(course, "week01", students=["ada"])
    paper = "".join(path.read_text("utf-8") for path in tmp_path.glob("printed/**/*.html"))
    assert points_in(paper) == {"1 Punkt", "2,5 Punkte", "3,5 Punkte"}

    hand_in(course, "ada", {"q1": 42, "q2": 1}, "answers.json")
    course.grade("week01")
    feedback = (tmp_path / "feedback/ada/week01/week01.html").read_text("utf-8")
    assert points_in(feedback) == {"1 von 1 Punkt", "0 von 2,5 Punkten", "1 von 3,5 Punkten"}
