import re
import shlex
from pathlib import Path

import yaml
from typer.testing import CliRunner

from shatterproof.cli.main import app
from shatterproof.instances.files import read_instance_file

PAGE = (Path(__file__).parents[2] / "docs" / "instances.md").read_text("utf-8")
BLOCKS = dict(re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL))


def test_the_commands_work_on_the_points_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("points.csv").write_text(BLOCKS["csv"], "utf-8")
    solved, checked = (
        CliRunner().invoke(app, shlex.split(line)[1:]) for line in BLOCKS["sh"].splitlines()
    )
    assert (solved.exit_code, checked.output.splitlines()[0]) == (0, "correct (100%)")


def test_the_two_formulas_are_the_same(tmp_path):
    (tmp_path / "f.cnf").write_text(BLOCKS["dimacs"], "utf-8")
    assert read_instance_file(tmp_path / "f.cnf") == yaml.safe_load(BLOCKS["yaml"])
