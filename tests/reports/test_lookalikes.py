import itertools
import random
from fractions import Fraction

import pytest

from shatterproof.course.roster import Student
from shatterproof.reports import lookalikes, sheet_report
from shatterproof.reports.lookalikes import chance_level, compare_answers
from shatterproof.reports.work import class_work
from support.courses import solutions
from support.simulated_class import enrol
from support.week import answer, course

__all__ = ["course"]


def compared(course):
    course.grade("week01")
    return compare_answers(course.issued("week01"), class_work(course, "week01"))


@pytest.mark.parametrize("fitting", [1, 2, 3])
def test_the_chance_level_is_that_of_dealing_all_variants_anew(fitting):
    right_for, variants = (1, 2, 1), range(3)
    hands = list(itertools.product(variants, repeat=3))
    fits = [sum(v < right for v, right in zip(hand, right_for, strict=True)) for hand in hands]
    classes = list(itertools.product(fits, repeat=3))
    expected = sum(max(classmates) >= fitting for classmates in classes) / len(classes)
    assert chance_level([m / 3 for m in right_for], fitting, 3) == pytest.approx(expected)


def test_extreme_chance_levels_keep_their_digits():
    assert chance_level([1 / 256] * 8, 8, 5000) == pytest.approx(5000 / 256**8, rel=1e-9, abs=0)
    assert chance_level([1.0], 1, 3) == 1


def test_a_rescaled_copy_is_found_with_its_exact_chance_and_no_penalty(course):
    copied = solutions(course, "cem")
    plane = copied["q1"]
    copied["q1"] = {"w": [str(3 * Fraction(x)) for x in plane["w"]], "u": f"3*({plane['u']})"}
    answer(course, "ada", **copied)
    answer(course, "cem")
    (found,) = compared(course).found
    own = {q: course.task("week01", q, "ada").grade(copied[q]).score for q in copied}
    wrong = [q for q in copied if own[q] < 1]
    assert "q1" in wrong
    assert [(work.id, questions) for work, questions in found.classmates] == [("cem", wrong)]
    for_one = 1
    for q in wrong:
        for_one *= (
            sum(t.grade(copied[q]).score == 1 for t in course.issued("week01").pool(q).tasks()) / 12
        )
    assert found.chance == pytest.approx(1 - (1 - for_one) ** 2)
    before = course.export("week01")
    sheet_report(course, "week01")
    assert course.export("week01") == before


def test_teammates_and_shared_variants_are_no_evidence(course):
    def variants(student):
        return [course.issued("week01").pool(q).variant_of(student) for q in ("q1", "q2", "q3")]

    twin = next(s for n in itertools.count() if variants(s := f"s{n}") == variants("red"))
    enrol(course, Student("ada", team="red"), Student("bob", team="red"), twin)
    for student in ("ada", "bob", twin):
        answer(course, student, "q3")
    comparison = compared(course)
    assert (comparison.found, comparison.candidates) == ([], 2)


@pytest.mark.parametrize("small_class", [100, 0], ids=["any match", "two or more"])
def test_the_search_finds_all_that_trying_every_pair_finds(course, monkeypatch, small_class):
    monkeypatch.setattr(lookalikes, "SMALL_CLASS", small_class)
    students, source = [f"s{number}" for number in range(24)], random.Random(1)
    enrol(course, *students)
    right = {student: solutions(course, student) for student in students}
    given = {}
    for student in students:
        donors = student, *source.sample(students, 2)
        given[student] = {q: right[source.choice(donors)][q] for q in right[student]}
        answer(course, student, **given[student])
    comparison, expected = compared(course), {}

    def earns_all(student, question, on):
        return course.task("week01", question, on).grade(given[student][question]).score == 1

    for student in students:
        wrong = [q for q in given[student] if not earns_all(student, q, student)]
        fits = {other: [q for q in wrong if earns_all(student, q, other)] for other in students}
        if (most := max(map(len, fits.values()))) >= (1 if small_class else 2):
            expected[student] = {other: qs for other, qs in fits.items() if len(qs) == most}
    found = {one.work.id: {w.id: qs for w, qs in one.classmates} for one in comparison.found}
    assert found == expected
    assert len(found) > 3
