import re
import textwrap

import pytest
from bs4 import BeautifulSoup
from typer.testing import CliRunner

import shatterproof as sp
from shatterproof.cli.main import app
from shatterproof.course.roster import Roster, Student, save_roster
from shatterproof.course.sheets import read_sheet
from shatterproof.errors import AuthorWarning
from shatterproof.packets import import_marks, write_packets
from shatterproof.practice.offering import offer
from shatterproof.printing import write_html
from shatterproof.printing.handwriting import ForHandwriting
from support.courses import run as run_program

EXAM = """\
title: Final
exam: true
duration: 90
due: 2020-02-20 12:00
variants: 8
questions:
  - text: No books.
  - {id: q2, exercise: growth-function, points: 4}
  - text: Now the parts.
  - id: q1
    draw: {k: {from: 2, to: 90}}
    ask: Let $k = << k >>$. Do not use `np.sum`.
    parts:
      - {ask: Give $k N$., formula: k N, variables: {N: {from: 1, to: 9}}}
      - {ask: Which is even?, choice: {right: [two], wrong: [three]}}
  - id: q3
    written: Prove it.
    points: 3
    solution: By induction.
    rubric: [{id: base, text: Has a base case, points: 3}]
  - {id: last_one, written: And in space., points: 2, bonus: true}
"""
STUDENTS = [
    Student("ada", "Ada", "Adler", team="Pair", group="Mon 10"),
    Student("bob", "Bob", "Berg", team="Pair", group="Tue 12"),
]


def new_course(folder, sheet=EXAM):
    course = sp.Course.create(folder / "course", sheets=[])
    (course.root / "sheets" / "final.yaml").write_text(sheet, "utf-8")
    save_roster(course.root, Roster(STUDENTS))
    return course


def run(course, *arguments):
    return CliRunner().invoke(app, [*arguments, "--course", str(course.root)])


