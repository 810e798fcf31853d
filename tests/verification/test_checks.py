"""A small sound exercise, broken in one way at a time."""

import itertools
from dataclasses import replace
from fractions import Fraction

import pydantic
import pytest

from shatterproof.authoring import (
    Exercise,
    Field,
    FunctionMode,
    Instance,
    Mistake,
    Plane,
    Point,
    Settings,
    Shortcut,
    Texts,
    Verdict,
)
from shatterproof.errors import ShatterproofError
from shatterproof.verification.checks import verify, verify_tasks

TEXT = r"""
@@ title
A seventh
@@ statement
Give $\frac{<< a >>}{7}$ as `x`, to four significant digits.
@@ hint
Divide.
@@ solution
It is $<< solution.x | sig >>$.
@@ function
Write `seventh(a)`.
@@ feedback multiplied
You multiplied.
@@ feedback off
$<< x | sig >>$ is off.
"""


class Dividend(Instance):
    a: int


class Range(Settings):
    largest: int = pydantic.Field(10**6, ge=10)


def grade(instance, *, x):
    if abs(7 * x - instance.a) <= Fraction(abs(instance.a), 1000):
        return Verdict.right()
    return Verdict.wrong("multiplied") if x == 7 * instance.a else Verdict.wrong("off", x=x)


SOUND = Exercise(
    name="seventh",
    topic="arithmetic",
    texts=Texts(en=TEXT),
    instance=Dividend,
    settings=Range,
    generator=lambda source, settings: Dividend(a=source.integer(10, settings.largest)),
    fields=lambda instance: [Field("x", rounding="significant")],
    solver=lambda instance: {"x": Fraction(instance.a, 7)},
    grader=grade,
    mistakes=[Mistake("multiplied", lambda instance: {"x": 7 * instance.a})],
    function=FunctionMode("seventh", ("a",), lambda settings: [Dividend(a=0)]),
    closed_form={"x": 1},
)


def unless(condition, verdict):
    return lambda instance, *, x: verdict(x) if condition(instance, x) else grade(instance, x=x)


def german(old, new):
    return {"texts": Texts(en=TEXT, de=TEXT.replace(old, new))}


class Showy(Dividend):
    show: int = 0


class Forgetful(Dividend):
    b: int = pydantic.Field(0, exclude=True)


class Picky(Dividend):
    def check(self):
        raise ValueError("never fair")


COUNTER = itertools.count(10)
BROKEN = {
    "the solution is marked wrong (off)": {"solver": lambda instance: {"x": instance.a}},
    "solving raised KeyError": {"solver": lambda instance: {}["x"]},
    "rounded as allowed, is marked wrong": {
        "grader": unless(lambda i, x: 7 * x != i.a, lambda x: Verdict.wrong("off", x=x))
    },
    "'multiplied' earns full marks": {"grader": lambda instance, *, x: Verdict.right()},
    "'multiplied' is marked wrong (off)": {
        "grader": unless(lambda i, x: x == 7 * i.a, lambda x: Verdict.wrong("off", x=x))
    },
    "'never' applies to no variant": {"mistakes": [Mistake("never", lambda instance: None)]},
    "trying the mistake 'bad' raised ZeroDivisionError": {
        "mistakes": [Mistake("bad", lambda instance: 1 / 0)]
    },
    "1e1000 for `x` is marked needs-review (OverflowError": {
        "grader": lambda instance, *, x: grade(instance, x=Fraction(float(x)))
    },
    "zeros is marked needs-review (ZeroDivisionError": {
        "grader": lambda instance, *, x: grade(instance, x=x * x / x)
    },
    "loses marks without any feedback": {
        "grader": unless(lambda i, x: x < 0, lambda x: Verdict(Fraction(0)))
    },
    "no section '@@ feedback negative'": {
        "grader": unless(lambda i, x: x < 0, lambda x: Verdict.wrong("negative"))
    },
    "giving feedback on 1e1000 for `x` raised OverflowError": {
        "figure": lambda instance, answer: Plane((Point(float(answer.get("x", 0))),))
    },
    "junk (text that means nothing) is marked wrong": {
        "fields": lambda instance: [Field("x", "choice", options=("?!",))],
        "grader": lambda instance, *, x: Verdict.wrong("multiplied"),
    },
    "'b' is undefined": german("<< a >>", "<< b >>"),
    "in the de texts: The formula": german(r"\frac", r"\bruch"),
    "in the de feedback: A stray dollar": german("You multiplied.", "Mal $7."),
    "the de feedback for multiplied is empty": german("You multiplied.", ""),
    "one of the de texts is empty": german("Divide.", ""),
    "'@@ hint 1' exists in one language only": german("@@ hint\nDivide.\n", ""),
    "the same seed gives different instances": {
        "generator": lambda source, settings: Dividend(a=next(COUNTER))
    },
    "gave no fair variant": {"fair": lambda instance: False},
    "never fair": {"instance": Picky, "generator": lambda source, settings: Picky(a=70)},
    "changes when it is stored": {
        "instance": Forgetful,
        "generator": lambda source, settings: Forgetful(a=70, b=1),
    },
    "need the name `show`": {"instance": Showy, "generator": lambda source, settings: Showy(a=70)},
    "`lambda` cannot be written": {"function": FunctionMode("lambda", ("a",))},
    "parameter `b` is no field": {"function": FunctionMode("seventh", ("b",))},
    "Edge case 1: the solution is marked wrong": {
        "solver": lambda instance: {"x": Fraction(instance.a or 1, 7)}
    },
    "closed_form must give a weight": {"closed_form": {"y": 1}},
    "a wrong `x` leaves 0%, but it is marked partial at 50%": {
        "grader": unless(
            lambda i, x: 1.005 * i.a < 7 * x < 2 * i.a,
            lambda x: Verdict.partial(Fraction(1, 2), "off", x=x),
        )
    },
}


