"""failure-probability, generalization-bound and sample-size."""

import json
import math
from fractions import Fraction

import pytest

import shatterproof as sp
from support import vc_oracle as oracle

DELTA, OMEGA, SIZE = "failure-probability", "generalization-bound", "sample-size"
ORACLES = {DELTA: oracle.delta, OMEGA: oracle.omega, SIZE: oracle.size}
GROWTHS = ("sauer", "power", "euler")
every_exercise = pytest.mark.parametrize("name", ORACLES)


def own(name, **instance):
    return sp.exercise(name).from_instance(instance)


def expected(task, **changes):
    value = ORACLES[task.exercise.name](**{**task.instance, **changes})
    return value if isinstance(value, int) else oracle.mp.nstr(value, 12, max_fixed=0, min_fixed=0)


@every_exercise
def test_the_solution_earns_full_marks_on_1000_seeds(name):
    for seed in range(1000):
        task = sp.exercise(name).generate(seed)
        assert task.grade(task.solution()).score == 1
        if name != SIZE:
            assert 1e-6 <= next(iter(task.solution().values())) < 1


@pytest.mark.parametrize("name", [DELTA, OMEGA])
def test_the_tolerance_is_relative_and_includes_its_ends(name):
    for seed in range(30):
        task = sp.exercise(name).generate(seed)
        [value] = task.solution().values()
        for factor, score in (("1.001", 1), ("0.999", 1), ("1.0011", 0), ("0.9989", 0)):
            assert task.grade(value * float(factor)).score == score
            assert task.grade(Fraction(repr(value)) * Fraction(factor)).score == score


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
    result = own(SIZE, vc_dimension=3, epsilon=0.1, delta=0.1).grade({"n": answer})
    assert code in result.codes
    assert result.score == (code in ("correct", "beyond-rule-of-thumb"))


@pytest.mark.parametrize(
    ("answer", "remark"),
    [(27_734, "too small"), (27_736, "not the smallest"), (27_735, None), (27_734.6, None)],
)
def test_a_sample_size_that_only_the_tolerance_saves_is_told_so(answer, remark):
    result = own(SIZE, vc_dimension=3, epsilon=0.1, delta=0.1).grade({"n": answer})
    assert (result.score, "exact minimum" in result.feedback()) == (1, remark is not None)
    assert remark is None or (remark in result.feedback() and "27735" in result.feedback("de"))


@every_exercise
@pytest.mark.parametrize("growth", GROWTHS)
def test_slips_worked_out_independently_are_named(name, growth):
    for seed in range(4):
        task = sp.exercise(name).generate(seed, growth=growth)
        d = task.instance["vc_dimension"]
        assert task.grade(expected(task)).score == 1
        for code, change in [
            ("log-base-10", {"base": 10}),
            ("log-base-2", {"base": 2}),
            ("growth-at-n", {"two": 1}),
            ("four-forgotten", {"four": 1}),
            ("dimension-too-high", {"vc_dimension": d + 1}),
            ("dimension-too-low", {"vc_dimension": d - 1}),
            *(("other-growth-bound", {"growth": other}) for other in GROWTHS if other != growth),
        ]:
            result = task.grade(expected(task, **change))
            assert (result.score, result.codes) == (0, [code])


@every_exercise
def test_a_copied_answer_is_rarely_taken_for_a_slip(name):
    exercise = sp.exercise(name)
    slips = {mistake.code for mistake in exercise.mistakes}
    tasks = [exercise.generate(seed) for seed in range(20)]
    answers = [task.solution() for task in tasks]
    named = [task.grade(answer).codes[0] in slips for task in tasks for answer in answers]
    assert sum(named) <= 0.03 * len(named)


def test_draws_on_which_slips_hide_are_unfair():
    def fair(**instance):
        return sp.exercise(OMEGA).fair(own(OMEGA, n=10_000, delta=0.05, **instance).model)

    assert fair(vc_dimension=5)
    assert not fair(vc_dimension=1)  # Sauer's bound is N + 1 here, like the polynomial one.
    assert not fair(vc_dimension=2)  # m(N) is a quarter of m(2N).
    assert not fair(vc_dimension=100)  # The factor 4 hardly shows.


def test_a_bound_above_one_may_be_given_as_one():
    task = own(DELTA, n=100, vc_dimension=1, epsilon=0.1)
    assert task.solution()["delta"] == pytest.approx(804 * math.exp(-1 / 8))
    assert [task.grade(value).score for value in (709.5, 1, 2, 0.5)] == [1, 1, 0, 0]
    assert sp.exercise(DELTA).generate(0).grade(1).score == 0
    assert own(OMEGA, n=30, vc_dimension=3, delta=0.1).grade(1).score == 0


