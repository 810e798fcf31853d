"""Sixty students, from the platform's download to what is uploaded again."""

import io
import json
import tarfile
import zipfile
from datetime import datetime

from shatterproof.course.roster import load_roster
from support import platform_files as files
from support.courses import notebook_for, solutions
from support.simulated_class import as_yaml, edit_sheet
from support.week import WRONG, command, type_in_formgrader

PEOPLE = files.awkward_class()
ABSENT, EXTENDED, OVERRIDDEN, MISTYPED, UNSETTLED, LATE, ZERO, IN_FORMGRADER = PEOPLE[1:9]
WITH_NOTEBOOK, WITH_SLIP = PEOPLE[9:12], [OVERRIDDEN, IN_FORMGRADER, *PEOPLE[12::3]]
TIMES = {person: datetime(2020, 1, 15, 23, 59) for person in PEOPLE if person != ABSENT}
TIMES |= dict.fromkeys([EXTENDED, LATE], datetime(2020, 1, 16, 0, 0))
# After q1 has gone from 4 to 5 points, which makes 10 with the other two questions.
EXPECTED = dict.fromkeys(PEOPLE, 10) | dict.fromkeys(WITH_SLIP, 5)
EXPECTED |= {ABSENT: None, UNSETTLED: None, OVERRIDDEN: 7.5, IN_FORMGRADER: 6, LATE: 9, ZERO: 0}


def work_of(course, person):
    if person in WITH_NOTEBOOK:
        return {"week01 (1).ipynb": json.dumps(notebook_for(course, person.email))}
    typed = f"{person.number}0" if person in (MISTYPED, UNSETTLED) else person.number
    answers = {"student": typed, **solutions(course, typed)}
    if person in WITH_SLIP:
        answers["q1"] = WRONG["q1"]
    return {"answers.yaml": as_yaml(WRONG if person == ZERO else answers)}


def play_week(course, tmp_path, make_zip, times):
    command(course, "roster", files.class_list(tmp_path / "class.csv", PEOPLE))
    assert len(load_roster(course.root).students) == 60
    archive = make_zip(tmp_path / "a.zip", {person: work_of(course, person) for person in TIMES})
    assert "59 new" in command(course, "collect", "week01", archive, "--worksheet", times)
    assert "Notebooks run: 3" in command(course, "grade", "week01", "--no-isolation")
    for person, change in (
        (EXTENDED, ["--days", 1]),
        (OVERRIDDEN, ["--question", "q1", "--points", 2]),
        (MISTYPED, ["--variant", "typed"]),
    ):
        command(course, "adjust", "week01", person.email, *change, "--reason", "asked")
    edit_sheet(course, "points: 4", "points: 5")
    command(course, "collect", "week01", archive, "--worksheet", times)
    assert "Notebooks run: 0" in command(course, "grade", "week01", "--no-isolation")
    type_in_formgrader(course, IN_FORMGRADER.number, "q1", 1)


def numbers(cells):
    return [float(cell.replace(",", ".")) if cell else None for cell in cells]


def test_moodle(course, tmp_path):
    column = "Bewertung"
    sheet = files.moodle_worksheet(tmp_path / "w.csv", PEOPLE, TIMES, language="de", maximum=10)
    play_week(course, tmp_path, files.moodle_zip, sheet)
    command(course, "export", "week01", "--fill", sheet, "--feedback", tmp_path / "feedback.zip")
    rows = files.read_csv(tmp_path / "w-filled.csv")
    assert numbers(row[column] for row in rows) == list(EXPECTED.values())
    for row, downloaded in zip(rows, files.read_csv(sheet), strict=True):
        assert all(row[key] == downloaded[key] for key in list(row)[:-1] if key != column)
    with zipfile.ZipFile(tmp_path / "feedback.zip") as archive:
        pages = {int(name.split("_")[1]): archive.read(name) for name in archive.namelist()}
    assert len(pages) == 59
    for person in TIMES:
        page, score = pages[person.participant].decode(), EXPECTED[person]
        assert f"({person.number})" in page
        assert ("Your total follows" if score is None else f">{score} of 10 points") in page
        assert "<b>" not in page


