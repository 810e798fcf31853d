import json
import math
import warnings
from itertools import combinations

import pytest

from shatterproof.errors import AuthorWarning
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
  right: [$(1, 2)$, Two]
  wrong: [Three, {text: Four, feedback: Not Four.}, {text: None, last: true}]
"""


def test_only_the_right_letters_earn_marks_in_any_order_of_options(tmp_path):
    tasks = drawn(tmp_path, CHOICE, 12).tasks
    assert len({letters(task, "$(1, 2)$", "Two") for task in tasks}) > 3
    for task in tasks:
        every = [" ".join(some) for size in range(1, 6) for some in combinations("abcde", size)]
        assert [one for one in every if task.grade(one).score] == [letters(task, "$(1, 2)$", "Two")]
        assert letters(task, "None") == "e"
        assert (
            f"**{letters(task, 'Four')})** Not Four."
            in task.grade(letters(task, "Four")).feedback()
        )


def test_partial_marks(tmp_path):
    task = task_of(tmp_path, CHOICE + "  partial: true")
    ticks = letters(task, "Two"), letters(task, "Two", "Three"), letters(task, "Three"), "a b c d e"
    assert [task.grade(one).score for one in ticks] == pytest.approx([1 / 2, 1 / 6, 0, 0])


def test_a_single_choice_from_longer_lists(tmp_path):
    tasks = drawn(tmp_path, CHOICE + "  show: 3\n  multiple: false", 20).tasks
    for task in tasks:
        assert task.fields[0].options == ("a", "b", "c")
        assert [x for x in "abc" if task.grade(x).score] == [letters(task, "$(1, 2)$", "Two")]
        assert task.grade("a b c").score == 0
    assert {bool(letters(task, "Two")) for task in tasks} == {True, False}


def test_a_variant_does_not_tell_which_options_are_right(tmp_path):
    one = drawn(tmp_path, "ask: Which?\nchoice: {right: Up, wrong: Down}", 20).tasks
    other = drawn(tmp_path, "ask: Which?\nchoice: {right: Down, wrong: Up}", 20).tasks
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


@pytest.mark.parametrize("form", ["{}", "${}$", "Point {}", "({})"])
def test_options_that_are_letters_keep_them(tmp_path, form):
    a, b, c, d = map(form.format, "ABCD")
    lines = f"ask: Which?\nchoice: {{right: [{c}, {a}], wrong: [{b}, {d}, Neither]}}"
    for task in drawn(tmp_path, lines).tasks:
        assert [task.grade(one).score for one in ("A, C", {"A", "C"}, "C, D")] == [1, 1, 0]


def test_a_letter_among_other_options_is_no_other_options_letter(tmp_path):
    tasks = drawn(tmp_path, "ask: Which?\nchoice: {right: $d$, wrong: [$N$, $d+1$, $2d$]}").tasks
    assert {task.grade("d").score for task in tasks} == {1}
    assert len({letters(task, "$2d$") for task in tasks}) > 1


@pytest.mark.parametrize(
    ("text", "is_last"),
    [
        ("None of the above", True),
        ("All of these.", True),
        ("Keine der genannten Antworten", True),
        ("All of the points", False),
        ("Keine der Klassen ist endlich", False),
    ],
)
def test_an_option_about_the_others_comes_last(tmp_path, text, is_last):
    tasks = drawn(tmp_path, f"ask: Which?\nchoice: {{right: Up, wrong: [{text}, Down]}}").tasks
    assert ({letters(task, text) for task in tasks} == {"c"}) == is_last


def test_named_entries(tmp_path):
    task = task_of(tmp_path, "ask: A\nnumber: [1.3195, 0.5, 1/28]\nentries: [alpha, wrong, right]")
    assert "3 numbers: `alpha`, `wrong`, `right`." in task.statement()
    assert task.grade("alpha=1.3195, right=1/28, wrong=0.5").score == 1
    swapped = task.grade("alpha=1.3195, right=0.5, wrong=1/28")
    assert swapped.feedback() == "2 of the 3 entries are wrong, namely entries `wrong`, `right`."
    assert verify_tasks([task]).passed


def test_entries_without_names(tmp_path):
    task = task_of(tmp_path, "ask: A\nnumber: [3, 4]")
    assert task.grade("right=3, wrong=4").codes == ["no-entry-names"]
    assert task.grade("3, 5").feedback("de") == "1 der 2 Einträge ist falsch, nämlich Eintrag 2."
    labels = task_of(tmp_path, "ask: A\nnumber: [1, -1]")
    assert labels.grade("1, 1").feedback() == "1 of the 2 entries is wrong."


def test_a_count_whose_neighbour_passes_is_warned_of(tmp_path):
    count = "draw: {d: {from: 2, to: %s}}\nask: A\nnumber: 3^d + %s"
    with pytest.warns(AuthorWarning, match="line 5: .* 59049 pass for 59050.*'tolerance: 0'"):
        assert task_of(tmp_path, count % (10, 1)).exercise.tolerances["value"].amount * 1000 == 1
    with warnings.catch_warnings(action="error"):
        for case in ((6, 1), (10, "d/2"), (10, "1\ntolerance: 0.1%")):
            task_of(tmp_path, count % case)


@pytest.mark.parametrize("tolerance", ["", "\ntolerance: 0"])
def test_a_key_that_was_not_rounded(tmp_path, tolerance):
    task = task_of(tmp_path, f"let: {{N: ceil(279.6)}}\nask: A\nnumber: N{tolerance}")
    assert [task.grade(one).codes for one in (279.6, 200)] == [["not-rounded"], ["wrong-number"]]


def test_a_range_without_its_ends(tmp_path):
    lines = r"""
    ask: Solve for $N$, given $\epsilon$.
    formula: ln(2/delta)/(2 epsilon^2)
    variables: {epsilon: {above: 0, to: 1}, delta: {above: 0, below: 1}}
    """
    task = task_of(tmp_path, lines)
    assert r"holds for $0 < \epsilon \le 1$ and $0 < \delta < 1$." in task.statement()
    assert "varepsilon" not in task.worked_solution()
    answers = ("-ln(δ/2)/(2ε²)", "ln(2/δ)(1-δ)/(2ε²(1-δ))", "ln(1/δ)/(2ε²)")
    assert [task.grade(one).score for one in answers] == [1, 1, 0]


@pytest.mark.parametrize(
    ("typed", "score"),
    [
        ("Nein", 1),
        ("no.", 1),
        ("{right}) Nein", 1),
        ("JA", 0),
        ("{wrong}) Nein", None),
        ("2", None),
    ],
)
def test_a_short_option_may_be_typed_in_words(tmp_path, typed, score):
    task = task_of(tmp_path, "ask: So?\nchoice: {right: {en: No, de: Nein}, wrong: [Ja, 2]}")
    result = task.grade(typed.format(right=letters(task, "No"), wrong=letters(task, "Ja")))
    assert (None if result.status == "invalid" else result.score) == score


@pytest.mark.parametrize(
    ("typed", "score"),
    [("189N - 17,765", 1), ("m(N) = 189N - 17.765", 1), ("189N - 17.766", 0), ("189N - 1.7765", 0)],
)
def test_a_formula_may_have_a_mark_for_thousands(tmp_path, typed, score):
    task = task_of(tmp_path, "ask: Go.\nformula: 189N - 17765\nvariables: {N: [1, 2, 3]}")
    assert task.grade(typed).score == score
