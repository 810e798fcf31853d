import pytest

import shatterproof as sp

TASK = sp.exercise("hardness-proof").generate("a")


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    ("symbol", "source"),
    [(r"\mathcal{A}", "assume-learner"), ("w^*", "run-learner"), ("w^a", "encode")],
)
def test_a_step_rests_on_whatever_introduces_its_notation(symbol, source, language):
    outline = TASK.model.outline
    users = [step for step in outline.needs if symbol in TASK.text(f"part {step}", language)]
    assert users
    assert all(step == source or source in outline.prerequisites(step) for step in users)
