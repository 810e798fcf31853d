import re
import shutil
import subprocess

import pytest
from bs4 import BeautifulSoup
from typer.testing import CliRunner

import shatterproof as sp
from shatterproof.cli.main import app
from shatterproof.printing import write_html
from shatterproof.rendering.markdown import to_html
from shatterproof.submissions.answer_files import read_answer_file
from support.browser import chromium, watched_page


def copies(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser").select("article")


def visible(markdown):
    return BeautifulSoup(to_html(markdown), "html.parser").text


def test_each_student_or_team_gets_the_graded_variants_and_solutions_are_apart(course):
    printout = write_html(course, "mixed")
    assert (printout.copies, printout.unlisted) == (3, ())
    assert printout.sheets == course.root / "printed" / "mixed.html"
    students = ["0429", 'AD\\bob"</style>', "dana"]
    pages = zip(students, copies(printout.sheets), copies(printout.solutions), strict=True)
    for student, sheet, solutions in pages:
        for question in ("q1", "q2", "q3"):
            task = course.task("mixed", question, student)
            assert visible(task.statement()) in sheet.text
            assert visible(task.worked_solution()) in solutions.text
        answer = str(course.task("mixed", "q2", student).solution()["n"])
        assert answer in solutions.text
        assert answer not in sheet.text
    assert "Team 1" in sheet.header.text
    assert "Cem A, Dana B" in sheet.header.text


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("en", ["Mixed <b>bag", "Due 2027-01-15 23:59 CET", "9.5 points", "first.", "Prove it."]),
        ("de", ["Allerlei", "Abgabe bis", "2,5 Punkte", "Lesen Sie zuerst.", "Beweisen Sie es."]),
    ],
)
def test_every_kind_of_question_is_printed(course, tmp_path, language, phrases):
    printout = write_html(course, "mixed", students="0429", language=language, output=tmp_path)
    (sheet,) = copies(printout.sheets)
    assert [phrase for phrase in phrases if phrase not in sheet.text] == []
    values, number, fixed, function, written = sheet.select("section")
    assert values.svg
    assert (len(values.select(".cells span")), len(values.select(".box"))) == (2, 1)
    assert number.select(".box") and fixed.select(".box")
    assert "failure_probability(n, vc_dimension, epsilon)" in function.text
    assert function.select(".lines") and written.select(".lines")


def test_names_and_titles_stay_text(course, tmp_path):
    page = BeautifulSoup(
        write_html(course, "mixed", output=tmp_path).sheets.read_bytes(), "html.parser"
    )
    assert not page.select("script, b, link, [src], [href]")
    assert 'bob"' not in page.style.text
    assert "<script>alert(1)</script>" in page.header.text
    assert page.title.text == "Mixed <b>bag"


def test_the_printed_answer_file_reads_as_blank_and_earns_full_marks_once_filled(course, tmp_path):
    sheet = course.issued("mixed").sheet
    for copy in copies(write_html(course, "mixed", output=tmp_path).sheets):
        student, blank = copy.header.strong.text, copy.aside.pre.text
        untouched = read_answer_file(blank.encode(), "answers.yaml", sheet)
        assert not untouched.notes
        assert all(one.answer is None and not one.in_doubt for one in untouched.given.values())
        task = course.task("mixed", "q1", student)
        filled = blank
        for value in (*task.solution()["w"], task.solution()["u"]):
            filled = filled.replace("...", str(value), 1)
        given = read_answer_file(filled.encode(), "answers.yaml", sheet).given["q1"]
        assert (given.typed_id, task.grade(given.answer).score) == (student, 1)


def test_ids_are_resolved_through_the_roster(course, tmp_path):
    asked = ["JOERG@example.org", "0429", "cem", "team 1", "429"]
    printout = write_html(course, "mixed", students=asked, output=tmp_path)
    assert [one.strong.text for one in copies(printout.sheets)] == ["0429", "Team 1", "429"]
    assert printout.unlisted == ("429",)


def test_split_gives_a_folder_that_can_be_handed_out(course, tmp_path):
    asked = ["0429", "../solutions", "a/b", "a\\b", "Jörg"]
    printout = write_html(course, "mixed", students=asked, output=tmp_path, split=True)
    files = list(printout.sheets.iterdir())
    assert sorted(copy.strong.text for file in files for copy in copies(file)) == sorted(asked)
    assert len(files) == len(asked)
    assert set(tmp_path.iterdir()) == {printout.sheets, printout.solutions}


def test_numbered_variants_repeat_and_give_no_graded_variant_away(course, tmp_path):
    first = write_html(course, "mixed", variants=2, output=tmp_path / "a.html")
    again = write_html(course, "mixed", variants=2, output=tmp_path / "b.html")
    assert first.solutions.read_bytes() == again.solutions.read_bytes()
    sections = [copy.select("section") for copy in copies(first.sheets)]
    assert len({one[0].text for one in sections}) == 2
    assert len({one[2].text for one in sections}) == 1
    for task in course.issued("mixed").pool("q1").tasks():
        assert all(visible(task.statement()) not in one[0].text for one in sections)


