from dataclasses import replace

import pytest

from shatterproof.errors import ShatterproofError
from shatterproof.platforms import Mark, collect, fill_gradebook
from support import platform_files as files

PEOPLE = files.awkward_class()
ADA, BO, CEM = PEOPLE[26:29]
MARKS = {person.number: Mark(i / 8 if i else None, 8) for i, person in enumerate(PEOPLE)}


@pytest.fixture
def fill(course, tmp_path):
    def fill(file, marks, **options):
        return fill_gradebook(course, "week01", file, tmp_path / "out.csv", marks, **options)

    return fill


@pytest.mark.parametrize(
    ("write", "options", "column", "comma"),
    [
        (files.moodle_worksheet, {}, "Grade", False),
        (files.moodle_worksheet, {"language": "de"}, "Bewertung", True),
        (files.canvas_gradebook, {}, "Week 1 (812)", False),
        (files.canvas_gradebook, {"delimiter": ";"}, "Week 1 (812)", True),
    ],
)
def test_marks_are_scaled_and_all_else_stays(enrol, fill, tmp_path, write, options, column, comma):
    enrol(PEOPLE)
    file = write(tmp_path / "in.csv", PEOPLE, maximum=16, **options)
    report = fill(file, MARKS)
    assert (report.column, report.blank) == (column, (PEOPLE[0].number,))
    assert report.unmatched_rows == report.unmatched_students == ()
    expected = files.read_csv(file, options.get("delimiter", ","))
    start = 2 if write is files.canvas_gradebook else 0
    for i in range(1, 60):
        expected[start + i][column] = f"{i / 4:.2f}".replace(".", "," if comma else ".")
    assert files.read_csv(tmp_path / "out.csv", options.get("delimiter", ",")) == expected


def test_not_a_byte_more_changes(fill, tmp_path):
    text = (
        '\ufeff"Identifier",Email address,"Online text",Grade,"Maximum grade",Feedback comments\r\n'
        '"Participant 1",a@x,"two\r\n""lines"", here ",{},3.00,{}\r\n\r\n'
        '"Participant 2",b@x,,{},3.00{}'
    )
    (tmp_path / "in.csv").write_bytes(text.format('""', "old", "", "").encode())
    fill(tmp_path / "in.csv", {"a@x": Mark(0, 3, "=1+1 <b>\nok"), "b@x": Mark(1, 9, "a, b")})
    expected = text.format("0.00", '"old <br>&#61;1+1 &lt;b&gt;<br>ok"', "0.3333", ',"a, b"')
    assert (tmp_path / "out.csv").read_bytes() == expected.encode()


def test_both_sides_of_a_failed_match_are_reported(enrol, fill, tmp_path):
    enrol([ADA, BO])
    report = fill(
        files.moodle_worksheet(tmp_path / "in.csv", [ADA, CEM]),
        {ADA.number: Mark(1, 2), BO.number: Mark(2, 2)},
    )
    assert report.unmatched_rows == ("line 3 (Chloé Adler): not in the roster",)
    assert report.unmatched_students == (BO.number,)
    assert [row["Grade"] for row in files.read_csv(tmp_path / "out.csv")] == ["50.00", ""]


def test_choice_made_in_collecting_finds_the_row(course, enrol, fill, tmp_path):
    enrol([replace(person, email="") for person in PEOPLE[:2]])
    archive = files.moodle_zip(tmp_path / "a.zip", {PEOPLE[1]: {"a.ipynb": ""}})
    collect(course, "week01", archive, assign={"Anna Schmidt_7101": PEOPLE[1].number})
    fill(files.moodle_worksheet(tmp_path / "in.csv", PEOPLE[:2]), {PEOPLE[1].number: Mark(1, 1)})
    assert [row["Grade"] for row in files.read_csv(tmp_path / "out.csv")] == ["", "100.00"]


def test_worksheet_of_another_assignment_is_refused(course, enrol, fill, tmp_path):
    enrol([ADA])
    collect(course, "week01", files.moodle_zip(tmp_path / "a.zip", {ADA: {"a.ipynb": ""}}))
    other = files.moodle_worksheet(tmp_path / "in.csv", [replace(ADA, participant=1)])
    with pytest.raises(ShatterproofError, match="same assignment"):
        fill(other, {ADA.number: Mark(1, 1)})


