"""Scans and photos wait for a person, who gets to see them."""

import base64
import json
import os
import re
import shutil
from pathlib import Path

import nbformat
import pytest
from PIL import Image

import shatterproof as sp
from shatterproof.course.records import Results
from shatterproof.course.roster import Roster
from shatterproof.feedback import handed_in
from shatterproof.files.archives import open_archives
from shatterproof.marking.review import cases_to_review
from shatterproof.packets import write_packets
from shatterproof.submissions.documents import contents_in
from shatterproof.submissions.parties import find_parties
from support.archive_files import zipped
from support.courses import hand_in, make_course, solutions
from support.notebook_edits import ISOLATED, MIXED_SHEET, Notebook, points
from support.scan_files import HEIC, pdf, saved, sideways, upright

NAME = "week01.ipynb"
LATE = "2020-01-18 12:00:00 UTC"
ESSAY = {"essay": None}
ALL = dict.fromkeys(["q1", "q2", "essay", "q3"])


def pasted(nb, content, cell="essay", kind="image/jpeg"):
    photo = {"a b.jpg": {kind: base64.b64encode(content).decode()}}
    return nb.write(cell, "![](attachment:a%20b.jpg)").update(cell, attachments=photo).document


def under_q1(nb):
    nb.write("q1", "").add("", after="q1", kind="markdown")
    return pasted(nb, sideways(), nb.cells[nb.at("q1") + 1]["id"])


def linking(nb, text):
    return nb.write("essay", text).write("q2", "").document


# By student: their files, the points that differ from full marks, and how many pages are shown.
CASES = {
    "alone": (lambda nb: {"Blatt 1.PDF": pdf(2)}, ALL, 2),
    "alone-packed": (
        lambda nb: {"a.zip": zipped({"IMG_1.HEIC": HEIC, "2.jpg": sideways()})},
        ALL,
        2,
    ),
    "beside": (lambda nb: {NAME: nb.document, "proof.heic": HEIC}, ESSAY, 1),
    "no-suffix": (lambda nb: {NAME: nb.document, "scan": pdf()}, ESSAY, 1),
    "on-paper": (
        lambda nb: {NAME: nb.write("q2", "").document, "a.jpg": sideways()},
        ESSAY | {"q2": None},
        1,
    ),
    "with-answers": (
        lambda nb: {"answers.json": solutions(nb.course, nb.student), "a.png": sideways("PNG")},
        ESSAY,
        1,
    ),
    "linked": (
        lambda nb: {f"w/{NAME}": linking(nb, "![x](img/a (1).jpg)"), "w/img/a (1).jpg": sideways()},
        ESSAY | {"q2": 0},
        1,
    ),
    "linked-at-home": (
        lambda nb: {NAME: linking(nb, r'<img src="C:\me\A.heic" width=9>'), "a.HEIC": HEIC},
        ESSAY | {"q2": 0},
        1,
    ),
    "pasted": (lambda nb: {NAME: pasted(nb, sideways())}, ESSAY, 1),
    "pasted-heic": (lambda nb: {NAME: pasted(nb, HEIC, kind="image/heic")}, ESSAY, 1),
    "pasted-under-q1": (lambda nb: {NAME: under_q1(nb)}, ESSAY | {"q1": None}, 1),
    "own-plot": (
        lambda nb: {
            NAME: nb.append("q1", "# plt.savefig('p.png')").document,
            "p.png": sideways("PNG"),
        },
        {},
        0,
    ),
    "word": (lambda nb: {NAME: nb.document, "proof.docx": zipped({"a": "b"})}, ESSAY, 0),
    "damaged": (lambda nb: {NAME: nb.document, "a.jpg": sideways()[:99]}, ESSAY, 0),
    "odd-names": (
        lambda nb: {
            "a.zip": zipped(
                {NAME: json.dumps(nb.document), "x" * 300: "1", "a": "2", "a/b": "3"}
                | {"timestamp.txt": "4", "page.html": "5", "C:/x": "6"}
            )
        },
        ESSAY,
        0,
    ),
}


def shown(course, student):
    """The folder, its notebook's text, and the pictures that this leads to."""
    folder = course.root / "autograded" / student / "week01"
    notebook = nbformat.read(folder / NAME, 4)
    nbformat.validate(notebook)
    text = "\n".join(cell.source for cell in notebook.cells)
    return folder, text, [folder / link for link in re.findall(r"!\[.*?\]\((.*?)\)", text)]


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    course = make_course(tmp_path_factory.mktemp("scans"), MIXED_SHEET)
    for student, (files, _, _) in CASES.items():
        for name, content in files(Notebook(course, student)).items():
            hand_in(course, student, content, name)
    return course, course.grade("week01", isolation=ISOLATED).marks


@pytest.mark.parametrize("student", CASES)
def test_what_a_scan_may_answer_waits_and_the_scan_is_upright(graded, student):
    (course, marks), (_, lost, count) = graded, CASES[student]
    assert points(marks[student]) == {"q1": 4, "q2": 3, "essay": 0, "q3": 2, "extra": 0} | lost
    pages = [Image.open(path).convert("L") for path in shown(course, student)[2]]
    assert len(pages) == count
    for page in pages:
        assert page.width > page.height
        assert page.getpixel((4, 4)) < 60 < page.getpixel((page.width - 4, 4))


