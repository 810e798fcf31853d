import random
import stat
import zipfile

import pytest

from shatterproof.errors import ShatterproofError
from shatterproof.platforms import archives, collect
from shatterproof.platforms.archives import Limits
from support import platform_files as files

ADA = files.person(0, "Jörg", "Eze")
FOLDER = "Jörg Eze_7100_assignsubmission_file"


@pytest.fixture
def take(course, enrol, tmp_path):
    enrol([ADA])
    return lambda content: collect(course, "week01", files.write_zip(tmp_path / "a.zip", content))


@pytest.fixture
def zipped(tmp_path):
    return lambda content: files.write_zip(tmp_path / "inner.zip", content).read_bytes()


def test_nothing_is_written_outside(take, zipped, handed_in, tmp_path):
    escapes = ["../out", f"{tmp_path}/out", f"{FOLDER}/../../../out", "..\\..\\out", "C:\\out"]
    inner = zipped({"../../out": "x", "b.txt": "kept"})
    report = take({**dict.fromkeys(escapes, "x"), f"{FOLDER}/mine.zip": inner})
    assert list(tmp_path.rglob("*out")) == []
    assert sum("points outside" in note for note in report.notes) == 6
    assert set(handed_in(ADA.number)) == {"b.txt", "mine.zip"}


def test_links_are_not_followed(course, enrol, handed_in, tmp_path):
    enrol([ADA])
    (tmp_path / "private.txt").write_text("private")
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        link = zipfile.ZipInfo(f"{FOLDER}/link")
        link.external_attr = (stat.S_IFLNK | 0o777) << 16
        archive.writestr(link, str(tmp_path / "private.txt"))
    (tmp_path / "inbox" / FOLDER).mkdir(parents=True)
    (tmp_path / "inbox" / FOLDER / "link").symlink_to(tmp_path / "private.txt")
    for source in ("a.zip", "inbox"):
        assert "is a link" in collect(course, "week01", tmp_path / source).notes[0]
    assert handed_in(ADA.number) == {}


def test_students_zip_is_unpacked_and_their_timestamp_set_aside(take, zipped, handed_in):
    inner = {"w/a.ipynb": "a", "w/Timestamp.txt": "t", "w/.ipynb_checkpoints/a.ipynb": "old"}
    own = {"mine.ZIP": zipped(inner), "a.ipynb": "b", "late.txt/x": "l", ".DS_Store": ""}
    take({"__MACOSX/._a": "", **{f"{FOLDER}/{name}": content for name, content in own.items()}})
    assert handed_in(ADA.number) == {
        "a.ipynb": "b",
        "a (2).ipynb": "a",
        "student-Timestamp.txt": "t",
        "student-late.txt/x": "l",
    }


def test_students_bad_zip_stays_packed_and_stops_nobody(take, zipped, handed_in, monkeypatch):
    monkeypatch.setattr(archives, "STUDENT_ZIP_LIMITS", Limits(5, 1000, 1000))
    report = take({f"{FOLDER}/big.zip": zipped({"a": "0" * 1001}), f"{FOLDER}/cut.zip": "PK"})
    assert set(handed_in(ADA.number)) == {"big.zip", "cut.zip"}
    assert ["stays packed" in note for note in report.notes] == [True, True]


def test_names_that_no_file_system_takes_are_mended(take, handed_in):
    take({f"{FOLDER}/{name}": name for name in ["a", "a/b", "ä" * 300 + ".ipynb", "c:\td"]})
    own = handed_in(ADA.number)
    assert {"a", "a (2)/b", "c__d"} < set(own)
    assert len(own) == 4
    assert any(name.endswith("ää.ipynb") for name in own)


@pytest.mark.parametrize("name", ["Jörg".encode("cp437"), "Jo\u0308rg".encode()])
def test_names_from_windows_and_macos(course, enrol, handed_in, tmp_path, name):
    enrol([ADA])
    stand_in = "Q" * len(name)
    path = files.write_zip(tmp_path / "a.zip", {f"{stand_in} Eze\\a.ipynb": "x"})
    path.write_bytes(path.read_bytes().replace(stand_in.encode(), name))
    collect(course, "week01", path)
    assert handed_in(ADA.number) == {"a.ipynb": "x"}


@pytest.mark.parametrize(
    "limits", [Limits(2, 1000, 1000), Limits(9, 299, 1000), Limits(9, 1000, 99)]
)
def test_archive_past_a_limit_is_refused_whole(course, take, monkeypatch, limits):
    monkeypatch.setattr(archives, "ARCHIVE_LIMITS", limits)
    with pytest.raises(ShatterproofError, match="past the limit"):
        take({f"{FOLDER}/{name}": "0" * 100 for name in "abc"})
    assert not (course.root / "submitted").exists()


def test_damage_anywhere_gives_a_message_or_the_true_files(course, take, zipped, tmp_path):
    take({f"{FOLDER}/a.ipynb": "true"})
    whole, rng, refused = (tmp_path / "a.zip").read_bytes(), random.Random(1), 0
    inner = zipped({"a.ipynb": "true"})
    for position in range(len(whole)):
        damaged = whole[:position] + rng.randbytes(1) + whole[position + 1 :]
        (tmp_path / "a.zip").write_bytes(damaged)
        try:
            collect(course, "week01", tmp_path / "a.zip")
        except ShatterproofError:
            refused += 1
    assert refused > 20
    assert {path.read_text() for path in course.root.glob("submitted/**/*.ipynb")} == {"true"}
    for position in range(len(inner)):
        damaged = inner[:position] + rng.randbytes(1) + inner[position + 1 :]
        assert len(take({f"{FOLDER}/mine.zip": damaged}).collected) == 1


@pytest.mark.parametrize(
    ("name", "message"),
    [("class.csv", "no zip file"), ("nowhere.zip", "does not exist"), (".", "course's own files")],
)
def test_what_is_no_download_is_refused(course, enrol, tmp_path, name, message):
    enrol([ADA])
    with pytest.raises(ShatterproofError, match=message):
        collect(course, "week01", tmp_path / name)
