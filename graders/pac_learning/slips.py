"""When a draw is fair to a number that is judged to 0.1%."""

from shatterproof.graders.tolerance import TOLERANCE, Target, is_close


def catches_every_slip(target: Target) -> bool:
    """None can pass for the right value, even once it is rounded. Two may well coincide."""
    return not any(
        is_close(slip.value, target.right, TOLERANCE * (1 if isinstance(slip.value, int) else 2))
        for slip in target.slips
    )