def test_canvas(course, tmp_path):
    def make_zip(path, work):
        return files.canvas_zip(path, work, late=[EXTENDED, LATE])

    gradebook = files.canvas_gradebook(tmp_path / "g.csv", PEOPLE)
    command(course, "roster", gradebook)
    play_week(course, tmp_path, make_zip, files.times_table(tmp_path / "t.csv", TIMES))
    command(course, "export", "week01", "--fill", gradebook, "--output", tmp_path / "out.csv")
    rows = files.read_csv(tmp_path / "out.csv")[2:-1]
    assert numbers(row["Week 1 (812)"] for row in rows) == list(EXPECTED.values())


def test_ilias(course, tmp_path):
    def make_zip(path, work):
        return files.ilias_zip(path, work, late=[EXTENDED, LATE])

    play_week(course, tmp_path, make_zip, files.times_table(tmp_path / "t.csv", TIMES))
    command(course, "export", "week01", "--output", tmp_path / "out.csv")
    rows = files.read_csv(tmp_path / "out.csv")
    assert [row["student"] for row in rows] == [person.number for person in PEOPLE]
    assert numbers(row["score"] for row in rows) == list(EXPECTED.values())


def test_late_without_a_time_is_not_marked_until_the_time_is_given(course, enrol, tmp_path):
    enrol([LATE])
    archive = files.ilias_zip(tmp_path / "a.zip", {LATE: work_of(course, LATE)}, late=[LATE])
    command(course, "collect", "week01", archive)
    assert course.grade("week01").marks[LATE.number].status == "needs-review"
    times = files.times_table(tmp_path / "t.csv", {LATE: TIMES[LATE]})
    command(course, "collect", "week01", archive, "--worksheet", times)
    assert course.grade("week01").marks[LATE.number].score == 8.1


def test_packed_work_is_read_and_unreadable_work_gets_no_zero(course, enrol, tmp_path):
    def zipped(content):
        return files.write_zip(tmp_path / "inner.zip", content).read_bytes()

    def tarred(text):
        stream, info = io.BytesIO(), tarfile.TarInfo("week01/answers.yaml")
        info.size = len(text)
        with tarfile.open(fileobj=stream, mode="w:gz") as archive:
            archive.addfile(info, io.BytesIO(text.encode()))
        return stream.getvalue()

    readable = [
        lambda text: {"a.zip": zipped({"b.zip": zipped({"answers.yaml": text})})},
        lambda text: {"a.tar.gz": tarred(text)},
        lambda text: {"answersyaml.sec": text},
        lambda text: {"workzip.sec": zipped({"answers.yaml": text})},
        lambda text: {"ANSWER.YAML": text},
    ]
    unreadable = [
        {"a.zip": zipped({"answers.yaml": "q3: 1"})[:-30]},
        {"a.7z": b"7z\xbc\xaf"},
        {"week01.ipynb": '{"cells": ['},
        {"scan.pdf": "%PDF-1.4"},
        {"answers.docx": zipped({"word/document.xml": "q3: 1"})},
        {"onlinetext.html": "<p>n is 4133</p>"},
        {"a.zip": zipped({"notes.txt": "n is 4133"})},
    ]
    people = PEOPLE[26 : 26 + len(readable) + len(unreadable)]
    enrol(people)
    texts = (as_yaml(solutions(course, person.number)) for person in people)
    work = [pack(text) for pack, text in zip(readable, texts, strict=False)] + unreadable
    archive = files.moodle_zip(tmp_path / "a.zip", dict(zip(people, work, strict=True)))
    worksheet = files.moodle_worksheet(tmp_path / "w.csv", people, maximum=9)
    command(course, "collect", "week01", archive, "--worksheet", worksheet)
    course.grade("week01")
    command(course, "export", "week01", "--fill", worksheet)
    grades = numbers(row["Grade"] for row in files.read_csv(tmp_path / "w-filled.csv"))
    assert grades == [9] * len(readable) + [None] * len(unreadable)
