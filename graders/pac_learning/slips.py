"""Judges a number to 0.1%, and names every slip that leads to a wrong one."""

from fractions import Fraction

from shatterproof.authoring import Verdict
from shatterproof.core.notation import to_digits
from shatterproof.graders.tolerance import TOLERANCE, Slip, Target, is_close


def judge(target: Target, name: str, value: Fraction | int | None) -> Verdict:
    """A slip is also known by its value to three digits."""
    if value is None or target.accepts(value):
        return target.judge(name, value)
    causes = [slip for slip in target.roundings if slip.value == value]
    causes += [slip for slip in target.slips if _leads_to(slip, value)]
    if not causes:
        return target.judge(name, value)
    first, *others = causes
    verdict = Verdict.wrong(first.code, field=name, value=value, **first.facts)
    for slip in others:
        verdict = verdict.noting(slip.code, field=name, value=value, **slip.facts)
    return verdict


def _leads_to(slip: Slip, value: Fraction | int) -> bool:
    if is_close(value, slip.value):
        return True
    is_near = is_close(value, slip.value, 5 * TOLERANCE) and not isinstance(slip.value, int)
    return is_near and Fraction(to_digits(Fraction(slip.value), 3)) == value


def catches_every_slip(target: Target) -> bool:
    """None can pass for the right value, even once it is rounded."""
    return not any(
        is_close(slip.value, target.right, TOLERANCE * (1 if isinstance(slip.value, int) else 2))
        for slip in target.slips
    )
