"""What holds for every proof exercise."""

import json
import random
import re
from itertools import product

import pytest

import shatterproof as sp
from shatterproof.generators.proofs import ShuffledProof
from shatterproof.reference.proof_outlines import Outline
from support.diagnoses import diagnosed

PROOFS = [one for one in sp.catalogue() if issubclass(one.instance, ShuffledProof)]


@pytest.fixture(params=PROOFS, ids=lambda one: one.name)
def task(request):
    return request.param.generate("a")


def numbers(task, names):
    return [task.model.number_of[name] for name in names]


def random_order(needs, draw):
    order = []
    while ready := [s for s in needs if s not in order and set(needs[s]) <= set(order)]:
        order.append(draw.choice(ready))
    return order


def test_every_order_that_respects_the_dependencies_is_right_and_no_other(task):
    needs, draw = task.model.outline.needs, random.Random(0)
    for _ in range(40):
        order = random_order(needs, draw)
        assert task.grade({"steps": " ".join(numbers(task, order))}).score == 1
        i = draw.randrange(len(order) - 1)
        order[i], order[i + 1] = order[i + 1], order[i]
        broken = order[i + 1] in needs[order[i]]
        result = task.grade({"steps": numbers(task, order)})
        assert (result.score, result.codes) == (
            (0.5, ["step-too-early"]) if broken else (1, ["correct"])
        )


def test_step_numbers_are_read_however_they_are_written(task):
    steps = task.solution()["steps"]
    typed = [separator.join(steps) for separator in (",", ", ", "; ", " -> ", "\n", ". ")]
    for answer in (list(map(int, steps)), f"({','.join(steps)})", *typed):
        assert task.grade({"steps": answer}).score == 1, answer


def test_the_conclusion_needs_every_true_step(task):
    *body, last = task.model.outline.needs
    assert task.model.outline.prerequisites(last) == set(body)


def test_half_marks_are_for_exactly_the_lists_one_change_from_a_proof():
    outline = Outline({"a": (), "b": ("a",), "c": (), "d": ("b", "c")}, ("x",))
    proofs = ["abcd", "acbd", "cabd"]
    near = set()
    for proof, i in product(proofs, range(5)):
        short = proof[:i] + proof[i + 1 :]
        near |= {short, *(short[:j] + s + short[j:] for j in range(5) for s in "abcdx")}
    for size in range(1, 7):
        for steps in map("".join, product("abcdx", repeat=size)):
            assert outline.is_proof(steps) == (steps in proofs)
            assert outline.is_nearly_proof(steps) == (steps in near)


def test_listing_everything_or_a_fragment_earns_nothing(task):
    solution = task.solution()["steps"]
    false = sorted(set(task.fields[0].options) - set(solution))
    for steps, code in [
        (solution + false, "false-step"),
        (solution[:-2], "step-missing"),
        (solution * 20, "step-repeated"),
    ]:
        result = task.grade({"steps": steps})
        assert (result.score, result.codes) == (0, [code])


def test_the_instance_shows_neither_names_nor_truth_nor_order(task):
    keys = task.instance["offered"]
    assert all(re.fullmatch("s[0-9a-f]{8}", key) for key in keys)
    key_of = dict(zip(task.fields[0].options, keys, strict=True))
    in_order = [key_of[number] for number in task.solution()["steps"]]
    assert sorted(keys)[: len(in_order)] != in_order
    assert not any(name in json.dumps(keys) for name in task.model.number_of)


def test_every_false_step_has_its_texts(task):
    assert sp.verify(task.exercise, seeds=1, settings={"false_steps": 16}).failures == ()


def test_an_instructor_chooses_steps_by_name(task):
    true = list(task.model.outline.needs)
    chosen = task.exercise.from_instance({"offered": true[::-1]})
    assert chosen.grade({"steps": chosen.fields[0].options[::-1]}).score == 1
    assert true[0] not in chosen.instance["offered"]
    for offered, message in [
        (true[1:], f"Add {true[0]}"),
        ([*true, true[0]], "occurs twice"),
        ([*true, true[0][:-1]], f"Did you mean '{true[0]}'"),
    ]:
        with pytest.raises(sp.ShatterproofError, match=message):
            task.exercise.from_instance({"offered": offered})


def test_a_true_step_with_other_numbers_is_false_and_reads_differently(task):
    for seed in range(40):
        drawn = task.exercise.generate(seed)
        solution, number_of = drawn.solution()["steps"], drawn.model.number_of
        for step in drawn.model.twins:
            true, twin = number_of[step], number_of[f"{step}-miscounted"]
            assert drawn.option_label("steps", true) != drawn.option_label("steps", twin)
            result = drawn.grade({"steps": [twin if one == true else one for one in solution]})
            assert (result.score, result.codes) == (0.5, ["false-step", "step-missing"])


def test_other_constants_give_other_keys(task):
    by_constants = {one.constants: one for one in (task.exercise.generate(s).model for s in "abc")}
    first, second, *_ = by_constants.values()
    assert not set(first.offered) & set(second.offered)


def test_the_true_steps_as_listed_or_backwards_are_named(task):
    steps = task.solution()["steps"]
    for order, code in [
        (sorted(steps, key=int), "order-as-listed"),
        (steps[::-1], "order-backwards"),
    ]:
        assert diagnosed(task, steps=order) == (0, f"step-too-early {code}")
    assert "order-backwards" not in task.grade({"steps": steps[:-3:-1]}).codes
