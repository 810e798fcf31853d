import pytest

from shatterproof.course.roster import Roster, Student
from shatterproof.platforms.matching import Directory

ADA = Student("51", number="51")
BO = Student("77", canvas_id="77")


@pytest.mark.parametrize(
    ("row", "student"),
    [
        (Student("", canvas_id="51"), None),
        (Student("", number="77"), None),
        (Student("", number="51"), ADA),
        (Student("", canvas_id="77"), BO),
        (Student("77", canvas_id="77"), BO),
    ],
)
def test_a_canvas_id_does_not_pass_for_a_student_number(row, student):
    assert Directory(Roster([ADA, BO])).identify(row).student == student
