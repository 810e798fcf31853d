"""When a student's own earlier answer leaves nothing to work out in a later part."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from fractions import Fraction

from shatterproof.answers.expressions import Expression
from shatterproof.errors import ShatterproofError
from shatterproof.own.forms.form import Form
from shatterproof.own.programs import Called
from shatterproof.own.values import Rule, Scope, Value, entries_of, needed_by, shape_of, zeros_like


def is_trivial(form: Form, scope: Scope, own: Mapping[str, Value]) -> bool:
    assert form.key
    followed = form.key.value(scope.following(own))
    wrong = {name: value for name, value in own.items() if value != scope[name]}
    pairs = [(followed, form.key.value(scope)), *((wrong[name], scope[name]) for name in wrong)]
    if any(isinstance(one, Expression) and right.names and not one.names for one, right in pairs):
        return True
    numbers = {name: one for name, one in wrong.items() if not isinstance(one, Expression)}
    if any(not any(entries_of(one)) for one in numbers.values()):
        return True
    if form.tolerance and form.tolerance.accepts(zeros_like(followed), followed):
        return True
    units = {name for name, one in numbers.items() if set(entries_of(one)) <= {1, -1}}
    if units and _is_copied(form.key, scope.following(own), units):
        return True
    # At a cap or a limit, any large number gives the same. A vector's direction does so rightly.
    larger = {name: 1000 * one for name, one in numbers.items() if isinstance(one, Fraction)}
    with suppress(ShatterproofError):
        return any(
            _alike(form, form.key.value(scope.following({**own, name: value})), followed)
            and not _alike(form, form.key.value(scope.following({name: own[name]})), pairs[0][1])
            for name, value in larger.items()
        )
    return False


def _is_copied(key: Rule, scope: Scope, units: Collection[str]) -> bool:
    """Whether the key gives ±1 or a value at hand, and not by chance: also for other values."""
    followed, at_hand = key.value(scope), {**scope.drawn, **scope.own}
    movable = [
        name for name in at_hand if name not in units and shape_of(at_hand[name]) is not None
    ]
    sources = {name for name, value in at_hand.items() if value == followed}
    stays = followed in (1, -1)
    # An author's program might never end on values that cannot be drawn.
    computed = {
        name: scope[name]
        for name in needed_by(key.names, scope.rules)
        if isinstance(scope.rules.get(name), Called)
        and needed_by([name], scope.rules).isdisjoint(scope.own)
    }
    for name in movable if sources or stays else ():
        moved = {**at_hand, **computed, name: _moved(at_hand[name])}
        with suppress(ShatterproofError):  # A table may have no row for that value.
            result = key.value(scope.following(moved))
            sources = {source for source in sources if moved[source] == result}
            stays = stays and result == followed
    return stays or bool(sources)


def _moved(value: Value) -> Value:
    return tuple(map(_moved, value)) if isinstance(value, tuple) else value + 2


def _alike(form: Form, one: Value, other: Value) -> bool:
    return form.tolerance.accepts(one, other) if form.tolerance else bool(one == other)
