import pytest

from shatterproof import verify
from shatterproof.exercises.registry import built_in


@pytest.mark.parametrize("name", built_in())
def test_exercise_marks_rightly_varies_and_resists_copying(name):
    report = verify(name, seeds=200)
    assert report.passed, "\n".join(report.failures)
    assert report.distinct >= 100
    assert report.copying <= 0.10