@pytest.mark.parametrize(
    ("name", "instance"),
    [
        (DELTA, {"n": 10**6, "vc_dimension": 3, "epsilon": 0.1}),
        (DELTA, {"n": 10**6, "vc_dimension": 100, "epsilon": 0.01, "growth": "power"}),
        (DELTA, {"n": 10**15, "vc_dimension": 5, "epsilon": 1e-6}),
        (DELTA, {"n": 2, "vc_dimension": 10, "epsilon": 0.5}),
        (OMEGA, {"n": 10**15, "vc_dimension": 3000, "delta": "1e-400", "growth": "power"}),
        (OMEGA, {"n": 5, "vc_dimension": 10, "delta": 0.9, "growth": "euler"}),
        (OMEGA, {"n": 1, "vc_dimension": 1, "delta": 0.999, "growth": "euler"}),
        (SIZE, {"vc_dimension": 3000, "epsilon": 0.1, "delta": "1e-400", "growth": "euler"}),
    ],
)
def test_extreme_instances(name, instance):
    task = own(name, **instance)
    assert task.grade(json.loads(json.dumps(task.solution(), allow_nan=False))).score == 1
    assert task.grade(expected(task)).score == 1
    for wrong in (0, "1e1150", 7):
        result = task.grade(wrong)
        assert result.score == 0
        assert result.feedback("de")
    assert len(task.worked_solution()) < 3000


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        (OMEGA, {"delta": 1}, "delta: must lie strictly between 0 and 1"),
        (SIZE, {"delta": 0}, "delta: must lie strictly between 0 and 1"),
        (SIZE, {"epsilon": 5}, "Write 5% as 0.05"),
        (SIZE, {"vc_dimension": 0}, "vc_dimension"),
        (OMEGA, {"n": 2.5}, "whole number"),
        (OMEGA, {"n": True}, "n: "),
        (OMEGA, {"growth": "cubic"}, "sauer"),
        (OMEGA, {"n": 2, "vc_dimension": 5, "growth": "euler"}, "only if 2n is at least"),
        (DELTA, {"n": 10**15}, "Lower n or epsilon"),
        (DELTA, {"n": 10**6, "vc_dimension": 5000, "epsilon": 0.01}, "Lower vc_dimension"),
    ],
)
def test_bad_instances_are_refused(name, change, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(name, **{**sp.exercise(name).generate(0).instance, **change})


def test_a_size_may_be_written_as_yaml_reads_it():
    assert own(OMEGA, n="1e6", vc_dimension=3, delta="5%").instance["n"] == 10**6


@pytest.mark.parametrize("growth", GROWTHS)
@pytest.mark.parametrize("most", [4, 25])
@pytest.mark.parametrize(
    ("name", "settings"),
    [
        *((name, {"min_epsilon": least}) for name in (DELTA, SIZE) for least in (0.01, 0.25)),
        *((OMEGA, {"max_n": n}) for n in (10**4, 10**9)),
    ],
)
def test_extreme_settings(name, settings, most, growth):
    task = sp.exercise(name).generate(0, growth=growth, max_vc_dimension=most, **settings)
    assert task.instance["growth"] == growth
    assert task.instance["vc_dimension"] <= most
    assert task.grade(expected(task)).score == 1


@every_exercise
def test_a_students_function_in_floats_passes_the_edge_cases(name):
    def log_4m(n, d):
        return math.log(4 * sum(math.comb(2 * n, i) for i in range(d + 1)))

    def size(d, epsilon, delta):
        n = d
        for _ in range(30):
            n = math.ceil(8 / epsilon**2 * (log_4m(n, d) - math.log(delta)))
        return n

    function = {
        DELTA: lambda n, d, epsilon: min(1.0, math.exp(log_4m(n, d) - epsilon**2 * n / 8)),
        OMEGA: lambda n, d, delta: math.sqrt(8 / n * (log_4m(n, d) - math.log(delta))),
        SIZE: size,
    }[name]
    exercise = sp.exercise(name)
    for case in exercise.function.edge_cases(exercise.settings()):
        task = exercise.from_instance(case.model_dump(mode="json"))
        arguments = [task.instance[key] for key in exercise.function.parameters]
        assert task.grade(function(*arguments)).score == 1
