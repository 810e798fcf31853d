import json
import re

import pytest

import shatterproof as sp
from support import vc_oracle as oracle
from support.exercises import own

EXERCISE = sp.exercise("sample-size")
GROWTHS = ("sauer", "power", "euler")


def expected(task, **changes):
    value = oracle.size(**{**task.instance, **changes})
    return value if isinstance(value, int) else oracle.mp.nstr(value, 12, max_fixed=0, min_fixed=0)


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        (27_708, "correct"),
        (27_762, "correct"),
        ("27.735", "correct"),
        (27_735, "beyond-rule-of-thumb"),
        (27_707, "near-miss"),
        (27_763, "near-miss"),
        (28_000, "rounded-too-coarsely"),
        (29_300, "other-growth-bound"),
        (30, "rule-of-thumb"),
        (20_000, "bound-not-met"),
        (90_000, "not-smallest"),
        (2, "too-small"),
        (0, "not-positive"),
    ],
)
def test_sample_size_diagnoses(answer, code):
    result = own(EXERCISE, vc_dimension=3, epsilon=0.1, delta=0.1).grade({"n": answer})
    assert code in result.codes
    assert result.score == (code in ("correct", "beyond-rule-of-thumb"))


@pytest.mark.parametrize(
    ("answer", "remark"),
    [(27_734, "too small"), (27_736, "not the smallest"), (27_735, None), (27_734.6, None)],
)
def test_a_sample_size_that_only_the_tolerance_saves_is_told_so(answer, remark):
    result = own(EXERCISE, vc_dimension=3, epsilon=0.1, delta=0.1).grade({"n": answer})
    assert (result.score, "exact minimum" in result.feedback()) == (1, remark is not None)
    assert remark is None or (remark in result.feedback() and "27735" in result.feedback("de"))


@pytest.mark.parametrize(
    "instance", [{"vc_dimension": 3000, "epsilon": 0.1, "delta": "1e-400", "growth": "euler"}]
)
def test_extreme_instances(instance):
    task = own(EXERCISE, **instance)
    assert task.grade(json.loads(json.dumps(task.solution(), allow_nan=False))).score == 1
    assert task.grade(expected(task)).score == 1
    for wrong in (0, "1e1150", 7):
        result = task.grade(wrong)
        assert result.score == 0
        assert result.feedback("de")
    assert len(task.worked_solution()) < 3000


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"delta": 0}, "delta: must lie strictly between 0 and 1"),
        ({"epsilon": 5}, "Write 5% as 0.05"),
        ({"vc_dimension": 0}, "vc_dimension"),
    ],
)
def test_bad_instances_are_refused(change, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(EXERCISE, **{**EXERCISE.generate(0).instance, **change})


@pytest.mark.parametrize("growth", GROWTHS)
@pytest.mark.parametrize("most", [4, 25])
@pytest.mark.parametrize("settings", [{"min_epsilon": 0.01}, {"min_epsilon": 0.25}])
def test_extreme_settings(settings, most, growth):
    task = EXERCISE.generate(0, growth=growth, max_vc_dimension=most, **settings)
    assert task.instance["growth"] == growth
    assert task.instance["vc_dimension"] <= most
    assert task.grade(expected(task)).score == 1


def test_one_step_from_a_thousand_is_named_with_its_start():
    task = own(EXERCISE, vc_dimension=3, epsilon=0.1, delta=0.1, growth="power")
    result = task.grade({"n": 21_193})  # 800 ln(40 (2000³ + 1))
    assert result.codes == ["stopped-early"]
    assert all(re.search("N = 1.{0,3}000", result.feedback(one)) for one in ("en", "de"))
