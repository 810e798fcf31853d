import zipfile

import pytest

from shatterproof.errors import ShatterproofError
from shatterproof.platforms import collect, pack_feedback
from support import platform_files as files

PEOPLE = files.awkward_class()


def write_pages(course, people):
    for person in people:
        (folder := course.root / "feedback" / person.number / "week01").mkdir(parents=True)
        (folder / "week01.html").write_text(person.login)


def as_moodle_reads(path):
    pages = {}
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            folder, file = name.split("/")
            _, number, *plugin = folder.split("_", 4)
            assert (plugin, file) == (["assignsubmission", "file", ""], "week01.html")
            pages[int(number)] = archive.read(name).decode()
    return pages


def test_each_page_goes_to_its_participant(course, enrol, tmp_path):
    enrol(PEOPLE)
    write_pages(course, PEOPLE)
    work = {person: {"a.ipynb": ""} for person in PEOPLE[4:]}
    collect(course, "week01", files.moodle_zip(tmp_path / "a.zip", work))
    report = pack_feedback(course, "week01", tmp_path / "out.zip")
    assert report.without_number == tuple(person.number for person in PEOPLE[:4])
    assert as_moodle_reads(tmp_path / "out.zip") == {p.participant: p.login for p in work}

    worksheet = files.moodle_worksheet(tmp_path / "w.csv", PEOPLE)
    pack_feedback(course, "week01", tmp_path / "out.zip", worksheet=worksheet)
    assert as_moodle_reads(tmp_path / "out.zip") == {p.participant: p.login for p in PEOPLE}


def test_what_is_lacking_is_named(course, tmp_path):
    with pytest.raises(ShatterproofError, match="no feedback yet"):
        pack_feedback(course, "week01", tmp_path / "out.zip")
    write_pages(course, PEOPLE[:1])
    with pytest.raises(ShatterproofError, match="participant numbers"):
        pack_feedback(course, "week01", tmp_path / "out.zip")
