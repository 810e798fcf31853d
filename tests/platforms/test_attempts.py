import itertools
import os
import shutil
from datetime import datetime
from pathlib import Path

import pytest

from shatterproof import Course
from shatterproof.platforms import collect
from support import platform_files as files

ADA = files.person(0, "Ada", "Eze")


@pytest.fixture
def download(course, enrol, tmp_path):
    """Collect the zip of a day, and return what became of Ada's file."""
    enrol([ADA])

    def download(day, text, *, handed_in_on=None):
        work, date = {ADA: {"a.ipynb": text}}, datetime(2027, 1, day, 20)
        archive = files.moodle_zip(tmp_path / "a.zip", work, downloaded=date)
        worksheet = handed_in_on and files.moodle_worksheet(
            tmp_path / "w.csv", [ADA], {ADA: datetime(2027, 1, handed_in_on, 12)}
        )
        return collect(course, "week01", archive, worksheet=worksheet).collected[0].outcome

    return download


def texts(course, folder):
    return sorted(path.read_text() for path in (course.root / folder).rglob("a.ipynb"))


def snapshot(course):
    paths = (path for path in course.root.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in paths}


@pytest.mark.parametrize("order", list(itertools.permutations([11, 12, 13])))
@pytest.mark.parametrize("timed", [False, True])
def test_newest_counts_in_any_order_and_repeats_change_nothing(course, download, order, timed):
    for day in order:
        download(day, f"day {day}", handed_in_on=day if timed else None)
    assert texts(course, "submitted") == ["day 13"]
    assert texts(course, "attempts") == ["day 11", "day 12"]
    before = snapshot(course)
    for day in order:
        download(day, f"day {day}", handed_in_on=day if timed else None)
    assert snapshot(course) == before


def test_student_may_return_to_an_earlier_version(course, download):
    outcomes = [download(11, "first"), download(12, "second"), download(13, "first")]
    assert outcomes == ["new", "replaced", "replaced"]
    assert download(12, "second") == "older"
    assert texts(course, "submitted") == ["first"]


def test_old_archive_with_a_new_worksheet_displaces_nothing(course, download):
    download(11, "first", handed_in_on=11)
    download(12, "second", handed_in_on=12)
    assert download(11, "first", handed_in_on=13) == "older"


def test_new_attempt_does_not_inherit_the_old_time(download, handed_in):
    download(11, "first", handed_in_on=11)
    download(12, "second")
    assert handed_in(ADA.number) == {"a.ipynb": "second"}


def test_repair_by_the_ta_survives_collecting_again(course, download):
    download(11, "broken")
    (course.root / "submitted" / ADA.number / "week01/a.ipynb").write_text("mended")
    assert download(12, "broken") == "unchanged"
    assert texts(course, "submitted") == ["mended"]