@pytest.mark.parametrize(("week", "language"), [(2, "de"), (3, "en"), (9, "de")])
def test_ready_sheets_print_without_being_assigned(course, tmp_path, week, language):
    printout = write_html(course, f"week0{week}", variants=1, language=language, output=tmp_path)
    for path in (printout.sheets, printout.solutions):
        (copy,) = copies(path)
        assert not re.search(r"\$|\\[a-z]{2}", copy.text)
    assert not (course.root / "release" / f"week0{week}").exists()


@pytest.mark.parametrize(
    "place", ["source/mixed", "release/mixed/a.html", "printed/../Release", "feedback", "link"]
)
def test_nothing_is_written_where_students_would_get_it(course, tmp_path, place):
    (tmp_path / "link").symlink_to(course.root / "release")
    before = set(course.root.rglob("*"))
    with pytest.raises(sp.ShatterproofError, match="students receive"):
        write_html(course, "mixed", output=(tmp_path if place == "link" else course.root) / place)
    assert set(course.root.rglob("*")) == before


@pytest.mark.parametrize(
    ("sheet", "options", "message"),
    [
        ("mixed", {"students": ["a"], "variants": 2}, "not both"),
        ("mixed", {"students": [" "]}, "empty"),
        ("mixed", {"students": []}, "nobody to print for"),
        ("mixed", {"variants": 0}, "1 to 1000"),
        ("mixed", {"language": "fr"}, "en or de"),
        ("mixed", {"output": "sheet.pdf"}, r"ends in \.html"),
        ("week01", {}, "shatterproof assign week01"),
        ("mxed", {"variants": 1}, "mixed"),
    ],
)
def test_bad_requests_name_the_remedy(course, sheet, options, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        write_html(course, sheet, **options)


def test_the_command_says_what_it_wrote(course, tmp_path):
    common = ["print", "mixed", "--course", str(course.root), "--output", str(tmp_path)]
    said = CliRunner().invoke(app, [*common, "--student", "cem", "--student", "eve"]).output
    assert f"2 copies: {tmp_path / 'mixed.html'}" in said
    assert "'eve' is not in the roster" in said
    said = CliRunner().invoke(app, [*common, "--format", "moodle-xml", "--variants", "2"]).output
    assert "q2: 2 variants" in said
    assert "q1 is left out, separating-hyperplane" in said


def test_a_late_copy_does_not_replace_those_of_the_class(course, tmp_path):
    alone = write_html(course, "mixed", students="cem", output=tmp_path)
    assert alone.sheets == write_html(course, "mixed", students="0429", output=tmp_path).sheets
    everyone = write_html(course, "mixed", output=tmp_path)
    assert everyone.sheets == alone.sheets == tmp_path / "mixed.html"
    late = write_html(course, "mixed", students="0429", output=tmp_path)
    assert late.sheets == tmp_path / "mixed-0429.html"
    files = (everyone.sheets, everyone.solutions, late.sheets, late.solutions)
    assert [len(copies(path)) for path in files] == [3, 3, 1, 1]


def test_a_box_has_a_field_name_only_where_the_statement_uses_it(course, tmp_path):
    (course.root / "sheets" / "boxes.yaml").write_text("""
questions:
  - {id: q1, exercise: sample-size}
  - {id: q2, draw: {k: {from: 2, to: 90}}, ask: Double << k >>., number: 2k, tolerance: 0}
  - id: q3
    draw: {k: {from: 2, to: 90}}
    tolerance: 0
    parts: [{ask: Double << k >>., number: 2k}, {ask: Square it., number: k^2}]
""")
    (copy,) = copies(write_html(course, "boxes", variants=1, output=tmp_path).sheets)
    built_in, *own = copy.select(".field")
    assert built_in.code.text == "n"
    assert [field.text.strip() for field in own] == ["Answer", "(a)", "(b)"]
    assert copy.text.count("Give a number.") == 2


def test_in_a_pdf_each_copy_starts_an_a4_page(course, tmp_path):
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext is not installed")
    sheets, pdf = write_html(course, "mixed", output=tmp_path).sheets, tmp_path / "sheets.pdf"
    with chromium() as browser, watched_page(browser) as page:
        page.goto(sheets.as_uri())
        page.pdf(path=pdf, prefer_css_page_size=True)
    assert "(A4)" in subprocess.check_output(["pdfinfo", pdf], encoding="utf-8")
    pages = subprocess.check_output(["pdftotext", "-layout", pdf, "-"], encoding="utf-8").split(
        "\f"
    )
    openings = [text.strip().splitlines()[0] for text in pages if "Mixed <b>bag" in text]
    holders = [line.removeprefix("Learning theory").strip() for line in openings]
    assert holders == ["0429", 'AD\\bob"</style>', "Team 1"]
