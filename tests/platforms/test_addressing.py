"""Feedback zips, read as each platform's source reads them."""

import json
import zipfile
from dataclasses import replace

import openpyxl
import pytest

from shatterproof.errors import ShatterproofError
from shatterproof.platforms import collect, pack_feedback
from support import platform_files as files
from support.courses import solutions
from support.simulated_class import as_yaml
from support.week import WRONG, command

TEAMS = ["Team 1.1", "Team 1.1", "Team 11", "Team 11", "Max & Moritz", "Max & Moritz", ""]
PEOPLE = [replace(p, team=team) for p, team in zip(files.awkward_class()[26:], TEAMS, strict=False)]
# The first two group ids are participant numbers of each other's members.
GROUP_IDS = {"Team 1.1": PEOPLE[2].participant, "Team 11": PEOPLE[0].participant, "Max & Moritz": 3}
pytestmark = pytest.mark.filterwarnings("ignore:The latest work")


def team_worksheet(path, people=PEOPLE, *, blind=False):
    header = ["Identifier", "Full name", "Email address", "Group", "Grade", "Maximum grade"]
    none = "Not a member of any group, so unable to make submissions."
    rows = [
        [f"Participant {p.participant}", p.name, p.email, p.team or none, "", 9] for p in people
    ]
    return files.write_csv(path, [row[:1] + row[3:] if blind else row for row in [header, *rows]])


@pytest.fixture
def download(course, enrol, tmp_path):
    """Each member's page holds the name of their team."""
    enrol(PEOPLE)
    for person in PEOPLE[:-1]:
        (folder := course.root / "feedback" / person.number / "week01").mkdir(parents=True)
        (folder / "week01.html").write_text(person.team)

    def download(joint="/"):
        names = (f"{team.replace('&', 'amp;')}_{id}" for team, id in GROUP_IDS.items())
        work = {f"{name}_assignsubmission_file{joint}answers.yaml": "q3: 1" for name in names}
        return files.write_zip(tmp_path / "a.zip", work)

    return download


def delivered(path, *, by_group_id):
    """What each person is shown."""
    with zipfile.ZipFile(path) as archive:
        pages = {
            int(name.split("_")[1]): archive.read(name).decode() for name in archive.namelist()
        }
    numbers = (GROUP_IDS.get(p.team) if by_group_id else p.participant for p in PEOPLE)
    return [pages.get(number, "") for number in numbers]


@pytest.mark.parametrize("given_to", ["collect", "pack", "neither"])
def test_team_pages_go_by_group_id(course, download, tmp_path, given_to):
    worksheet = {given_to: team_worksheet(tmp_path / "w.csv")}
    assert not collect(course, "week01", download(), worksheet=worksheet.get("collect")).unmatched
    report = pack_feedback(course, "week01", tmp_path / "out.zip", worksheet=worksheet.get("pack"))
    assert delivered(tmp_path / "out.zip", by_group_id=True) == TEAMS
    assert (len(report.packed), report.without_number) == (6, ())
    assert "--moodle-version 4.1" in report.notes[0]
    assert (f"Team 1.1 to {PEOPLE[2].number}" in report.notes[0]) == (given_to != "neither")


@pytest.mark.parametrize(("joint", "version"), [("/", "4.1.9"), ("_/", None), ("_", "3.11")])
def test_old_moodle_goes_by_participant(course, download, tmp_path, joint, version):
    worksheet = team_worksheet(tmp_path / "w.csv")
    collect(course, "week01", download(joint), worksheet=worksheet, moodle_version=version)
    pack_feedback(course, "week01", tmp_path / "out.zip")
    assert delivered(tmp_path / "out.zip", by_group_id=False) == TEAMS
    collect(course, "week01", download(), moodle_version="4.10")
    pack_feedback(course, "week01", tmp_path / "out.zip")
    assert delivered(tmp_path / "out.zip", by_group_id=True) == TEAMS


def test_group_with_an_outsider_gets_no_page(course, download, tmp_path):
    collect(course, "week01", download())
    worksheet = team_worksheet(
        tmp_path / "w.csv", [*PEOPLE[:-1], replace(PEOPLE[-1], team="Team 11")]
    )
    report = pack_feedback(course, "week01", tmp_path / "out.zip", worksheet=worksheet)
    assert "Team 11" not in delivered(tmp_path / "out.zip", by_group_id=True)
    assert f"Team 11 is left out: {PEOPLE[-1].number} would get" in report.notes[0]


