"""What cannot be decided waits for a person, under the code that the TAs' guide names."""

import pytest

from shatterproof.marking.review import cases_to_review
from support.courses import ON_TIME, hand_in, make_course

SHEET = """\
due: 2020-01-15 23:59
variants: 1
questions:
  - {id: q1, ask: Add one., formula: N + 1, variables: {N: {from: 1, to: 60, step: 1}}}
"""


@pytest.mark.filterwarnings("ignore::shatterproof.errors.AuthorWarning")
@pytest.mark.parametrize(
    ("answer", "time", "cause"),
    [
        ("(N^2 - 1)/(N - 1)", ON_TIME, "formula-gap (q1)"),
        ("N + 1 + 0*sum(sum(i*j, j, 1, 100N), i, 1, 100N)", ON_TIME, "formula-unsure (q1)"),
        ("N + 1", "yesterday", "unreadable-timestamp"),
    ],
)
def test_a_doubt_is_no_zero(tmp_path, answer, time, cause):
    course = make_course(tmp_path, SHEET)
    hand_in(course, "ada", f"q1: {answer}\n", "answers.yaml", time)
    marks = course.grade("week01").marks
    assert (marks["ada"].status, marks["ada"].score) == ("needs-review", None)
    assert cases_to_review(marks) == {"ada": cause}
