"""Faults in the files of a submission, which nbgrader rejects before any of our steps."""

import json
import os
import sys

import pytest

from shatterproof.notebooks.repair import MAX_CELLS
from shatterproof.submissions.parties import MAX_FILE_BYTES, MAX_FILES
from support.archive_files import tarred, zipped
from support.courses import hand_in, make_course, solutions
from support.notebook_edits import ISOLATED, MIXED_SHEET, Notebook, codes, feedback, points

NAME = "week01.ipynb"


def text(nb, **options):
    return json.dumps(nb.prepend("q1", "größe = '„é“'").document, ensure_ascii=False, **options)


def worse(nb):
    return Notebook(nb.course, nb.student).write("q1", "q1.answer(w=[0, 0], u=0)").document


def blank(nb):
    return (nb.course.root / "release" / "week01" / NAME).read_bytes()


def with_cells(nb, cells):
    return {**nb.document, "cells": nb.cells + cells}


FOUND = {
    "second-download": lambda nb: {"week01 (1).ipynb": nb.document},
    "upper-case": lambda nb: {"Mein Blatt.IPYNB": nb.document},
    "saved-as-text": lambda nb: {"week01.ipynb.txt": nb.document},
    "in-a-folder": lambda nb: {"week01/week01.ipynb": nb.document},
    "beside-the-blank": lambda nb: {NAME: blank(nb), "solution.ipynb": nb.document},
    "twice": lambda nb: {NAME: nb.document, "week01 (1).ipynb": nb.document},
    "with-a-backup": lambda nb: {NAME: nb.document, "week01-Copy1.ipynb": worse(nb)},
    "with-a-checkpoint": lambda nb: {
        "a.ipynb": nb.document,
        ".ipynb_checkpoints/a.ipynb": worse(nb),
    },
    "with-another-notebook": lambda nb: {"a.ipynb": nb.document, "b.ipynb": {"cells": []}},
    "with-a-broken-one": lambda nb: {NAME: "{", "week01 (1).ipynb": nb.document},
    "with-a-module": lambda nb: {NAME: nb.prepend("q1", "import mine").document, "mine.py": ""},
    "among-many-files": lambda nb: {
        **{f"data/{n}.csv": "" for n in range(MAX_FILES + 1)},
        "work/week01.ipynb": nb.document,
    },
    "many-outputs": lambda nb: {
        NAME: nb.update(
            "q1", outputs=[{"output_type": "stream", "text": "x" * MAX_FILE_BYTES}]
        ).document
    },
    "zip-in-a-zip": lambda nb: {"a.zip": zipped({"b/c.ZIP": zipped({f"d/{NAME}": text(nb)})})},
    "tar.gz": lambda nb: {"work.tar.gz": tarred({f"./work/{NAME}": text(nb), "./._x.pdf": "x"})},
    "packed-with-a-module": lambda nb: {
        "a.zip": zipped({NAME: text(nb.prepend("q1", "import mine")), "mine.py": "x = 1"})
    },
    "ilias-answers": lambda nb: {"answersyaml.sec": solutions(nb.course, nb.student)},
    "ilias-notebook": lambda nb: {"week01ipynb.sec": nb.document},
    "ilias-archive": lambda nb: {"worktargz.sec": tarred({NAME: text(nb)})},
    "shouted": lambda nb: {"ANSWER.YAML": solutions(nb.course, nb.student)},
    "canvas-module": lambda nb: {
        "week01-2.ipynb": nb.prepend("q1", "from tools import new").document,
        "tools-1.py": "old = 1",
        "tools-2.py": "new = 1",
    },
    "run-notebook": lambda nb: {
        NAME: nb.prepend("q1", "%run tools.ipynb\nnew").document,
        "tools (1).ipynb": {"cells": [{"cell_type": "code", "source": ["new = 1"]}]},
    },
    "widget": lambda nb: {
        NAME: nb.prepend(
            "q1",
            "%matplotlib widget\nimport matplotlib.pyplot as plt, matplotlib\n"
            "matplotlib.use('TkAgg')\nplt.plot([1])",
        ).document
    },
    "colab-files": lambda nb: {
        NAME: nb.prepend(
            "q1",
            "from google.colab import drive, files\ndrive.mount('/content/drive')\n"
            "assert files.upload()['data.csv']\nfiles.download('data.csv')",
        ).document,
        "data.csv": "1",
    },
    "colab-if-there": lambda nb: {
        NAME: nb.prepend(
            "q1",
            "try:\n    import google.colab\n    open('/content/x')\nexcept ImportError:\n    pass",
        ).document
    },
    "cp1252": lambda nb: {NAME: text(nb).encode("cp1252")},
    "bom": lambda nb: {NAME: text(nb).encode("utf-8-sig")},
    "utf-16": lambda nb: {NAME: text(nb).encode("utf-16")},
    "crlf": lambda nb: {NAME: text(nb, indent=1).replace("\\n", "\\r\\n").replace("\n", "\r\n")},
    "junk-cells": lambda nb: {
        NAME: with_cells(nb, [7, {}, {"cell_type": "code", "source": [1], "metadata": 2, "id": []}])
    },
    "long-text": lambda nb: {
        NAME: nb.add("q1.answer(\n" * 200_000, after="q1", kind="markdown").stripped().document
    },
    "no\u00a0break": lambda nb: {NAME: nb.document},
    "AD\\bob": lambda nb: {NAME: nb.document},
    "Jo\u0308rg": lambda nb: {NAME: Notebook(nb.course, "jörg").document},
}
REFUSED = {
    "empty": (lambda nb: {NAME: ""}, "not a Jupyter notebook"),
    "cut-off": (lambda nb: {NAME: text(nb)[:900]}, "not a Jupyter notebook"),
    "pdf-renamed": (lambda nb: {NAME: b"%PDF-1.7\n\xe2\xe3\x81\0"}, "not a Jupyter notebook"),
    "a-list": (lambda nb: {NAME: "[1]"}, "not a Jupyter notebook"),
    "nested": (lambda nb: {NAME: '{"cells":' + "[" * 200_000}, "not a Jupyter notebook"),
    "exported": (lambda nb: {"week01.py": nb.right["q1"]}, "week01.py"),
    "nbformat-3": (lambda nb: {NAME: {"nbformat": 3, "worksheets": [nb.document]}}, "nbformat 3"),
    "rar": (lambda nb: {"work.rar": b"Rar!\x1a\x07\0"}, "neither a zip nor a tar"),
    "cut-off-zip": (lambda nb: {"work.zip": zipped({NAME: text(nb)})[:300]}, "damaged or cut off"),
    "blank-and-rar": (lambda nb: {NAME: blank(nb), "work.rar": b"Rar!"}, "neither a zip"),
    "too-many-cells": (lambda nb: {NAME: with_cells(nb, [{}] * MAX_CELLS)}, "more than 2000 cells"),
    "only-a-pdf": (lambda nb: {"week01.pdf": b"%PDF"}, "may be in another file"),
    "another-sheet": (lambda nb: {NAME: text(nb).replace("week01", "week02")}, "another sheet"),
}
TIES = {
    "two-downloads": lambda nb: {NAME: worse(nb), "week01 (1).ipynb": nb.document},
    "and-archive": lambda nb: {NAME: worse(nb), "New.TAR.xz": tarred({NAME: text(nb)}, "xz")},
    "two-names": lambda nb: {"a.ipynb": worse(nb), "b.ipynb": nb.document},
    "and-answers": lambda nb: {NAME: worse(nb), "answers.json": solutions(nb.course, nb.student)},
}
OTHERS = {
    "scan": lambda nb: {NAME: nb.document, "Beweis.PDF": b"%PDF"},
    "deep-markdown": lambda nb: {NAME: nb.write("essay", "> [*" * 4000 + "$\\frac{$").document},
    "blank": lambda nb: {NAME: blank(nb)},
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = make_course(tmp_path_factory.mktemp("files"), MIXED_SHEET)
    (course.root / "issued" / "week02.json").touch()
    refused = {student: case[0] for student, case in REFUSED.items()}
    for student, files in (FOUND | refused | TIES | OTHERS).items():
        for name, content in files(Notebook(course, student)).items():
            hand_in(course, student, content, name)
    link = hand_in(course, "linker", "")
    link.unlink()
    link.symlink_to(course.root / "submitted" / "twice" / "week01" / NAME)
    if sys.platform == "linux":
        hand_in(course, os.fsdecode(b"J\xfcrgen"), Notebook(course, "Jürgen").document)
    course.grade("week01", isolation=ISOLATED)
    return course


@pytest.fixture(scope="module")
def marks(course):
    return course.marks("week01")


@pytest.mark.parametrize("student", FOUND)
def test_the_work_is_found_by_its_content(marks, student):
    assert marks[student].score == 9


@pytest.mark.parametrize("student", REFUSED)
def test_a_file_that_cannot_be_used_waits_with_its_cause(course, marks, student):
    assert (marks[student].status, marks[student].score) == ("needs-review", None)
    assert REFUSED[student][1] in feedback(course, student)


@pytest.mark.parametrize("student", TIES)
def test_a_real_tie_needs_review(marks, student):
    assert (marks[student].status, marks[student].score) == ("needs-review", None)
    assert "several-files" in codes(marks[student])


def test_work_that_is_passed_over_is_named(marks):
    assert "passed-over" in codes(marks["with-a-backup"])
    assert "unreadable-file" in codes(marks["with-a-broken-one"])


def test_a_scan_may_hold_the_written_answer(marks):
    assert points(marks["scan"]) == {"q1": 4, "q2": 3, "essay": None, "q3": 2, "extra": 0}
    assert "other-documents" in codes(marks["scan"])


def test_odd_markdown_in_a_written_answer_costs_nothing(marks):
    assert points(marks["deep-markdown"]) == points(marks["scan"])


def test_an_untouched_notebook_has_no_answers(marks):
    assert marks["blank"].score == 0
    assert {question.status for question in marks["blank"].questions.values()} == {"missing"}


def test_a_link_to_a_classmates_work_is_no_submission(marks):
    assert marks["linker"].status == "missing"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_folder_name_in_another_encoding_is_not_lost(marks):
    assert "foreign-id" in codes(marks["J%fcrgen"])


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_a_timestamp_is_read_as_windows_writes_it(tmp_path, encoding):
    course = make_course(tmp_path)
    path = hand_in(course, "ada", solutions(course, "ada"), "answers.json")
    path.with_name("timestamp.txt").write_bytes("2020-01-16 12:00:00 UTC\r\n".encode(encoding))
    mark = course.grade("week01").marks["ada"]
    assert (mark.days_late, mark.score) == (1, 8.1)
