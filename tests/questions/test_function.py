import json
import zipfile

import pytest

from shatterproof.course.records import Results
from support.courses import SETTINGS, hand_in, make_course
from support.notebook_edits import ISOLATED, Notebook, codes, feedback, points

SHEET = """\
variants: 4
questions:
  - {id: q1, exercise: separating-hyperplane, points: 4, mode: function}
  - {id: q2, exercise: sample-size, points: 2}
"""
RIGHT = """\
import numpy as np
from scipy.optimize import linprog

def separate(points, labels):
    {first}
    rows = -labels[:, None] * np.c_[points, -np.ones(len(points))]
    x = linprog(np.zeros(rows.shape[1]), rows, -np.ones(len(rows)), bounds=(None, None)).x
    {last}
    return x[:-1], x[-1]

q1.answer(separate)
"""


def function(first="", last=""):
    return RIGHT.format(first=first, last=last)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    settings = SETTINGS.replace("seconds: 30", "seconds: 2")
    course = make_course(tmp_path_factory.mktemp("functions"), SHEET, settings)
    stub = next(cell.source for cell in course.issued("week01").cells if cell.id == "q1")
    one = f"if points.tolist() == {hidden(course)[9]['points']}:"
    example = course.task("week01", "q1", "crash-on-example").instance
    own = f"if points.tolist() == {example['points']}:"
    sources = {
        "right": function(),
        "mutating": function(last="points *= 0; labels[:] = 1"),
        "crash-on-example": function(f"{own} __import__('os')._exit(1)"),
        "edge-case": function("if len(set(labels)) == 1: return 0 * points[0], labels[0]"),
        "raising": function(f"{one} raise ValueError('no luck')"),
        "hanging": function(f"{one}\n        while True: pass"),
        "crashing": function(f"{one} __import__('os')._exit(1)"),
        "returns-nothing": stub.replace("...", "pass"),
        "values": f"q1.answer(**{course.task('week01', 'q1', 'values').solution()})",
        "blank": stub,
    }
    for student, source in sources.items():
        hand_in(course, student, Notebook(course, student).write("q1", source).document)
    spare = Notebook(course, "spare-stub").write("q1", function()).copy("q1", stub)
    hand_in(course, "spare-stub", spare.document)
    reused = Notebook(course, "reused-name").write("q1", function()).prepend("q2", "linprog = 0")
    hand_in(course, "reused-name", reused.document)
    course.grade("week01", isolation=ISOLATED)
    return course


def hidden(course):
    return course.issued("week01").hidden["q1"]


@pytest.fixture(scope="module")
def marks(course):
    return course.marks("week01")


@pytest.mark.parametrize(
    "student", ["right", "mutating", "crash-on-example", "spare-stub", "reused-name"]
)
def test_a_right_function_earns_full_marks(marks, student):
    assert points(marks[student]) == {"q1": 4, "q2": 2}


@pytest.mark.parametrize(
    ("student", "code"), [("raising", "error"), ("hanging", "timeout"), ("crashing", "crash")]
)
def test_failing_on_one_instance_costs_that_instance(course, marks, student, code):
    share = 1 - 1 / len(hidden(course))
    assert points(marks[student]) == pytest.approx({"q1": 4 * share, "q2": 2})
    assert code in codes(marks[student])
    assert str(hidden(course)[9]["points"]) in feedback(course, student)


def test_feedback_shows_the_smallest_failing_instance(course, marks):
    failing = [one for one in hidden(course) if len(set(one["labels"])) == 1]
    smallest = min(failing, key=lambda one: len(json.dumps(one)))
    assert len(failing) > 1
    assert 0 < marks["edge-case"].questions["q1"].score < 4
    verdict = Results(course.root, "week01").record("edge-case").questions["q1"]
    assert hidden(course)[verdict.failed_case] == smallest
    assert f"labels = {smallest['labels']}" in feedback(course, "edge-case")


@pytest.mark.parametrize("student", ["returns-nothing", "values", "blank"])
def test_no_working_function_earns_nothing(marks, student):
    assert points(marks[student]) == {"q1": 0, "q2": 2}


def test_stored_calls_are_judged_again_alike(course, marks):
    again = course.grade("week01", isolation=ISOLATED)
    assert (again.notebooks_run, again.changes, again.marks) == (0, [], marks)


def test_the_release_holds_no_hidden_instance(course):
    with zipfile.ZipFile(course.root / "release" / "week01" / "sheet_week01.variants") as data:
        released = b"".join(map(data.read, data.namelist())).decode()
    assert json.dumps(course.task("week01", "q1", "anyone").instance) in released
    assert not any(json.dumps(instance) in released for instance in hidden(course))
