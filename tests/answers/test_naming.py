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


PARTS = (
    Field("a", optional=True),
    Field("b", "letters", optional=True, options=tuple("abc"), several=True),
)
TWO = Sheet(name="s", questions=[{"id": q, "exercise": "sample-size"} for q in ("q1", "q2")])


@pytest.mark.parametrize(
    "lines",
    [
        "\n  (a): 7.5\n  (b): a c",
        "\n  a): 7.5\n  B.: a c",
        "\n  (a) 7.5\n  (b) a c",
        "\n  a) 7,5\n  b) a, c",
        "\na: 7.5\nb: a c",
        "\ra: 7.5\rb: a c",
        "  # hard\n\n(a): 7.5\n(b):\n  - a\n  - c",
        "\n    a: 7.5\nb: a c",
        "(a) 7.5 (b) a c",
        "7.5, a c",
        "7,5; a, c",
        "[7.5, [a, c]]",
    ],
)
def test_lettered_parts_as_students_type_them(lines):
    evidence = read_answer_file(f"q1: {lines}\nq2: 3\n".encode(), "answers.yaml", TWO)
    reading = read_answer(PARTS, evidence.given["q1"].answer)
    assert (reading.values, reading.problems) == ({"a": 7.5, "b": "a c"}, ())
    assert (evidence.given["q2"].answer, evidence.notes) == ("3", ())


@pytest.mark.parametrize("line", ["7,5", "7.5, a, c", "7.5"])
def test_parts_without_names_must_be_countable(line):
    assert [problem.code for problem in read_answer(PARTS, line).problems] == ["unnamed-fields"]


def test_other_lines_below_a_blank_question_stay_what_they_are():
    evidence = read_answer_file(b"q1:\nstudent: ada\nq2:\n  n: 3\nname: Ada\n", "a.yaml", TWO)
    assert [(one.answer, one.typed_id) for one in evidence.given.values()][1] == ({"n": "3"}, "ada")
    assert (evidence.given["q1"].answer, evidence.notes[0].detail) == (None, "name")


def test_a_lone_part_may_hold_the_others_but_its_working_stays_its_own():
    assert read_answer(PARTS, {"a": "7.5 b=a c"}).values == {"a": 7.5, "b": "a c"}
    assert read_answer(PARTS, {"a": "bias + var = 7.5"}).values == {"a": 7.5}
