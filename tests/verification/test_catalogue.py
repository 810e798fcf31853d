import pytest

from shatterproof import verify
from shatterproof.exercises.index import TOPIC_OF


@pytest.mark.parametrize("name", TOPIC_OF)
def test_exercise_marks_rightly_varies_and_resists_copying(name):
    report = verify(name, seeds=200)
    assert report.passed, "\n".join(report.failures)
    assert report.distinct >= 100
    assert report.copying <= 0.10
