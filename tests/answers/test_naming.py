import pytest

from shatterproof.answers.fields import Field
from shatterproof.answers.reader import read_answer
from shatterproof.course.sheets import Sheet
from shatterproof.submissions.answer_files import read_answer_file

PLANE = (Field("w", shape=(2,)), Field("u"))
SHEET = Sheet(name="s", questions=[{"id": "q1", "exercise": "separating-hyperplane"}])


@pytest.mark.parametrize(
    "line",
    [
        "w = (1, 2), u = 0",
        "u=0; w=1,2",
        "w: (1,2), u: 0",
        "W = [1, 2] and u = 0",
        "$w=(1,2)$, $u=0$",
        "[w = (1, 2), u = 0]",
        "\n  w = (1, 2)\n  u = 0",
        "\n  - w = (1, 2)\n  - u = 0",
    ],
)
def test_parts_may_be_named_in_one_text(line):
    answer = read_answer_file(f"q1: {line}\n".encode(), "answers.yaml", SHEET).given["q1"].answer
    assert read_answer(PLANE, answer).values == {"w": (1, 2), "u": 0}


def test_also_as_a_notebook_records_them():
    assert read_answer(PLANE, {"w": "u = 0, w = (1, 2)"}).values == {"w": (1, 2), "u": 0}


@pytest.mark.parametrize(
    ("line", "codes"),
    [
        ("w = (1,2), v = 3", ["missing-field", "unknown-field"]),
        ("w = (1,2), u = 3, u = 4", ["repeated-field"]),
        ("(1, 2), 0", ["unnamed-fields"]),
    ],
)
def test_a_slip_in_the_names_is_said(line, codes):
    assert [problem.code for problem in read_answer(PLANE, line).problems] == codes
