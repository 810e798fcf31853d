"""Parts, and following through."""

import pytest

from support.own_questions import task_of

CHAIN = """
draw: {n: [7]}
let: {twice: 2 first}
parts:
  - {ask: One., number: n + 3, name: first}
  - {ask: Two., number: "%s", points: 3}
"""


@pytest.mark.parametrize(
    ("key", "a", "b", "score", "code"),
    [
        ("twice + n", 10, 27, 1, "correct"),
        ("twice + n", 11, 29, 0.75, "b-follow-through"),
        ("twice + n", 11, 27, 0.75, "b-correct"),
        ("twice + n", 10, 29, 0.25, "b-wrong-number"),
        ("twice + n", None, 27, 0.75, "part-missing"),
        ("twice + n", "?!", 27, 0.75, "not-a-number"),
        ("twice + n", 1, 9, 0.75, "b-follow-through"),
        ("twice + n", 0, 7, 0, "b-no-follow-through"),
        ("first n", 1, 7, 0, "b-no-follow-through"),
        ("first - n", 7, 0, 0, "b-no-follow-through"),
        ("min(5, first/4)", 99, 5, 0, "b-no-follow-through"),
        ("min(5, first/4)", 12, 3, 0.75, "b-follow-through"),
        ("first/(first + 1)", 10**6, 1, 0, "b-no-follow-through"),
        ("ln(first)", -1, 2, 0, "b-wrong-number"),
        ("first!", 10**9, 2, 0, "b-wrong-number"),
    ],
)
def test_following_through(tmp_path, key, a, b, score, code):
    result = task_of(tmp_path, CHAIN % key).grade({"a": a, "b": b})
    assert (result.score, code in result.codes) == (score, True)
    assert result.feedback("de")


@pytest.mark.parametrize(
    ("a", "b", "score"), [("N+1", 11, 1), ("2N", 20, 0.5), ("2N", 21, 0), ("5", 5, 0)]
)
def test_following_through_from_a_formula(tmp_path, a, b, score):
    lines = """
    parts:
      - {ask: One., formula: N + 1, variables: {N: [1, 2, 10]}, name: m, solution: It is << m >>.}
      - {ask: Two., number: m(10)}
    """
    task = task_of(tmp_path, lines)
    assert task.grade({"a": a, "b": b}).score == score
    assert "It is $N + 1$." in task.worked_solution()


def test_parts_show_their_share_of_the_questions_points(tmp_path):
    assert "**(b)** (3 points) Two." in task_of(tmp_path, CHAIN % "1").statement()
    assert "**(b)** (1,5 Punkte)" in task_of(tmp_path, CHAIN % "1" + "points: 2").statement("de")


SUM = """
draw: {k: [%s]}
parts:
  - {ask: Bias., number: 5k, name: bias}
  - {ask: Variance., number: 7k, name: var}
  - {ask: Sum., number: bias + var%s}
"""


@pytest.mark.parametrize("k", [2, 3, 4])
def test_following_through_does_not_hang_on_a_coincidence(tmp_path, k):
    task = task_of(tmp_path, SUM % (k, ""))
    assert "c-follow-through" in task.grade({"a": 1, "b": 2, "c": 3}).codes
    assert "c-follow-through" in task.grade({"a": -1, "b": 2, "c": 1}).codes
    assert "leaves nothing to work out" in task.grade({"a": 0, "b": 2, "c": 2}).feedback()


def test_a_part_that_does_not_follow_through(tmp_path):
    task = task_of(tmp_path, SUM % (2, ", follow_through: false"))
    assert [task.grade({"a": 1, "b": 2, "c": c}).score for c in (3, 24)] == [0, 1 / 3]
    assert task.exercise.closed_form


def test_feedback_keeps_the_order_and_the_labels_of_the_parts(tmp_path):
    assert task_of(tmp_path, SUM % (2, "")).grade({"a": 10, "b": "x"}).feedback().split("\n\n") == [
        "**(a)** Correct.",
        "**(b)** `x` cannot be read as a number. Give only the result.",
        "**(c)** No answer was given.",
    ]


def test_following_through_calls_a_program_only_with_drawn_values(tmp_path):
    lines = CHAIN % "first n + none" + "compute: f.py"
    task = task_of(tmp_path, lines, f="def none(n):\n    return 0 if n == 7 else 1")
    assert "b-no-follow-through" in task.grade({"a": 1, "b": 7}).codes
