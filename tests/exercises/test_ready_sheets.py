import math
import re
from fractions import Fraction
from itertools import count

import numpy as np
import pytest
import yaml
from scipy.stats import binom

from shatterproof.course.sheets import READY_SHEETS, read_sheet, sheet_files
from shatterproof.rendering.markdown import markdown_faults

FILES = sheet_files(READY_SHEETS)
SHEETS = {name: read_sheet(path)[0] for name, path in FILES.items()}


def copying(sheet, variants):
    """The share of the auto-graded points that the previous variant's solutions earn."""
    questions = [question for question in sheet.marked if not question.why_no_values]
    earned = 0
    for question in questions:
        exercise, settings = question.exercise_in(None), question.practice_settings()
        tasks = [exercise.generate(f"copy {n}", **settings) for n in range(variants)]
        scores = [task.grade(tasks[n - 1].solution()).score for n, task in enumerate(tasks)]
        earned += question.points * sum(scores) / variants
    return earned / sum(question.points for question in questions)


def wordings(data):
    if isinstance(data, dict) and data.keys() & {"en", "de"}:
        yield data
    elif isinstance(data, dict | list):
        for one in data.values() if isinstance(data, dict) else data:
            yield from wordings(one)


def own_tasks(sheet, question):
    """Some variants, each with its drawn values as floats."""
    (found,) = (one for one in SHEETS[sheet].marked if one.id == question)
    exercise = found.exercise_in(None)
    for task in map(exercise.generate, range(12)):
        yield task, {name: np.vectorize(as_float)(one) for name, one in task.instance.items()}


def as_float(value):
    return float(Fraction(str(value)))


def test_the_first_sheet_has_full_marks_without_marking_by_hand():
    counted = [question for question in SHEETS["week01"].marked if not question.bonus]
    assert [question.id for question in counted] == ["q1", "q2", "q3", "q4", "q5"]
    assert not any(question.why_no_values for question in counted)


@pytest.mark.parametrize("name", SHEETS)
def test_all_wording_is_in_both_languages_and_typesets(name):
    texts = list(wordings(yaml.safe_load(FILES[name].read_text("utf-8"))))
    assert len(texts) > 5
    for wording in texts:
        assert wording["en"] != wording["de"]
        for text in wording.values():
            assert markdown_faults(re.sub("<<.*?>>", "1", text)) == []


@pytest.mark.parametrize("name", SHEETS)
def test_each_sheet_has_a_proof_whose_rubric_adds_up(name):
    sheet = SHEETS[name]
    assert sheet.max_score == (60 if sheet.exam else 20)
    (proof,) = (question for question in sheet.marked if question.is_prose)
    assert proof.solution.keys() == {"en", "de"}
    assert sum(item.points for item in proof.rubric if item.points > 0) == proof.points


@pytest.mark.parametrize("name", [name for name in SHEETS if name != "exam"])
def test_each_sheet_says_that_its_functions_are_for_the_computer(name):
    introduction = SHEETS[name].questions[0].text
    functions = {one.id for one in SHEETS[name].marked if one.why_no_values and not one.is_prose}
    for language, hand, computer in (("en", "By hand", "On the"), ("de", "Von Hand", "Am Rechner")):
        before, _, after = introduction[language].partition(f"**{computer}")
        assert f"**{hand}:**" in before
        assert functions <= set(re.findall(r"q\d", after))


def test_the_nearest_point_is_that_of_least_squares():
    for task, drawn in own_tasks("week01", "q5"):
        w, u, x = drawn["w"], drawn["u"], drawn["x"]
        step = np.linalg.lstsq([w], [u - w @ x], rcond=None)[0]
        assert task.grade({"a": (x + step).round(9), "b": np.linalg.norm(step)}).score == 1


def test_the_binomial_tail_is_scipys_and_lies_below_its_bound():
    for task, drawn in own_tasks("week07", "q1"):
        n, p, k = (float(drawn[name]) for name in ("N", "p", "k"))
        tail, bound = binom.cdf(k, n, p), math.exp(-2 * (n * p - k) ** 2 / n)
        assert task.grade({"a": tail, "b": bound}).score == 1
        assert tail < bound


def test_the_bound_for_intersections_is_that_of_a_plain_search():
    for task, drawn in own_tasks("week10", "q3"):
        d, k = int(drawn["n"]) + 1, int(drawn["k"])
        first = next(n for n in count(d) if n > k * d * math.log2(math.e * n / d))
        assert task.grade({"a": k * d, "b": first - 1}).score == 1


def test_the_ghost_sample_is_tried_where_its_lemma_says_something():
    for task, drawn in own_tasks("week11", "q1"):
        n, eps = int(drawn["N"]), float(drawn["eps"])
        errors, chances = np.arange(n + 1) / n, binom.pmf(range(n + 1), n, 0.5)
        p_b = chances[abs(errors - 0.5) > eps].sum()
        p_a = np.outer(chances, chances)[abs(errors[:, None] - errors) > eps / 2].sum()
        bound = p_a / (1 - 2 * math.exp(-(eps**2) * n / 2))
        assert task.grade({"a": p_b, "b": p_a, "c": bound}).score == 1
        assert p_b < bound <= 2 * p_a < 1


@pytest.mark.parametrize("name", SHEETS)
def test_there_is_no_deadline_until_its_line_is_uncommented(name, tmp_path):
    assert SHEETS[name].due is None
    edited = tmp_path / FILES[name].name
    edited.write_text(FILES[name].read_text("utf-8").replace("# due:", "due:"), "utf-8")
    assert read_sheet(edited)[0].due.endswith("23:59")


@pytest.mark.parametrize("name", SHEETS)
def test_copying_earns_at_most_a_tenth(name):
    assert copying(SHEETS[name], variants=20) <= 0.1
