from itertools import product

import pytest

import shatterproof as sp
from shatterproof.reference import max_sat
from shatterproof.rendering.markdown import to_html
from support.sat_oracles import LECTURE, function_scores, optima, planted, rc2_optimum, satisfied

EXERCISE = sp.exercise("max-e2-sat")
CLAUSES, PLANTED = planted(40)
LARGE = {"variables": 40, "clauses": CLAUSES}


def test_solution_earns_full_marks_on_1000_seeds():
    for seed in range(1000):
        task = EXERCISE.generate(seed)
        solution, clauses = task.solution(), task.instance["clauses"]
        assert task.grade(solution).score == 1
        assert {abs(literal) for clause in clauses for literal in clause} == set(range(1, 9))
        if seed < 100:
            assert satisfied(solution["assignment"], clauses) == rc2_optimum(clauses)


@pytest.mark.parametrize(
    "instance",
    [
        LECTURE,
        {"variables": 4, "clauses": [[3, -1], [-3, -1]]},
        {"variables": 2, "clauses": [[1, 2], [2, 1], [1, -2], *[[-1, 2], [-1, -2]] * 2]},
        EXERCISE.generate("all").instance,
    ],
)
def test_exactly_the_optimal_assignments_earn_marks(instance):
    task = EXERCISE.from_instance(instance)
    assert task.instance == instance
    best = optima(**instance)[1]
    for bits in product((0, 1), repeat=instance["variables"]):
        assert task.grade({"assignment": bits}).score == (bits in best)


def test_feedback_names_the_failing_clauses_and_the_gap():
    result = EXERCISE.from_instance(LECTURE).grade({"assignment": "111"})
    assert result.codes == ["not-optimal", "one-flip-improves"]
    text = result.feedback()
    assert "satisfies 2 of the 4 clauses; an optimal one satisfies 2 more" in text
    assert [f"C_{{{k}}}" in text for k in range(1, 5)] == [False, True, True, False]


def test_the_quiz_gets_the_clauses():
    assert EXERCISE.from_instance(LECTURE).fields[0].clauses == (
        (1, 2),
        (-1, -2),
        (-2, -3),
        (-1, 3),
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"clauses": []}, "no clauses"),
        ({"clauses": [[1, 2], [2, -2]]}, r"clause 2, \[2, -2\], uses variable 2 twice"),
        ({"clauses": [[1, 2], [1, 2, 3]]}, "entry 2: the clause has 3 literals"),
        ({"clauses": [[1]]}, "has 1 literal,"),
        ({"clauses": [[0, 1]]}, "variables count from 1"),
        ({"clauses": [[1, -4]]}, "uses variable 4"),
        ({"clauses": [[1, 2.5]]}, "clauses, entry 1, entry 2"),
        ({"clauses": [[True, 2]]}, "clauses, entry 1"),
        ({"optimum": 3}, "given as 3, but the best assignment satisfies 4"),
        ({"optimum": 5}, "given as 5"),
        (LARGE, "more than the 30 .* state optimum"),
        ({**LARGE, "optimum": 0}, "counts the satisfied clauses.* between 60 and 80"),
        ({**LARGE, "optimum": 81}, "cannot be 81"),
    ],
)
def test_faulty_instances_are_refused(change, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.from_instance({**LECTURE, **change})


def test_a_stated_optimum_serves_above_30_variables():
    task = EXERCISE.from_instance({**LARGE, "optimum": 80})
    assert task.solution() == {"assignment": PLANTED}
    assert task.grade({"assignment": PLANTED}).score == 1
    assert task.grade({"assignment": [0, *PLANTED[1:]]}).status == "wrong"


def test_beating_a_stated_optimum_needs_review():
    task = EXERCISE.from_instance({**LARGE, "optimum": 79})
    result = task.grade({"assignment": PLANTED})
    assert (result.status, result.score) == ("needs-review", None)
    assert "80" in result.feedback("de")
    with pytest.raises(sp.ShatterproofError, match=r"79 is too low: .* satisfies 80"):
        task.solution()


def test_an_optimum_out_of_reach_has_no_solution_but_still_grades(monkeypatch):
    monkeypatch.setattr(max_sat, "_SEARCH_STEPS", 500)
    task = EXERCISE.from_instance({**LARGE, "clauses": [*CLAUSES, [-1, 2]], "optimum": 81})
    with pytest.raises(sp.ShatterproofError, match="satisfied 80 clauses, not the stated optimum"):
        task.solution()
    assert task.grade({"assignment": PLANTED}).status == "wrong"


@pytest.mark.parametrize("language", ["en", "de"])
def test_texts_of_1200_clauses_render_and_feedback_stays_short(language):
    clauses, _ = planted(600)
    task = EXERCISE.from_instance({"variables": 600, "clauses": clauses, "optimum": 1200})
    assert str(clauses) in to_html(task.statement(language))
    assert "1 0 " * 299 in task.worked_solution(language)
    assert len(task.grade({"assignment": [0] * 600}).feedback(language)) < 1200


@pytest.mark.parametrize(("variables", "clauses"), [(2, 1), (2, 500), (3, 12), (15, 8), (24, 500)])
def test_extreme_settings_give_sound_variants(variables, clauses):
    task = EXERCISE.generate(variables=variables, clauses=clauses)
    assert (task.instance["variables"], len(task.instance["clauses"])) == (variables, clauses)
    assert EXERCISE.from_instance(task.instance).grade(task.solution()).score == 1


def test_too_few_clauses_for_the_variables_are_refused():
    with pytest.raises(sp.ShatterproofError, match="clauses to at least 5"):
        EXERCISE.generate(variables=9, clauses=4)


def test_function_mode_accepts_brute_force_and_catches_a_set_of_clauses():
    def brute_force(variables, clauses):
        return optima(variables, clauses.tolist())[1][-1]

    def without_repeats(variables, clauses):
        return optima(variables, {frozenset(row) for row in clauses.tolist()})[1][0]

    assert function_scores(EXERCISE, brute_force) == {1}
    assert function_scores(EXERCISE, without_repeats) == {0, 1}