def test_without_group_ids_nothing_is_packed(course, download, tmp_path):
    worksheet = team_worksheet(tmp_path / "w.csv")
    with pytest.raises(ShatterproofError, match="only in the download"):
        pack_feedback(course, "week01", tmp_path / "out.zip", worksheet=worksheet)
    collect(course, "week01", download(), worksheet=worksheet)
    ledger = json.loads((path := course.root / "collected/week01.json").read_text())
    format_1 = {key: ledger[key] for key in ("chosen", "placed", "participants")}
    path.write_text(json.dumps({"format": 1, **format_1}))
    with pytest.raises(ShatterproofError, match="may be a Moodle group"):
        pack_feedback(course, "week01", tmp_path / "out.zip")
    assert not (tmp_path / "out.zip").exists()


def test_blind_marking_hides_no_team(course, download, tmp_path):
    worksheet = team_worksheet(tmp_path / "w.csv", blind=True)
    assert not collect(course, "week01", download(), worksheet=worksheet).unmatched
    course.grade("week01")
    course.override("week01", "Team 11", "q1", 4, reason="on paper")
    command(course, "export", "week01", "--fill", worksheet)
    grades = [row["Grade"] for row in files.read_csv(tmp_path / "w-filled.csv")]
    assert grades == ["0.00", "0.00", "4.00", "4.00", "0.00", "0.00", ""]


def as_ilias_reads(path):
    with zipfile.ZipFile(path) as archive:
        parts = [name.split("/") for name in archive.namelist()]
        assert all(one[0].startswith("multi_feedback") for one in parts)
        pages = (one for one in parts if len(one) == 3)
        return {int(one[1].split("_")[-1]): archive.read("/".join(one)).decode() for one in pages}


def play_ilias(course, enrol, tmp_path, people, within="Blatt 1/Abgaben/"):
    """The first solves q2 only, the third sends a damaged zip, and the others nothing."""
    enrol(people)
    answers = as_yaml(solutions(course, people[0].number) | WRONG)
    work = {people[0]: {"answersyaml.sec": answers}, people[2]: {"week01zip.sec": "PK"}}
    archive = files.ilias_zip(tmp_path / "a.zip", work, within=within)
    notes = collect(course, "week01", archive).notes
    course.grade("week01")
    return notes


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_marks_and_pages_go_back_to_ilias(course, enrol, tmp_path, suffix):
    people = [replace(person, team="") for person in PEOPLE[:3]]
    play_ilias(course, enrol, tmp_path, people)
    command(course, "export", "week01", "--feedback", tmp_path / "out.zip")
    pages = as_ilias_reads(tmp_path / "out.zip")
    assert set(pages) == {people[0].platform_id, people[2].platform_id}
    assert all(f"({p.number})" in pages[p.platform_id] for p in people[::2])

    header = "update usr_id login lastname firstname status mark notice comment plagiarism"
    rows = [header.split()] + [
        [
            "0",
            str(p.platform_id),
            p.login,
            p.last_name,
            p.first_name,
            "notgraded",
            "",
            "n",
            "Hi",
            "none",
        ]
        for p in people
    ]
    status = tmp_path / f"status.{suffix}"
    if suffix == "csv":
        files.write_csv(status, rows)
    else:
        workbook = openpyxl.Workbook()
        for row in rows:
            workbook.active.append(row)
        workbook.save(status)
    command(course, "export", "week01", "--fill", status, "--feedback", tmp_path / "out.zip")
    assert as_ilias_reads(tmp_path / "out.zip") == pages
    zipfile.ZipFile(tmp_path / "out.zip").extractall(tmp_path / "out")
    (filled,) = tmp_path.glob(f"out/*/status.{suffix}")
    if suffix == "csv":
        found = [list(row.values()) for row in files.read_csv(filled)]
    else:
        found = [[c or "" for c in row] for row in openpyxl.load_workbook(filled).active.values][1:]
    rows[1][0], rows[1][6], rows[1][8] = "1", "3", "Hi\n3/9 (q1: 0/4; q2: 3/3; q3: 0/2)."
    assert found == rows[1:]


def test_ilias_team_gets_a_mark_only_if_it_is_one_here(course, enrol, tmp_path):
    (note,) = play_ilias(course, enrol, tmp_path, PEOPLE, "Abgaben/Team 77/")
    assert note.startswith("Team 77 of ILIAS is no team in the roster")
    logins = [f"{PEOPLE[0].login}, {PEOPLE[other].login}" for other in (1, 4)]
    rows = [[0, 77, logins[0], "notgraded", ""], [0, 78, logins[1], "notgraded", ""]]
    status = files.write_csv(
        tmp_path / "s.csv", [["update", "team_id", "logins", "status", "mark"], *rows]
    )
    output = command(course, "export", "week01", "--fill", status, "--feedback", tmp_path / "o.zip")
    assert [row["mark"] for row in files.read_csv(tmp_path / "s-filled.csv")] == ["3", ""]
    assert "are not one team in the roster" in output
    assert zipfile.ZipFile(tmp_path / "o.zip").namelist() == [
        "multi_feedback_week01/Team_77/Adler_Ada_st_26x_76/week01.html",
        "multi_feedback_week01/status.csv",
    ]