def test_submission_through_nbgrader_is_an_attempt_too(course, download):
    (folder := course.root / "submitted" / ADA.number / "week01").mkdir(parents=True)
    (folder / "a.ipynb").write_text("exchange")
    (folder / "timestamp.txt").write_text("2027-01-12 10:00:00.000000 CET")
    assert [download(11, "before"), download(13, "after")] == ["older", "replaced"]
    assert texts(course, "attempts") == ["before", "exchange"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("stamp", ["2027-01-12 12:30:00.000000 UTC\r\n", "2027-01-12 13:30 CET"])
def test_timestamp_counts_however_it_was_saved(course, download, encoding, stamp):
    download(14, "first")
    path = course.root / "submitted" / ADA.number / "week01/timestamp.txt"
    path.write_text(stamp, encoding=encoding)
    assert download(15, "an hour before", handed_in_on=12) == "older"


@pytest.mark.parametrize("order", list(itertools.permutations([11, 13, 20])))
def test_files_sent_again_keep_their_first_time(course, download, handed_in, order):
    for day in order:
        download(day, "same", handed_in_on=day)
    assert handed_in(ADA.number)["timestamp.txt"] == "2027-01-11 11:00:00.000000 UTC"
    before = snapshot(course)
    assert {download(day, "same", handed_in_on=day) for day in order} == {"unchanged"}
    assert snapshot(course) == before
    assert download(15, "in between", handed_in_on=15) == "older"


def test_files_that_we_had_before_do_not_get_a_later_time(download, handed_in):
    download(11, "same")
    download(20, "same")
    download(20, "same", handed_in_on=20)
    assert handed_in(ADA.number) == {"a.ipynb": "same"}
    download(11, "same", handed_in_on=10)
    assert handed_in(ADA.number)["timestamp.txt"].startswith("2027-01-10")


def test_typed_time_corrects_the_same_download_only(course, enrol, tmp_path):
    enrol([ADA])

    def day_that_counts(downloaded, typed, late=()):
        work, date = {ADA: {"a.ipynb": ""}}, datetime(2027, 1, downloaded, 20)
        archive = files.ilias_zip(tmp_path / "a.zip", work, downloaded=date, late=late)
        times = files.times_table(tmp_path / "t.csv", {ADA: datetime(2027, 1, typed, 12)})
        (collected,) = collect(course, "week01", archive, worksheet=times).collected
        return collected.submitted.day, collected.late

    assert [day_that_counts(14, 11), day_that_counts(14, 12)] == [(11, False), (12, False)]
    assert [day_that_counts(25, 24, [ADA]), day_that_counts(25, 24, [ADA])] == [(12, False)] * 2


def test_second_ta_can_write_to_all_that_is_collected(course, enrol, tmp_path):
    enrol([ADA])
    with (course.root / "nbgrader_config.py").open("a") as config:
        config.write("\nc.CourseDirectory.groupshared = True\n")
    inner = files.write_zip(tmp_path / "i.zip", {"a.ipynb": "", "data/b.txt": ""}).read_bytes()
    before = os.umask(0o077)
    try:
        for text in "12":
            work = {ADA: {"w.zip": inner, "x/y": text}, files.person(1, "No", "One"): {"a": ""}}
            collect(Course(course.root), "week01", files.moodle_zip(tmp_path / "a.zip", work))
    finally:
        os.umask(before)
    for name in ("submitted", "attempts", "unmatched", "collected"):
        for path in (course.root / name, *(course.root / name).rglob("*")):
            wanted = 0o2070 if path.is_dir() else 0o060
            assert path.stat().st_mode & wanted == wanted, path


def test_canvas_uploads_order_attempts_and_an_extension_lifts_lateness(
    course, enrol, handed_in, tmp_path
):
    enrol([ADA])
    for text, upload, late in [("new", 20, [ADA]), ("old", 10, [])]:
        work = {ADA: {"a.ipynb": text}}
        archive = files.canvas_zip(tmp_path / "a.zip", work, late=late, first_upload=upload)
        collect(course, "week01", archive)
    assert set(handed_in(ADA.number)) == {"a.ipynb", "late.txt"}
    work = {ADA: {"a.ipynb": "new"}}
    collect(course, "week01", files.canvas_zip(tmp_path / "a.zip", work, first_upload=20))
    assert handed_in(ADA.number) == {"a.ipynb": "new"}


def test_dying_at_any_step_loses_nothing(course, download, monkeypatch, tmp_path):
    download(11, "first", handed_in_on=11)
    moments = []

    def photographed(step):
        def wrapper(*arguments):
            # The course as a kill would leave it, with no clean-up run.
            moments.append(shutil.copytree(course.root, tmp_path / f"moment{len(moments)}"))
            return step(*arguments)

        return wrapper

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", photographed(Path.rename))
        patch.setattr(Path, "replace", photographed(Path.replace))
        download(12, "second", handed_in_on=12)
    assert len(moments) >= 4
    for moment in moments:
        shutil.rmtree(course.root)
        shutil.copytree(moment, course.root)
        assert "first" in texts(course, "submitted") + texts(course, "attempts")
        download(10, "oldest", handed_in_on=10)
        assert texts(course, "submitted") == ["first"]
        download(12, "second", handed_in_on=12)
        assert texts(course, "submitted") == ["second"]
        assert texts(course, "attempts") == ["first", "oldest"]
