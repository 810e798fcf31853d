import base64
import re
from xml.etree import ElementTree

import numpy as np
import pytest

import shatterproof as sp
from shatterproof.rendering.markdown import to_html
from support.diagnoses import diagnosed
from support.exercises import hidden_tasks

EXERCISE = sp.exercise("perceptron-run")
INSTANCE = {"points": [[2, 1], [1, 3], [-1, 1]], "labels": [1, -1, -1], "start": [-1, 2]}
TASK = EXERCISE.from_instance(INSTANCE)
RUN = [[1, 3], [0, 0], [1, -1]]


def perceptron(points, labels, start, wrong=lambda value, y: y * value <= 0):
    w, rows = np.array(start, float), []
    for _ in range(200):
        for x, y in zip(np.array(points), labels, strict=True):
            if wrong(w @ x, y):
                w = w + y * x
                rows.append(w)
    return rows


@pytest.mark.parametrize("settings", [{}, {"size": 10, "updates": 10, "dimension": 4}])
def test_a_textbook_perceptron_earns_full_marks(settings):
    for task in hidden_tasks(EXERCISE, **settings):
        assert task.grade({"weights": perceptron(**task.instance)}).score == 1


@pytest.mark.parametrize(("size", "updates"), [(4, 4), (5, 5), (4, 10), (10, 4)])
def test_variants_have_the_set_number_of_updates_and_meet_the_boundary(size, updates):
    for seed in range(8):
        task = EXERCISE.generate(seed, size=size, updates=updates)
        assert len(perceptron(**task.instance)) == updates
        by_sign = perceptron(**task.instance, wrong=lambda value, y: (value >= 0) != (y > 0))
        assert "boundary-positive" in task.grade({"weights": by_sign}).codes


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (RUN, (1, "correct")),
        ([[-1, 2], *RUN, RUN[-1], RUN[-1]], (1, "correct")),
        ("1 3; 0 0; 1 -1", (1, "correct")),
        (RUN[-1:], (0, "only-last-row")),
        (RUN[:2], (0.33, "stopped-early")),
        ([*RUN, [3, 0]], (0.38, "not-stopped always-updated")),
        ([[-1, 2]], (0, "stopped-early")),
        ([[1, 3], [0, 1], [1, 0], [0, -3]], (0.38, "no-such-step")),
        ([[1, 3], [3, 4]], (0.17, "needless-update")),
        ([[0, 1]], (0, "point-passed-over")),
        ([[-2, -1]], (0, "point-passed-over")),
        ([[1, 1]] * 501, (0, "too-many-rows")),
    ],
)
def test_diagnoses(rows, expected):
    assert diagnosed(TASK, weights=rows) == expected


def test_both_slips_at_the_boundary_are_named_where_they_give_the_same_run():
    task = EXERCISE.from_instance({"points": [[0, 1], [1, 2]], "labels": [1, -1], "start": [1, 0]})
    rows = perceptron(**task.instance, wrong=lambda value, y: y * value < 0)
    _, codes = diagnosed(task, weights=rows)
    assert codes.startswith("point-passed-over boundary-skipped boundary-positive")


def test_floats_on_decimal_data_are_marked_and_diagnosed_like_exact_values():
    instance = {"points": [[0.1, 0.7], [0.2, 0.1]], "labels": [1, -1], "start": [0.73, -1.1]}
    task, rows = EXERCISE.from_instance(instance), perceptron(**instance)
    assert np.array(rows).tolist() != task.solution()["weights"]
    assert diagnosed(task, weights=rows) == (1, "correct")
    assert diagnosed(task, weights=rows[:2])[1] == "stopped-early one-pass"
    assert diagnosed(task, weights=np.array(rows) + 1e-4)[0] < 0.5


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_worked_solution_has_a_picture_of_each_update_with_its_point_ringed(language):
    page = to_html(TASK.worked_solution(language))
    sources = re.findall(r'<img src="data:image/svg\+xml;base64,([^"]+)"', page)
    pictures = [ElementTree.fromstring(base64.b64decode(one)) for one in sources]
    assert [len(one.findall(".//*[@class='flag']")) for one in pictures] == [1, 1, 1, 0]
    assert len({one.get("viewBox") for one in pictures}) == 1


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"start": [1, -1]}, "no update"),
        ({"start": [1, 2, 3]}, "start needs 2 entries"),
        ({"points": [[1, 1], [2, 2], [0, 1]]}, "not stopped after 100"),
    ],
)
def test_faulty_instances_are_refused(change, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.from_instance({**INSTANCE, **change})
