import pytest

from shatterproof.rendering.typed_prose import with_dollars


@pytest.mark.parametrize(
    "text",
    ["It costs $5 and a miss $10.", r"See \[1, 2\].", r"`\(x\)`", r"$$\begin{align}a\end{align}$$"],
)
def test_what_is_no_pasted_formula_stays(text):
    assert with_dollars(text) == text
