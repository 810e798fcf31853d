import re
import shlex

import pytest
import typer
from typer.testing import CliRunner

from shatterproof.cli import platforms
from shatterproof.errors import ShatterproofError
from support import platform_files as files

PEOPLE = files.awkward_class(7)


@pytest.fixture
def run(course):
    app = typer.Typer()
    app.command()(platforms.roster)
    app.command()(platforms.collect)

    def run(*arguments):
        line = [*map(str, arguments), "--course", str(course.root)]
        result = CliRunner().invoke(app, line, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    return run


def test_roster_names_its_id_column_and_lists_the_students(run, tmp_path):
    assert "empty" in run("roster")
    file = files.class_list(tmp_path / "list.csv", PEOPLE)
    assert "the column 'Student number'" in run("roster", file)
    assert "the column 'Login'" in run("roster", file, "--id-column", "login")
    assert re.search(r"^st_6x +=1\+1 Formula +st_6x@uni.example +000435", run("roster"), re.M)


def test_collect_prints_an_option_that_works(run, enrol, handed_in, tmp_path):
    enrol(PEOPLE[:6])
    archive = files.moodle_zip(tmp_path / "a.zip", {PEOPLE[6]: {"a.ipynb": "mine"}})
    option = re.search(r"--assign .*", run("collect", "week01", archive))[0]
    option = shlex.split(option.replace("STUDENT", PEOPLE[0].number))
    output = run("collect", "sheets/week01.yaml", archive, *option)
    assert "1 new" in output
    assert f"No submission time, so no late penalty (1): {PEOPLE[0].number}" in output
    assert handed_in(PEOPLE[0].number) == {"a.ipynb": "mine"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--assign", "a"], "ENTRY=STUDENT"),
        (["--assign", "a=1", "--assign", "a=2"], "two students"),
    ],
)
def test_faulty_choices_are_refused(run, options, message):
    with pytest.raises(ShatterproofError, match=message):
        run("collect", "week01", "a.zip", *options)