MOODLE = "Identifier,Email address,Grade,Maximum Grade,Grade can be changed\nParticipant 1,a@x,"
CANVAS = "Student,ID,SIS Login ID,Section,Week 1 (1)\nPoints Possible,,,,2.00\nA,1,a@x,s,"


@pytest.mark.parametrize(
    ("text", "score", "note"),
    [
        (MOODLE + ",2.00,No\n", 1, "locked"),
        (MOODLE + ",2.00,Yes\n", -1, "would ignore -1 out of 2"),
        (MOODLE + "1.00,2.00,Yes\n", None, "1.00 stays"),
        (CANVAS + "EX\n", 1, "Canvas has EX"),
    ],
)
def test_cells_that_must_stay_are_named(fill, tmp_path, text, score, note):
    (tmp_path / "in.csv").write_text(text)
    report = fill(tmp_path / "in.csv", {"a@x": Mark(score, 2)})
    assert note in report.notes[0]
    assert (report.filled, (tmp_path / "out.csv").read_text()) == ((), text)


@pytest.mark.parametrize(
    ("text", "column", "message"),
    [
        ("Identifier,Email address,Grade,Scale\nParticipant 1,a@x,,pass\n", None, "type to Point"),
        (MOODLE + ",,Yes\n", None, "line 2: the maximum '' is not a number"),
        (CANVAS.replace("Week 1", "Week 11"), None, r"--column. It has: Week 11 \(1\)"),
        (CANVAS, "SIS Login ID", "no assignment's column"),
        ("id,score\na@x,\n", None, "neither a Moodle"),
    ],
)
def test_files_that_cannot_be_filled_are_refused(fill, tmp_path, text, column, message):
    (tmp_path / "in.csv").write_text(text)
    with pytest.raises(ShatterproofError, match=message):
        fill(tmp_path / "in.csv", {"a@x": Mark(1, 2)}, column=column)
    assert not (tmp_path / "out.csv").exists()


def test_bonus_is_capped_for_moodle(fill, tmp_path):
    (tmp_path / "in.csv").write_text(MOODLE + ",100.00,Yes\n")
    report = fill(tmp_path / "in.csv", {"a@x": Mark(11, 9)})
    assert files.read_csv(tmp_path / "out.csv")[0]["Grade"] == "100.00"
    assert "a@x: 11 out of 9 is capped" in report.notes[1]


def test_canvas_must_not_deduct_lateness_again(course, fill, tmp_path):
    (tmp_path / "in.csv").write_text(CANVAS + "\n")
    (note,) = fill(tmp_path / "in.csv", {"a@x": Mark(1, 2, penalty=0.2)}).notes
    assert "marks of a@x. Turn off Canvas's late policy" in note


def test_scripts_comment_replaces_its_own_but_not_a_tas(fill, tmp_path):
    (tmp_path / "out.csv").write_text(
        "Identifier,Email address,Grade,Maximum grade,Feedback comments\n"
        "Participant 1,a@x,,2,Look again\n"
    )
    for comment in ("ok", "good\nwork", "good\nwork", "fine"):
        fill(tmp_path / "out.csv", {"a@x": Mark(1, 2, comment)})
    assert files.read_csv(tmp_path / "out.csv")[0]["Feedback comments"] == "Look again <br>fine"


def test_canvas_column_can_be_named(enrol, fill, tmp_path):
    enrol([ADA])
    file = files.canvas_gradebook(tmp_path / "in.csv", [ADA], assignment="Halfspaces")
    fill(file, {ADA.number: Mark(12, 10)}, column="halfspaces")
    assert files.read_csv(tmp_path / "out.csv")[2]["Halfspaces (812)"] == "12.00"


def test_a_canvas_id_that_is_another_students_number_gets_no_mark(enrol, fill, tmp_path):
    enrol([replace(ADA, number="1")])
    (tmp_path / "in.csv").write_text(CANVAS.replace("A,1,a@x", "Zed,1,") + "\n")
    report = fill(tmp_path / "in.csv", {"1": Mark(1, 2)})
    assert (report.filled, report.unmatched_students) == ((), ("1",))