def test_formgrader_has_the_files_themselves(graded):
    course = graded[0]
    assert (shown(course, "linked")[0] / "img" / "a (1).jpg").read_bytes() == sideways()
    assert "(proof.docx)" in shown(course, "word")[1]
    assert "This file is damaged" in shown(course, "damaged")[1]
    folder = shown(course, "odd-names")[0]
    small = (path.read_text() for path in folder.rglob("*") if path.is_file())
    assert {*"123456"} <= {*small}
    assert "2020" in (folder / "timestamp.txt").read_text()
    assert not [*folder.glob("*.html")]


def test_a_documents_content_is_found_again(graded):
    course = graded[0]
    for student in ("pasted-heic", "beside"):
        evidence = Results(course.root, "week01").record(student).evidence
        (party,) = find_parties(course.root, "week01", Roster(), None, [student])
        files = open_archives(party.read_files()).files
        assert [*contents_in(files, evidence).values()] == [HEIC]


@pytest.fixture
def course(tmp_path):
    """Ada's proof is on a photo, and has been marked."""
    course = make_course(tmp_path / "course", MIXED_SHEET)
    hand_in(course, "ada", solutions(course, "ada"), "answers.json")
    hand_in(course, "ada", sideways(), "proof.jpg")
    course.grade("week01")
    assert course.override("week01", "ada", "essay", 1, reason="read").score == 10
    return course


def test_a_changed_scan_reopens_its_score_and_a_renamed_one_does_not(course):
    photo = course.root / "submitted" / "ada" / "week01" / "proof.jpg"
    photo.rename(photo.with_name("renamed.jpg"))
    assert course.grade("week01").marks["ada"].score == 10
    hand_in(course, "ada", saved(upright(60), "JPEG"), "renamed.jpg")
    assert "marked-before-change" in course.grade("week01").marks["ada"].questions["essay"].codes
    folder, _, pages = shown(course, "ada")
    assert [*folder.glob(".pages/*")] == pages
    assert not (folder / "proof.jpg").exists()


def test_a_changed_pasted_photo_reopens_its_score(tmp_path):
    course = make_course(tmp_path, "questions: [{id: essay, written: Why?}]")
    hand_in(course, "ada", pasted(Notebook(course, "ada"), sideways()))
    course.grade("week01")
    course.override("week01", "ada", "essay", 1, reason="read")
    hand_in(course, "ada", json.dumps(pasted(Notebook(course, "ada"), sideways()), indent=1))
    assert course.grade("week01").marks["ada"].score == 1
    hand_in(course, "ada", pasted(Notebook(course, "ada"), saved(upright(60), "JPEG")))
    assert course.grade("week01").marks["ada"].score is None


def test_formgrader_shows_the_scan_of_the_attempt_that_counts(course):
    hand_in(course, "ada", saved(upright(60), "JPEG"), "proof.jpg", time=LATE)
    course.grade("week01")
    for attempt, width in ((1, 96), (2, 60), (1, 96)):
        course.choose_attempt("week01", "ada", attempt, reason="asked")
        folder, _, (page,) = shown(course, "ada")
        assert Image.open(page).width == max(Image.open(folder / "proof.jpg").size) == width


def test_an_unchanged_scan_is_not_converted_again_nor_read_for_an_export(course, monkeypatch):
    monkeypatch.setattr(handed_in, "read_scan", None)
    assert course.grade("week01").changes == []
    read, original = [], Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: read.append(path.name) or original(path))
    assert ",10.0," in course.export()
    assert "ada.json" in read
    assert "proof.jpg" not in read


def test_a_copy_is_unchanged_and_a_disguised_edit_is_not(course, tmp_path):
    copy = sp.Course(shutil.copytree(course.root, tmp_path / "copy", copy_function=shutil.copy))
    assert copy.marks("week01")["ada"].score == 10
    photo = course.root / "submitted" / "ada" / "week01" / "proof.jpg"
    before = photo.stat()
    photo.write_bytes(photo.read_bytes()[::-1])
    os.utime(photo, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert course.marks("week01")["ada"].status == "needs-review"


@pytest.mark.parametrize(("count", "is_told"), [(50, False), (51, True)])
def test_scans_past_the_limit_are_not_left_out_in_silence(tmp_path, count, is_told):
    course = make_course(tmp_path, MIXED_SHEET)
    for number in range(count):
        hand_in(course, "ada", saved(upright(30 + number), "PNG"), f"{number}.png")
    marks = course.grade("week01").marks
    assert ("too-many-files" in cases_to_review(marks)["ada"]) == is_told
    assert len(shown(course, "ada")[2]) == 50
    (packet,) = write_packets(course, "week01")
    assert ("scans and other files are shown" in packet.path.read_text("utf-8")) == is_told


def test_pasted_pictures_do_not_crowd_out_a_scan(tmp_path):
    course = make_course(tmp_path, MIXED_SHEET)
    photos = {
        f"{number}.png": {
            "image/png": base64.b64encode(saved(upright(30 + number), "PNG")).decode()
        }
        for number in range(50)
    }
    notebook = Notebook(course, "ada").write("essay", "See these.").write("q2", "")
    hand_in(course, "ada", notebook.update("essay", attachments=photos).document)
    hand_in(course, "ada", sideways(), "q2.jpg")
    assert points(course.grade("week01", isolation=ISOLATED).marks["ada"])["q2"] is None