def test_a_sound_exercise_passes():
    report = verify(SOUND, seeds=30)
    assert report.failures == ()
    assert report.passed
    assert (report.exercise, report.variants, report.distinct) == ("seventh", 30, 30)
    assert report.copying == report.guessing == 0


@pytest.mark.parametrize("expected", BROKEN)
def test_a_broken_exercise_fails_with_the_cause(expected):
    report = verify(replace(SOUND, **BROKEN[expected]), seeds=2)
    assert not report.passed
    assert any(expected in failure for failure in report.failures), report.failures


def test_a_rare_fault_is_reported_once_with_its_first_seed():
    rare = [seed for seed in range(40) if SOUND.generate(seed).model.a % 10 == 0]
    broken = replace(SOUND, solver=lambda i: {"x": Fraction(i.a, 7 if i.a % 10 else 8)})
    assert verify(broken, seeds=40).failures == (
        f"Seed {rare[0]} and {len(rare) - 1} more: the solution is marked wrong (off).",
    )


def test_copying_and_guessing_are_measured_on_a_pool_with_repeats():
    report = verify_tasks([SOUND.from_instance({"a": a}) for a in (70, 70, 70, 140)])
    assert (report.variants, report.distinct) == (4, 2)
    assert (report.copying, report.guessing) == (0.5, 0.75)


def test_a_single_variant_has_no_copying_and_can_be_guessed():
    report = verify_tasks([SOUND.from_instance({"a": 7})])
    assert (report.passed, report.copying, report.guessing) == (True, None, 1)


def test_mistakes_are_not_held_against_an_own_instance_that_would_be_redrawn():
    assert not verify_tasks([SOUND.from_instance({"a": 0})]).passed
    guarded = replace(SOUND, fair=lambda instance: instance.a != 0)
    assert verify_tasks([guarded.from_instance({"a": 0})]).passed


def test_settings_may_leave_a_mistake_no_room():
    large_only = Mistake("multiplied", lambda i: {"x": 7 * i.a} if i.a > 100 else None)
    assert verify(replace(SOUND, mistakes=[large_only]), seeds=2, settings={"largest": 11}).passed


def test_settings_reach_the_generator():
    assert verify(SOUND, seeds=20, settings={"largest": 11}).distinct == 2


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: verify(SOUND, settings={"larget": 11}), "Did you mean 'largest'"),
        (lambda: verify(SOUND, seeds=0), "at least one seed"),
        (lambda: verify("sample-sise"), "Did you mean 'sample-size'"),
        (lambda: verify_tasks([]), "at least one variant"),
    ],
)
def test_a_bad_request_raises(call, message):
    with pytest.raises(ShatterproofError, match=message):
        call()


def test_a_shortcut_is_measured_by_the_variants_that_it_solves():
    shortcuts = [
        Shortcut("ten", lambda instance: {"x": 10}),
        Shortcut("only if large", lambda i: {"x": Fraction(i.a, 7)} if i.a > 100 else None),
    ]
    exercise = replace(SOUND, shortcuts=shortcuts)
    report = verify_tasks([exercise.from_instance({"a": a}) for a in (70, 70, 70, 140)])
    assert report.shortcuts == {"ten": 0.75, "only if large": 0.25}


def test_a_shortcut_that_raises_is_a_fault():
    broken = replace(SOUND, shortcuts=[Shortcut("bad", lambda instance: 1 / 0)])
    assert "trying the shortcut 'bad' raised" in verify(broken, seeds=2).failures[0]


@pytest.mark.parametrize(
    "fault",
    [
        {"solver": lambda i: {"x": Fraction(i.a, 8 if i.a == 201 else 7)}},
        {"grader": unless(lambda i, x: i.a == 201, lambda x: Verdict.right())},
        german("<< a >>", "<< b if a == 201 else a >>"),
        {"grader": unless(lambda i, x: i.a == 201 and x == 0, lambda x: 1 / x)},
    ],
    ids=["solution", "mistake", "German statement", "guess"],
)
def test_a_fault_in_one_variant_of_a_large_pool_is_found(fault):
    broken = replace(SOUND, **fault)
    report = verify_tasks([broken.from_instance({"a": a}) for a in range(100, 203)])
    assert [failure.split(":")[0] for failure in report.failures] == ["Variant 101"]


def test_progress_counts_every_variant():
    calls = []
    tasks = [SOUND.from_instance({"a": a}) for a in (70, 70, 140)]
    verify_tasks(tasks, lambda done, total: calls.append((done, total)))
    assert calls == [(1, 3), (2, 3), (3, 3)]
