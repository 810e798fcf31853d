"""The manual's commands and examples are run, in the order in which a reader meets them."""

import importlib
import json
import os
import re
import runpy
import shlex
from contextlib import chdir
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

import shatterproof as sp
from shatterproof.cli.main import app
from shatterproof.submissions.answer_files import read_answer_file
from support import platform_files
from support.courses import notebook_for, run

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
# .ci/run runs these, and the quiz's tests start the server.
RUN_ELSEWHERE = ("make ", "pip install", "shatterproof serve")


def blocks(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def follow(page):
    """Do what the page says in the current folder. Return what was printed."""
    printed, names = [], {}
    for language, block in blocks(page):
        if language == "python":
            exec(block, names)
        elif language == "yaml":
            Path(block.splitlines()[0].removeprefix("# ")).write_text(block, encoding="utf-8")
        elif language != "text":
            printed += [
                command(line) for line in block.splitlines() if not line.startswith(RUN_ELSEWHERE)
            ]
    return "".join(printed)


def command(line):
    program, *words = shlex.split(line, comments=True)
    if program == "cd":
        os.chdir(words[0])
        return ""
    if program == "nbgrader":
        exchange = Path.cwd().with_name("exchange")
        exchange.mkdir(exist_ok=True)
        done = run(program, *words, f"--Exchange.root={exchange}", cwd=Path.cwd())
        assert done.returncode == 0, done.stderr
        return ""
    result = CliRunner().invoke(app, words, catch_exceptions=False)
    assert (program, result.exit_code) == ("shatterproof", 0), f"{line}\n{result.output}"
    return result.output


def test_the_readme(tmp_path):
    with chdir(tmp_path):
        assert "release/mine/mine.ipynb" in follow("README.md")
        follow("docs/practice.md")


def test_the_guides_make_one_week(tmp_path):
    with chdir(tmp_path):
        follow("docs/instructors.md")
        course = sp.Course(".")
        people = platform_files.awkward_class(8)[5:]
        people[0] = replace(people[0], number="0429")
        platform_files.class_list(Path("participants.csv"), people)
        cells = {"q2": "q2.answer(lambda d, epsilon, delta: 1)", "q4": "It can be scaled."}
        work = {
            p: {"week01.ipynb": json.dumps(notebook_for(course, p.number, cells))} for p in people
        }
        platform_files.moodle_zip(Path("download.zip"), work)
        times = dict.fromkeys(people, datetime(2027, 1, 15, 12))
        platform_files.moodle_worksheet(Path("grades.csv"), people, times)

        assert "doctor's note" in follow("docs/tas.md")
        assert course.marks("week01")["0429"].score == 4 + 0 + 1 + 2.5
        for page in ("python", "platforms", "printing"):
            follow(f"docs/{page}.md")
        assert {"filled.csv", "feedback.zip", "week01.xlsx", "printed"} <= set(
            map(str, Path().iterdir())
        )

        ((_, table),) = blocks("docs/tutors.md")[-1:]
        Path("marks.csv").write_text(table, encoding="utf-8")
        follow("docs/tutors.md")
        assert course.mark("proofs", "0429").questions["q4"].score == 3.5

        ((_, example),) = blocks("docs/students.md")
        given = read_answer_file(
            example.encode(), "answers.yaml", course.issued("week01").sheet
        ).given
        assert course.task("week01", "q1", "0429").grade(given["q1"].answer).as_read["u"] == "0.5"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_flags_exist(page):
    text = page.read_text(encoding="utf-8")
    prose = re.sub(r"(?ms)^```.*?^```|`[^`\n]*`", "", text)
    for target, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", prose):
        linked = (page.parent / target if target else page).read_text(encoding="utf-8")
        headings = re.findall(r"^#+ (.*)", linked, re.MULTILINE)
        slugs = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
        assert anchor in ["", *slugs], f"{target}#{anchor}"
    commands = typer.main.get_command(app).commands
    for name, rest in re.findall(
        r"(?:^ *|`)shatterproof ([a-z][a-z-]*)([^`#\n]*)", text, re.MULTILINE
    ):
        known = {flag for option in commands[name].params for flag in option.opts}
        assert set(re.findall(r"--[a-z-]+", rest)) <= known, f"{name}{rest}"


def test_the_generated_pages_are_current():
    for name, text in runpy.run_path(ROOT / "docs" / "generate.py")["pages"]().items():
        assert (ROOT / "docs" / name).read_text(encoding="utf-8") == text, "run `make docs`"


@pytest.mark.parametrize(
    ("module", "page"),
    [
        ("shatterproof", "python"),
        ("shatterproof.authoring", "python-exercises"),
        ("shatterproof.nbgrader", "python"),
        ("shatterproof.packets", "tutors"),
        ("shatterproof.platforms", "platforms"),
        ("shatterproof.printing", "printing"),
        ("shatterproof.reports", "python"),
    ],
)
def test_every_public_name_is_documented(module, page):
    text = (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8")
    imported = importlib.import_module(module)
    for name in imported.__all__:
        assert getattr(imported, name)
        assert re.search(rf"(`|platforms\.){name}\b", text), name
