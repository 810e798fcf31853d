"""Grading in tests, with the feedback typeset in both languages."""

from shatterproof.rendering.markdown import markdown_faults


def diagnosed(task, **answer):
    """The score to two decimals, and the codes."""
    result = task.grade(answer)
    english, german = result.feedback("en"), result.feedback("de")
    assert english != german
    assert markdown_faults(english) == markdown_faults(german) == []
    result.figure()
    return round(result.score, 2), " ".join(result.codes)
