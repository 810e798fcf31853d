import pytest

import shatterproof as sp

TASK = sp.exercise("vc-proof").generate("a")


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    ("symbol", "source"),
    [("h_D", "bad-hypothesis"), ("S$", "pool"), (r"\mid S", "pool"), (r"\mu", "midpoint")],
)
def test_a_step_rests_on_whatever_introduces_its_notation(symbol, source, language):
    outline = TASK.model.outline
    users = [step for step in outline.needs if symbol in TASK.text(f"part {step}", language)]
    assert users
    assert all(step == source or source in outline.prerequisites(step) for step in users)
