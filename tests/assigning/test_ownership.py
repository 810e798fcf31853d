"""`assign` never replaces or removes a file that it did not write."""

import json

import pytest

import shatterproof as sp
from shatterproof.errors import AuthorWarning, ShatterproofError
from support.courses import SHEET, make_course
from support.simulated_class import edit_sheet, files_in


@pytest.mark.parametrize(
    "name", ["source/week01/week01.ipynb", "release/week01/p.ipynb", "release/week01.zip"]
)
def test_an_assignment_of_the_same_name_is_left_alone(tmp_path, name):
    (tmp_path / name).parent.mkdir(parents=True)
    (tmp_path / name).write_text('{"cells": [], "metadata": {}}')
    course = sp.Course.create(tmp_path, sheets=False)
    (tmp_path / "sheets/week01.yaml").write_text(SHEET)
    (tmp_path / ".shatterproof.lock").touch()
    before = files_in(tmp_path)
    with pytest.raises(ShatterproofError, match=f"{name} shows.*another name"):
        course.assign("week01")
    assert files_in(tmp_path).items() <= before.items()


def test_a_source_notebook_may_be_saved_again_but_an_edit_is_kept(tmp_path):
    course, path = make_course(tmp_path), tmp_path / "source/week01/week01.ipynb"
    path.write_text(json.dumps(json.loads(path.read_text()), indent=4))
    edit_sheet(course, "Test sheet", "Another title")
    course.assign("week01")
    path.write_text(edited := path.read_text().replace("Another title", "My own words"))
    with pytest.raises(ShatterproofError, match="edited by hand"):
        course.assign("week01")
    assert path.read_text() == edited


def test_only_our_own_files_are_taken_out_of_the_release(tmp_path):
    course = make_course(tmp_path)
    (tmp_path / "source/week01/key.txt").write_text("released by mistake")
    course.assign("week01")
    (tmp_path / "source/week01/key.txt").unlink()
    (tmp_path / "release/week01/notes.txt").write_text("mine")
    with pytest.warns(AuthorWarning, match="notes.txt is not from 'assign'"):
        course.assign("week01")
    assert [path.name for path in tmp_path.glob("release/week01/*.txt")] == ["notes.txt"]


@pytest.mark.filterwarnings("error")
def test_what_a_killed_assign_left_half_written_is_not_handed_out(tmp_path):
    course = make_course(tmp_path)
    (half := tmp_path / "release/week01/.week01.ipynb.4711.tmp").write_text("{")
    course.assign("week01")
    assert not half.exists()
