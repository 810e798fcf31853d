"""Tables of marks, as people keep them."""

import os
import shutil
import time

import openpyxl
import pytest

from shatterproof.course.roster import Student
from shatterproof.errors import ShatterproofError
from shatterproof.packets import import_marks
from support.courses import run
from support.simulated_class import edit_sheet, enrol, files_in
from support.week import answer, command, nbgrader_api, page_of

CLEAN = "id,q4,q5\n0429,3.5,1\nbob,2,\n"


def given(course):
    return {
        (student, name): one.score
        for student, mark in course.marks("week01").items()
        for name, one in mark.questions.items()
        if one.manual
    }


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "Blatt 1;;;\n\nName;Matrikelnr.;Aufgabe 4;Aufgabe 5\nAda;0429;3,5;1\nBob;bob;2;-\n;;;\n",
        "E-Mail\tQ4 (4 points)\tq5 /2\nADA@uni.example\t3½\t1/2\nBob \t2 P\t\n".encode("utf-16"),
        "Student,4,5,Total\nMax. points,4,2,6\n0429,87.5%,1,4.5\nbob,2,n/a,2\nMean,2.75,1,3\n",
        "Nr;Matrikel;4;5\n1;0429;3,5;1\n2;bob;2\n;Durchschnitt Mo;2,75;1\n;Mögliche Punkte:;4;2\n",
        "Student,Nr,Team,q4,q5\nAda A,0429,,3.5,1\nBob B,bob,,2\n,Max. Pkt.,,4,2\n,Summen,,5,1\n",
        "Name,Matr.-Nummer,4,5\nAda,0429,3.5,1\nBob,bob,2\nMax score,,4,2\nGesamtergebnis,,5,1\n",
        "who,q4 points,q5 points,notes\n0429,3.5,1,see me\nbob,2\ncem\ndropped out\n",
    ],
)
def test_it_gives_what_the_clean_table_gives(course, saved, content):
    import_marks(course, "week01", saved(content))
    assert given(course) == {("0429", "q4"): 3.5, ("0429", "q5"): 1, ("bob", "q4"): 2}


def test_the_id_in_a_canvas_table_is_no_student_number(course, saved):
    enrol(course, Student("0429", canvas_id="7002"), Student("bob", number="7002", canvas_id="8"))
    table = 'Student,ID,SIS User ID,q4\n  Points Possible,,,4\n"Adler, Ada",7002,0429,3\n'
    import_marks(course, "week01", saved(table))
    assert given(course) == {("0429", "q4"): 3}


@pytest.mark.parametrize(("heading", "marked"), [("id", "12"), ("team", "34"), ("who", "")])
def test_the_heading_tells_a_student_from_a_team_of_that_name(course, saved, heading, marked):
    enrol(course, *(Student(one, team=team) for one, team in zip("1234", "1122", strict=True)))
    table = saved(f"{heading},q4\n2,3\n")
    if marked:
        import_marks(course, "week01", table)
    else:
        with pytest.raises(ShatterproofError, match="2 is both a student and a team"):
            import_marks(course, "week01", table)
    assert given(course) == {(one, "q4"): 3 for one in marked}


def test_a_workbook_with_a_tab_for_each_week(course, tmp_path, caplog):
    book = openpyxl.Workbook()
    for title, points in (("week02", 1), ("Week01", 2.5)):
        tab = book.create_sheet(title)
        tab.append(["ID", "q4"])
        tab.append(["bob", points])
    book.save(tmp_path / "marks.xlsx")
    import_marks(course, "week01", tmp_path / "marks.xlsx")
    assert given(course) == {("bob", "q4"): 2.5}
    assert caplog.text == ""


def test_marks_reach_log_feedback_and_gradebook_with_their_marker(course, saved):
    path = saved("id,q4,q4 comment,q1,tutor\nbob,2,Why $n$?,,Eve\ndan,1,,4,\n")
    assert "3 applied" in command(course, "import-marks", "week01", path, "--by", "Fay")
    log = [(one.by, one.students, one.question, one.after) for one in course.adjustments("week01")]
    assert log == [
        ("Eve", ("bob",), "q4", 2),
        ("Fay", ("dan",), "q4", 1),
        ("Fay", ("dan",), "q1", 4),
    ]
    assert [course.mark("week01", one).score for one in ("bob", "dan")] == [11, 5]
    assert "11 of 13" in page_of(course, "bob")
    assert "Why" in page_of(course, "bob")
    with nbgrader_api(course) as gradebook:
        assert gradebook.find_submission("week01", "bob").score == 11


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("429,1", "there is 0429.*leading zeros"),
        ("eve,1", "line 3: 'eve' has not handed in"),
        ("cem,5", "line 3: q4 takes 0 to 4"),
        ("cem,03. Mai", "no number of points"),
        ("cem,1/2", "out of 4"),
        ("cem,1,5", "decimal comma"),
        (",1", "no id"),
        *((f"{typo},1", "has not handed in") for typo in ("maxmm", "summer", "sum.lee", "Min Li")),
        ("BOB,3", "line 3: bob has other points for q4 in line 2"),
    ],
)
def test_one_faulty_row_stops_the_whole_file(course, saved, rows, said):
    with pytest.raises(ShatterproofError, match=said):
        import_marks(course, "week01", [saved(CLEAN, "good.csv"), saved(f"id,q4\nbob,2\n{rows}\n")])
    assert course.adjustments("week01") == []


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("id,q4,q9\nbob,1,1", "no question 'q9'"),
        ("id,4a,4b\nbob,1,1", "parts in one column"),
        ("id,q4,Q4\nbob,1,2", "two columns"),
        ("id,q4 (10)\nbob,1", "out of 4"),
        ("id,q4,q5,comment\nbob,1,1,Hm", "which question"),
        ("name,q4\nBob Berg,1", "Names are not enough"),
        ("id,email,q4\nbob,ada@uni.example,1", "not the same student"),
        ("id,total\nbob,1", "no column for a question"),
        ("<!doctype html><html>", "is a packet"),
        ('{"format": 2, "marks": [', "cut short"),
    ],
)
def test_a_doubtful_file_gets_its_cause(course, saved, content, said):
    with pytest.raises(ShatterproofError, match=said):
        import_marks(course, "week01", saved(content))


