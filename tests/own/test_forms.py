import json
import math
from itertools import combinations

import pytest

from shatterproof.verification.checks import verify_tasks
from support.own_questions import drawn, letters, task_of

HOEFFDING = """
draw: {M: [10, 100, 1000], eps: {from: 0.02, to: 0.09, step: 0.01}}
ask: Which is the least $N$?
number: ceil(ln(2M/0.05) / (2 eps^2))
tolerance: 0
mistakes:
  - {number: "ceil(ln(M/0.05) / (2 eps^2))", feedback: Either way by << eps >>., credit: 25%}
"""


def least(factor, eps):
    return next(n for n in range(10**6) if factor * math.exp(-2 * eps**2 * n) <= 0.05)


def test_a_number_against_a_search(tmp_path):
    for task in drawn(tmp_path, HOEFFDING, 12).tasks:
        count, eps = task.instance["M"], task.instance["eps"]
        right = least(2 * count, eps)
        assert [task.grade(n).score for n in (right, f"{right:,}", right + 1)] == [1, 1, 0]
        slipped = task.grade(least(count, eps))
        assert (slipped.score, slipped.feedback()) == (0.25, f"Either way by {eps}.")


@pytest.mark.parametrize(
    ("key", "given", "code"),
    [
        ("200", 200.2, "correct"),
        ("200", 200.3, "near-miss"),
        ("0", "0", "correct"),
        ("sqrt(2)\ntolerance: 0", "2/sqrt(2)", "correct"),
        ("exp(-900)", 0, "wrong-number"),
        ("[C(4, 2), 1/3]", "(6, 0.3333)", "correct"),
        ("[C(4, 2), 1/3]", "(6, 3)", "wrong-entries"),
        ("[C(4, 2), 1/3]", 6, "wrong-length"),
        ("[[1, 2], [3, 4]]", "1 2; 3 4", "correct"),
    ],
)
def test_numbers_vectors_and_matrices(tmp_path, key, given, code):
    task = task_of(tmp_path, f"ask: What?\nnumber: {key}")
    assert task.grade({"value": given}).codes == [code]
    assert task.grade(task.solution()).score == 1


@pytest.mark.parametrize(
    ("given", "code"),
    [
        (r"\sqrt{2} \frac{N(N+1)}{2}", "correct"),
        ("N(N+1)/sqrt(2)", "correct"),
        ("1.4142 N(N+1)/2", "formula-differs"),
        ("sqrt(2) N(N-1)/2", "mistake-1"),
        ("sqrt(2) sum(i, i, 1, N)", "forbidden-construct"),
        ("sqrt(2) C(N+1, k)", "unknown-name"),
    ],
)
def test_a_formula(tmp_path, given, code):
    lines = """
    draw: {k: [2]}
    let: {c: sqrt(k)}
    ask: What?
    formula: c C(N+1, k)
    variables: {N: {from: k, to: 30, step: 1}}
    forbid: sum
    mistakes: [{formula: "c C(N, k)", feedback: One short.}]
    """
    assert task_of(tmp_path, lines).grade(given).codes == [code]


def test_a_formula_need_only_hold_where_it_is_assumed_to(tmp_path):
    lines = "ask: What?\nformula: min(a, b)\nvariables: {a: {from: 0, to: 9}, b: [1, 5]}"
    assert task_of(tmp_path, lines).grade("a").score == 0
    assert task_of(tmp_path, f"{lines}\nassume: a <= b").grade("a").score == 1


CHOICE = """
ask: Which?
choice:
  right: [$(1, 2)$, B]
  wrong: [C, {text: D, feedback: Not D.}, {text: None, last: true}]
"""


def test_only_the_right_letters_earn_marks_in_any_order_of_options(tmp_path):
    tasks = drawn(tmp_path, CHOICE, 12).tasks
    assert len({letters(task, "$(1, 2)$", "B") for task in tasks}) > 3
    for task in tasks:
        every = [" ".join(some) for size in range(1, 6) for some in combinations("abcde", size)]
        assert [one for one in every if task.grade(one).score] == [letters(task, "$(1, 2)$", "B")]
        assert letters(task, "None") == "e"
        assert f"**{letters(task, 'D')})** Not D." in task.grade(letters(task, "D")).feedback()


def test_partial_marks(tmp_path):
    task = task_of(tmp_path, CHOICE + "  partial: true")
    ticks = letters(task, "B"), letters(task, "B", "C"), letters(task, "C"), "a b c d e"
    assert [task.grade(one).score for one in ticks] == pytest.approx([1 / 2, 1 / 6, 0, 0])


def test_a_single_choice_from_longer_lists(tmp_path):
    tasks = drawn(tmp_path, CHOICE + "  show: 3\n  multiple: false", 20).tasks
    for task in tasks:
        assert task.fields[0].options == ("a", "b", "c")
        assert [x for x in "abc" if task.grade(x).score] == [letters(task, "$(1, 2)$", "B")]
        assert task.grade("a b c").score == 0
    assert {bool(letters(task, "B")) for task in tasks} == {True, False}


def test_a_variant_does_not_tell_which_options_are_right(tmp_path):
    one = drawn(tmp_path, "ask: Which?\nchoice: {right: A, wrong: B}", 20).tasks
    other = drawn(tmp_path, "ask: Which?\nchoice: {right: B, wrong: A}", 20).tasks
    assert {json.dumps(t.instance) for t in one} == {json.dumps(t.instance) for t in other}


def test_a_key_that_may_be_infinite(tmp_path):
    lines = "draw: {H: [rays, convex]}\nlet: {d: {by: H, rays: 1, convex: inf}}\nask: A\nnumber: d"
    tasks = drawn(tmp_path, lines).tasks
    marks = {(t.instance["H"], t.grade("∞").status, t.grade(1).status) for t in tasks}
    assert marks == {("rays", "wrong", "correct"), ("convex", "correct", "wrong")}
    assert verify_tasks(tasks).passed


def test_maths_needs_no_quotes(tmp_path):
    lines = r"""
    ask: Let $h: X \to \{0, 1\}$.
    choice: {right: [$e^{-N}$, $[0, 1]$], wrong: [$\binom{N}{2}$, $f: N$]}
    """
    task = task_of(tmp_path, lines)
    assert task.statement().startswith(r"Let $h: X \to \{0, 1\}$.")
    assert task.grade(letters(task, "$e^{-N}$", "$[0, 1]$")).score == 1
    assert len(letters(task, r"$\binom{N}{2}$", "$f: N$").split()) == 2
