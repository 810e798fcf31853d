"""Marks each model's bound by itself, and the choice of the best one with follow-through."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import chain

from shatterproof.authoring import Verdict
from shatterproof.generators.bounds.choose_model import ModelChoice
from shatterproof.generators.bounds.generalization_bound import GeneralizationBound
from shatterproof.graders.bounds.generalization_bound import epsilon_target
from shatterproof.graders.causes import naming
from shatterproof.graders.tolerance import Slip, Target, is_close
from shatterproof.reference.precision import precise, to_decimal
from shatterproof.reference.vc_inequality import risk_bound


@lru_cache(maxsize=1024)
@precise()
def bound_targets(given: ModelChoice) -> tuple[Target, ...]:
    pairs = zip(given.vc_dimensions, given.training_errors, strict=True)
    return tuple(_bound_target(given, d, error) for d, error in pairs)


def _bound_target(given: ModelChoice, d: int, error: Fraction) -> Target:
    n, delta, growth = given.n, given.delta, given.growth
    omega = epsilon_target(GeneralizationBound(n=n, vc_dimension=d, delta=delta, growth=growth))

    def shifted(slips: Sequence[Slip]) -> list[Slip]:
        return [replace(slip, value=to_decimal(slip.value) + to_decimal(error)) for slip in slips]

    def rarer() -> list[Slip]:
        divided = risk_bound(error, n, d, delta / len(given.vc_dimensions), growth)
        return [*shifted(omega.find_rarer()), Slip("delta-divided", divided)]

    return Target(
        risk_bound(error, n, d, delta, growth),
        lambda: [*shifted(omega.slips), Slip("training-error-forgotten", omega.right)],
        is_share=True,
        find_rarer=rarer,
    )


def best_models(given: ModelChoice) -> list[int]:
    """Their numbers, the very best first. Bounds within the tolerance of the least one tie."""
    bounds = [to_decimal(target.right) for target in bound_targets(given)]
    ranked = sorted(range(len(bounds)), key=bounds.__getitem__)
    return [i + 1 for i in ranked if is_close(bounds[i], min(bounds))]


def grade(given: ModelChoice, *, bounds: Sequence[Fraction] | None, best: int | None) -> Verdict:
    return Verdict.weighted(
        (85, _judge_bounds(given, bounds)), (15, _judge_choice(given, bounds, best))
    )


def _judge_bounds(given: ModelChoice, bounds: Sequence[Fraction] | None) -> Verdict:
    """Models that share a diagnosis get it once."""
    if bounds is None:
        return Verdict.blank("bounds")
    pairs = zip(bound_targets(given), bounds, strict=True)
    marked = {i: target.judge("bounds", value) for i, (target, value) in enumerate(pairs, 1)}
    wrong = {i: verdict.findings for i, verdict in marked.items() if verdict.score != 1}
    if not wrong:
        return Verdict.right()
    verdict = Verdict.partial(
        1 - Fraction(len(wrong), len(bounds)), "wrong-bounds", models=[*wrong]
    )
    in_order = sorted(bound_targets(given), key=lambda target: to_decimal(target.right))
    if all(map(Target.accepts, in_order, sorted(bounds))):
        return verdict.noting("order-differs")
    # A slip that explains every wrong bound rules out those that fit one of them by chance.
    shared = set.intersection(*({finding.code for finding in some} for some in wrong.values()))
    for finding in chain.from_iterable(wrong.values()):
        is_new = all(finding.code != earlier.code for earlier in verdict.findings)
        if is_new and (finding.code in shared or not shared):
            verdict = verdict.noting(finding.code, **finding.facts)
    return verdict


def _judge_choice(
    given: ModelChoice, bounds: Sequence[Fraction] | None, best: int | None
) -> Verdict:
    if best is None:
        return Verdict.blank("best")
    # The student's own bounds show which model was meant.
    knew = bounds is not None and bounds.index(min(bounds)) == best
    from_zero = ["counted-from-zero"] if knew or best == 0 else []
    if not 1 <= best <= len(given.vc_dimensions):
        return naming(from_zero or ["no-such-model"], best=best)
    if best in best_models(given):
        return Verdict.right()
    if bounds is not None and bounds[best - 1] == min(bounds):
        if _shows_work(given, bounds):
            return Verdict.right().noting("choice-follows", best=best)
        return Verdict.wrong("not-best", best=best)
    fits = {
        "lowest-training-error": given.training_errors[best - 1] == min(given.training_errors),
        "simplest-model": given.vc_dimensions[best - 1] == min(given.vc_dimensions),
    }
    causes = [*from_zero, *(code for code, fit in fits.items() if fit)]
    is_largest = bounds is not None and bounds[best - 1] == max(bounds)
    return naming(causes or ["largest-bound" if is_largest else "not-best"], best=best)


def _shows_work(given: ModelChoice, bounds: Sequence[Fraction]) -> bool:
    """Anyone can pick the least of some invented numbers, so that alone earns nothing."""
    explained = [
        target.accepts(value) or target.slip_behind(value) is not None
        for target, value in zip(bound_targets(given), bounds, strict=True)
    ]
    return 2 * sum(explained) >= len(bounds)