def test_a_dry_run_and_a_repetition_change_nothing(course, saved):
    path, before = saved(CLEAN), files_in(course.root)
    assert "bob   q4  -  → 2" in command(course, "import-marks", "week01", path, "--dry-run")
    assert files_in(course.root) == before
    import_marks(course, "week01", path)
    course.override("week01", "bob", "q4", 3, reason="a complaint")
    before = files_in(course.root)
    (again,) = import_marks(course, "week01", path)
    assert (again.entries, again.unchanged, again.conflicts) == ([], 3, [])
    assert files_in(course.root) == before


def test_an_export_can_be_filled_in(course, saved):
    text = course.export("week01", group="di/14").replace(",,needs-review,written", ",3,,")
    assert text.splitlines()[1].endswith(",Di/14")
    import_marks(course, "week01", saved(text))
    assert given(course) == {("cem", "q4"): 3}


@pytest.mark.parametrize("change", ["resubmitted", "reweighted"])
def test_an_export_that_has_grown_old_lowers_no_mark(course, saved, change):
    answer(course, "cem", "q3", q4="The proof of cem.")
    course.grade("week01")
    text = course.export("week01", group="di/14").replace(",,needs-review,written", ",3,,")
    if change == "resubmitted":
        answer(course, "cem", q4="The proof of cem.")
    else:
        edit_sheet(course, "hyperplane, points: 4", "hyperplane, points: 5")
    best = {name: one.score for name, one in course.grade("week01").marks["cem"].questions.items()}
    (imported,) = import_marks(course, "week01", saved(text), on_conflict="skip")
    assert ["exported before" in one for one in imported.conflicts] == [True]
    marks = course.mark("week01", "cem").questions
    assert {name: one.score for name, one in marks.items()} == best | {"q4": 3}


def test_an_old_export_gives_no_points_for_work_that_is_gone(course, saved):
    text = course.export("week01", group="di/14")
    shutil.rmtree(course.root / "submitted" / "cem")
    course.grade("week01")
    (imported,) = import_marks(course, "week01", saved(text), on_conflict="skip")
    assert (len(imported.conflicts), course.mark("week01", "cem").status) == (4, "missing")


def test_a_tutor_can_correct_paper_marks_in_an_export(course, saved):
    text = course.export("week01")
    for points in (3, 2):
        filled = text.replace(",,missing,", f",{points},missing,", 1)
        import_marks(course, "week01", saved(filled), by="Tom")
    assert given(course) == {("dan", "q1"): 2}


def test_points_that_were_changed_in_a_current_export_count_and_are_shown(course, saved):
    text = course.export("week01", group="di/14").replace(",4.0,correct", ",2,correct")
    assert "q1  4  → 2" in command(course, "import-marks", "week01", saved(text))


def test_two_tutors_are_a_conflict_until_someone_decides(course, saved):
    import_marks(course, "week01", saved(CLEAN))
    other = saved("id,q4\ncem,1\nbob,4\n", "other.csv")
    done = run("shatterproof", "import-marks", "week01", other, cwd=course.root)
    assert (done.returncode, len(given(course))) == (1, 3)
    assert "gave 2 (imported from marks.csv), and this file gives 4" in done.stdout
    import_marks(course, "week01", other, on_conflict="skip")
    assert (given(course)["cem", "q4"], given(course)["bob", "q4"]) == (1, 2)
    import_marks(course, "week01", other, on_conflict="replace")
    assert given(course)["bob", "q4"] == 4


def test_a_table_from_before_a_resubmission_is_a_conflict(course, saved):
    path = saved("id,q4\nbob,2\n")
    os.utime(path, (time.time() - 60,) * 2)
    answer(course, "bob", q4="A better proof.")
    assert "not graded" in import_marks(course, "week01", path)[0].conflicts[0]
    course.grade("week01")
    assert "has changed" in import_marks(course, "week01", path)[0].conflicts[0]


def test_a_team_is_marked_once(course, saved):
    enrol(course, Student("eve", team="red"), Student("fay", team="red"))
    (done,) = import_marks(course, "week01", saved("id,q4\neve,2\nfay,2\nred,2\n"))
    assert [one.students for one in done.entries] == [("eve", "fay")]