def copies(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser").select("article")


def rows(table):
    return [[cell.text for cell in row.select("th, td")] for row in table.select("tr")]


@pytest.fixture(scope="module")
def exam(tmp_path_factory):
    course = new_course(tmp_path_factory.mktemp("exam"))
    course.assign("final")
    return course


def test_teammates_get_a_cover_each_with_the_points_and_the_bonus_apart(exam):
    ada, bob = copies(write_html(exam, "final").sheets)
    assert [one.text for one in ada.select("dd")] == ["Ada Adler", "ada", "Mon 10", ""]
    assert bob.dd.text == "Bob Berg"
    assert [one.text for one in ada.select(".terms span")] == [
        "Date: 2020-02-20",
        "Duration: 90 minutes",
        "9 points",
        "2 bonus points",
    ]
    assert [row[:2] for row in rows(ada.select_one(".tally"))[1:]] == [
        ["2", "4"],
        ["1", "2"],
        ["3", "3"],
        ["last one", "2 (bonus)"],
        ["Total", "9"],
    ]
    pages = ada.select(".page")
    assert [len(page.select(".working")) for page in pages] == [1, 1, 1, 1]
    assert "No books." in ada.text and not any("No books." in page.text for page in pages)
    assert "Now the parts." in pages[1].text


def test_the_paper_has_neither_programming_names_nor_the_key(exam):
    printout = write_html(exam, "final", language="de")
    for student, paper, key in zip(
        ("ada", "bob"), copies(printout.sheets), copies(printout.solutions), strict=True
    ):
        assert [code.text for code in paper.select("code")] == ["np.sum"]
        assert not re.search(r"_|yaml|\binf\b|induction|base case", paper.text)
        values = exam.task("final", "q2", student).solution()["values"]
        assert str(values) in key.select_one(".results").text
        assert "By induction." in key.text and "+3 Has a base case" in key.text


@pytest.mark.parametrize("exercise", sp.catalogue(), ids=lambda one: one.name)
def test_no_exercise_shows_code_and_each_letter_has_its_box(exercise):
    task = exercise.generate(1)
    for language in ("en", "de"):
        wording = ForHandwriting(task, language)
        statement = wording.text(task.statement(language))
        labels = "".join(wording.label(field) for field in task.fields)
        options = [wording.option(field, one) for field in task.fields for one in field.options]
        results = [value for _, value in wording.results()]
        solution = wording.text(task.worked_solution(language))
        page = BeautifulSoup(
            "".join([statement, labels, *options, *results, solution]), "html.parser"
        )
        assert page.select("code") == []
        assert not re.search(r"[A-Za-z]_[A-Za-z]|sqrt", page.text)
        letters = [set(re.findall(r'"letter">(\w+)', html)) for html in (statement, labels)]
        assert letters[0] == letters[1]
        assert len(letters[0]) == len(task.fields)


def test_a_group_is_printed_to_files_of_its_own(exam):
    said = run(exam, "print", "final", "--group", "tue 12").output
    assert f"1 copy: {exam.root / 'printed' / 'final-tue-12.html'}" in said
    (key,) = copies(exam.root / "printed" / "final-tue-12-solutions.html")
    assert key.strong.text == "bob"
    with pytest.raises(sp.ShatterproofError, match="no group 'Wed'"):
        write_html(exam, "final", group="Wed")
    with pytest.raises(sp.ShatterproofError, match="--group or for --variants, not both"):
        write_html(exam, "final", group="Mon 10", variants=2)


def test_an_exam_is_neither_released_nor_offered_for_practice(exam):
    said = run(exam, "assign", "final").output
    assert "shatterproof print final" in said
    assert not re.search("release_assignment|upload|notebook|ipynb", said)
    assert list(exam.root.glob("release/*")) == []
    assert offer(exam.root).menu.sheets == ()


def test_a_sheet_that_becomes_an_exam_is_assigned_again_and_sat_alone(tmp_path):
    homework = "questions: [{id: q1, written: Why}]\n"
    course = new_course(tmp_path, homework)
    course.assign("final")
    for text, count in (("exam: true\n" + homework, 2), (homework, 1)):
        course.sheet_file("final").write_text(text, "utf-8")
        with pytest.raises(sp.ShatterproofError, match="Run 'shatterproof assign final' first"):
            write_html(course, "final")
        course.assign("final")
        assert write_html(course, "final").copies == count


def test_a_written_question_has_its_title_and_maths_from_a_latex_sheet(tmp_path):
    sheet = r"""
    language: de
    questions:
      - text: 'Let \(n\) be even.'
      - id: q1
        title: Halving
        written: 'Show \[ m \le n \] for $ m $.'
        solution: '\begin{align} a &= b \\ &= c \end{align}'
      - {id: q2, written: 'Show $\nosuch$.'}
      - {id: q3, ask: Wie viel?, number: 0.5}
    """
    course = new_course(tmp_path, textwrap.dedent(sheet))
    with pytest.warns(AuthorWarning, match="line 9: The formula .*nosuch"):
        course.assign("final")
    (key,) = copies(write_html(course, "final").solutions)
    (copy,) = copies(write_html(course, "final").sheets)
    assert "Halving" in copy.text and len(key.select("mtr")) == 2
    assert re.findall(r"\\\w*|\$", copy.text + key.text) == [r"\nosuch"]
    assert any(r"Show \[ m" in cell.source for cell in course.issued("final").cells)
    assert "Abweichung" in run(course, "show", "final/q3").output


def test_nbgrader_neither_generates_nor_releases_an_exam(tmp_path):
    course, exchange = new_course(tmp_path, EXAM.replace("exam: true", "")), tmp_path / "exchange"
    exchange.mkdir()
    course.assign("final")
    course.sheet_file("final").write_text(EXAM, "utf-8")
    release = ("release_assignment", "final", f"--Exchange.root={exchange}")
    assert "final is an exam" in run_program("nbgrader", *release, cwd=course.root).stderr
    assert list(exchange.rglob("*.ipynb")) == []
    generate = ("generate_assignment", "final", "--force")
    assert "final is an exam" in run_program("nbgrader", *generate, cwd=course.root).stderr
    assert list(course.root.glob("release/final/*")) == []


def test_a_sheet_that_becomes_an_exam_is_taken_out_of_the_release(tmp_path):
    course = new_course(tmp_path, EXAM.replace("exam: true", ""))
    assert course.assign("final").archive.exists()
    course.sheet_file("final").write_text(EXAM, "utf-8")
    with pytest.warns(match="taken out of release/"):
        course.assign("final")
    assert list(course.root.glob("release/*")) == []


def test_marks_come_in_by_the_printed_numbers_and_the_key_waits_for_its_date(tmp_path):
    course = new_course(tmp_path)
    course.assign("final")
    course.grade("final")
    assert [one.students for one in write_packets(course, "final")] == [1, 1]
    table = tmp_path / "marks.csv"
    table.write_text("id,Question 2,Question 1,Question 3,last one\nada,4,1,3,2\nbob,0,2,1,0\n")
    import_marks(course, "final", [table])
    assert course.mark("final", "ada").questions["q2"].score == 4
    totals = course.totals()
    assert [(one.exams["final"], one.score) for one in totals.values()] == [(10, 0), (3, 0)]

    (folder := course.root / "submitted" / "ada" / "final").mkdir(parents=True)
    (folder / "answers.yaml").write_text("q3: As on my paper.")

    def feedback():
        course.grade("final")
        return (course.root / "feedback" / "ada" / "final" / "final.html").read_text("utf-8")

    assert "By induction." not in feedback()
    course.sheet_file("final").write_text(f"solutions: 2020-03-01 12:00\n{EXAM}", "utf-8")
    assert "By induction." in feedback()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("duration: 90", "duration: 1.5", r"3.*add a unit"),
        ("duration: 90", "duration: 2", "give minutes"),
        ("duration: 90", "duration: 1:30", "add a unit"),
        ("growth-function,", "sample-size, mode: function,", r"8.*q2 asks for a function"),
    ],
)
def test_what_cannot_be_on_an_exam_is_refused_with_its_line(tmp_path, old, new, message):
    (path := tmp_path / "final.yaml").write_text(EXAM.replace(old, new), "utf-8")
    with pytest.raises(sp.ShatterproofError, match=message):
        read_sheet(path)
