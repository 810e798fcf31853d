"""Judges a list of proof steps: all the true ones, each after those that it rests on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from shatterproof.authoring import Verdict
from shatterproof.generators.proofs import ShuffledProof
from shatterproof.graders.causes import noting

_TELLING_LENGTH = 6
"""Fewer steps may stand in a special order by chance."""


def grade_proof(proof: ShuffledProof, *, steps: Sequence[str]) -> Verdict:
    outline, step_of, number_of = proof.outline, proof.step_of, proof.number_of
    names = [step_of[number] for number in steps]
    if outline.is_proof(names):
        return Verdict.right()
    verdict = Verdict(Fraction(1, 2) if outline.is_nearly_proof(names) else Fraction(0))
    uses = Counter(names)
    true = [name for name in uses if name in outline.needs]
    # Only the first of each kind is named, so that one try does not sort out all the steps.
    if false := [name for name in uses if name not in outline.needs]:
        verdict = verdict.noting("false-step", number=number_of[false[0]], count=len(false))
    if repeated := [name for name in uses if uses[name] > 1]:
        verdict = verdict.noting("step-repeated", number=number_of[repeated[0]])
    if missing := [name for name in outline.needs if name not in uses]:
        verdict = verdict.noting("step-missing", count=len(missing))
        # A false step may stand in the gap, and has been named already.
        unsupported = [name for name in true if set(outline.needs[name]) & set(missing)]
        if unsupported and not false:
            verdict = verdict.noting("step-unsupported", number=number_of[unsupported[0]])
    if early := outline.premature(true):
        verdict = verdict.noting("step-too-early", number=number_of[early[0]])
        verdict = noting(verdict, _wrong_orders(proof, true))
    for code, some in (("false-step", false), ("step-missing", missing), ("step-too-early", early)):
        for name in some:
            verdict = verdict.because(code, name, number=number_of[name])
    return verdict


def _wrong_orders(proof: ShuffledProof, true: Sequence[str]) -> Iterator[str]:
    if len(true) < _TELLING_LENGTH:
        return
    numbers = [int(proof.number_of[name]) for name in true]
    if numbers == sorted(numbers):
        yield "order-as-listed"
    if not proof.outline.premature(true[::-1]):
        yield "order-backwards"
