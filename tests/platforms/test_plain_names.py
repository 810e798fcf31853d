import pytest

from shatterproof.course.roster import Roster, Student
from shatterproof.platforms.archives import Member
from shatterproof.platforms.entries import EntryReader
from shatterproof.platforms.ledger import Ledger
from shatterproof.platforms.matching import Directory

DIRECTORY = Directory(
    Roster(
        [
            Student("7001", "Paula", "Probe", "pp@uni.example", login="max"),
            Student("7002", "Jörg", "van Dam", login="jd_12s", team="Max & Moritz"),
            Student("7003", "Bo", "Li", team="Max & Moritz"),
            Student("1", "Cem", "Öz", team="Team 77"),
        ]
    )
)


def owners(*paths):
    members = [Member(tuple(path.split("/")), 0, None, None) for path in paths]
    reader = EntryReader("week01", DIRECTORY, Ledger(), None)
    matches = map(reader.identify, reader.find(members))
    return [match.student.id if match.student else match.reason for match in matches]


@pytest.mark.parametrize(
    ("path", "owner"),
    [
        ("7001_Probe_week01.ipynb", "7001"),
        ("Blatt 1 - 7001 (final).ipynb", "7001"),
        ("blatt_1_7001_Probe.ipynb", "7001"),
        ("20270115_7001_week01.ipynb", "7001"),
        ("7001_Probe_week01ipynb.sec", "7001"),
        ("7001.tar.gz", "7001"),
        ("week01 pp@uni.example v2.zip", "7001"),
        ("Probe_max_week01.ipynb", "7001"),
        ("Abgabe Joerg van Dam 1/a.ipynb", "7002"),
        ("hw-jd_12s-late.yaml", "7002"),
        ("7002_7003_week01.ipynb", "7002"),
        ("Oez_1.ipynb", "1"),
        ("Paula Probe_5_assignsubmission_file_7002_Dam_week01.ipynb", "7001"),
        ("probepaula_51_9000_7002_Dam_week01.ipynb", "7001"),
        ("Max amp; Moritz_31_assignsubmission_file/a.yaml", "7002"),
        ("Max &amp; Moritz_31_assignsubmission_file_a.yaml", "7002"),
        ("max_e2_sat.ipynb", "not in the roster"),
        ("70011_week01.ipynb", "not in the roster"),
        ("lindbo_7001_9000_a.ipynb", "not in the roster"),
        ("7001 7003.ipynb", "could be 7001 or 7003"),
        ("7003_Probe.ipynb", "points to 7003, but has the name of 7001"),
        ("week01_1.ipynb", "may be a copy of week01, and not the work of 1"),
        ("week01 (1).ipynb", "not in the roster"),
        ("Teilnehmerin_11_assignsubmission_file/a", "has no name, because of blind marking"),
        ("Abgaben/Team 77/Probe_Paula_max_5/week01_1.ipynb", "7001"),
        ("Abgaben/Team 77/week01_1.ipynb", "1"),
        ("Abgaben/Team 78/week01_1.ipynb", "not in the roster"),
    ],
)
def test_whose_an_entry_is(path, owner):
    assert owners(path) == [owner]


def test_folder_is_one_students_or_the_classes():
    assert owners("7001_Probe/7001_Probe_week01.ipynb", "7001_Probe/tools.py") == ["7001"]
    assert owners("Tutorial Paula Probe/7002 a.ipynb", "Tutorial Paula Probe/1.ipynb") == [
        "7002",
        "1",
    ]
