"""What holds alike for δ, Ω and the sample size."""

import math
from fractions import Fraction

import pytest

import shatterproof as sp
from support import vc_oracle as oracle

DELTA, OMEGA, SIZE = "failure-probability", "generalization-bound", "sample-size"
ORACLES = {DELTA: oracle.delta, OMEGA: oracle.omega, SIZE: oracle.size}
GROWTHS = ("sauer", "power", "euler")
every_exercise = pytest.mark.parametrize("name", ORACLES)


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
