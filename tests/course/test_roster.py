import pytest

from shatterproof.course.roster import Roster, Student, load_roster, save_roster
from shatterproof.errors import ShatterproofError

JOERG = Student("Jörg", "Jörg", "Weiß", "J@uni.example", "0429", "shared", "Team A")
ADA = Student("ada", login="shared", team="team a")
BOB = Student("bob", number="ada")
ROSTER = Roster([JOERG, ADA, BOB])


def test_ids_match_in_any_case_and_normal_form():
    assert ROSTER.get(" JO\u0308RG") == JOERG
    assert ROSTER.get("0429") is None
    assert JOERG.name == "Jörg Weiß"


def test_aliases_leave_out_what_another_student_shares():
    assert ROSTER.aliases("jörg") == {"jörg", "j@uni.example", "0429", "team a"}
    assert ROSTER.aliases("ada") == {"ada", "team a"}
    assert ROSTER.aliases("bob") == {"bob"}
    assert ROSTER.aliases("Guest") == {"guest"}


def test_teammates_include_the_student():
    assert ROSTER.teammates("ada") == (JOERG, ADA)
    assert ROSTER.teammates("bob") == (BOB,)
    assert ROSTER.teammates("guest") == (Student("guest"),)


def test_roster_is_stored_and_is_empty_before(tmp_path):
    assert load_roster(tmp_path).students == ()
    save_roster(tmp_path, ROSTER)
    assert load_roster(tmp_path).students == (JOERG, ADA, BOB)


def test_damaged_roster_is_named(tmp_path):
    (tmp_path / "roster.json").write_text('{"format": 1, "students": [{"name": "x"}]}')
    with pytest.raises(ShatterproofError, match=r"roster\.json is damaged"):
        load_roster(tmp_path)
