"""Grading and verifying in tests, with the feedback typeset in both languages."""

from shatterproof.rendering.markdown import markdown_faults
from shatterproof.verification.checks import verify_tasks


def faults(exercise, seeds=8, **settings):
    """What `verify` finds in some variants, without its search for unused mistakes."""
    return verify_tasks([exercise.generate(seed, **settings) for seed in range(seeds)]).failures


def diagnosed(task, **answer):
    """The score to two decimals, and the codes."""
    result = task.grade(answer)
    english, german = result.feedback("en"), result.feedback("de")
    assert english != german
    assert markdown_faults(english) == markdown_faults(german) == []
    result.figure()
    return round(result.score, 2), " ".join(result.codes)
