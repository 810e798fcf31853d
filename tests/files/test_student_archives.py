import gzip
import random
import tarfile

import pytest

from shatterproof.files import archives
from shatterproof.files.archives import open_archives, original_name
from support.archive_files import tarred, zipped


def members(files):
    unpacked = open_archives(files)
    return {name: one for name, one in unpacked.files.items() if name not in unpacked.opened}


@pytest.mark.parametrize("compression", ["", "gz", "bz2", "xz"])
def test_a_tar_is_known_by_its_content(compression):
    assert members({"a.tar.gz": tarred({"x/y": "1"}, compression)}) == {"a.tar.gz/x/y": b"1"}


def test_archives_are_opened_inside_each_other():
    inner = tarred({"c.ipynb.gz": gzip.compress(b"1"), "d.docx": (word := zipped({"e": "2"}))})
    assert members({"a.zip": zipped({"b.tgz": inner})}) == {
        "a.zip/b.tgz/c.ipynb.gz/c.ipynb": b"1",
        "a.zip/b.tgz/d.docx": word,
    }


def test_no_name_leads_out_and_no_link_is_followed():
    link = tarfile.TarInfo("link")
    link.type, link.linkname = tarfile.SYMTYPE, "b"
    packed = tarred({"../../b": "1", "/b": "2", "c\\d": "3", "__MACOSX/e": "4", link: ""})
    assert members({"a.tgz": packed}) == {"a.tgz/b": b"1", "a.tgz/b (2)": b"2", "a.tgz/c/d": b"3"}


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (zipped({"a": bytes(3 * 2**20)}), "unpacks to more than 2 MB"),
        (gzip.compress(bytes(3 * 2**20)), "unpacks to more than 2 MB"),
        (zipped({str(n): "" for n in range(11)}), "more than 10 files"),
        (zipped({"b.zip": zipped({"c.zip": zipped({"d": ""})})}), "more than 2 times"),
        (None, "too large"),
    ],
    ids=["zip", "gzip", "files", "depth", "unread"],
)
def test_past_a_limit_an_archive_stays_closed(monkeypatch, content, reason):
    for limit, value in {"UNPACKED_BYTES": 2 * 2**20, "MEMBERS": 10, "DEPTH": 2}.items():
        monkeypatch.setattr(archives, f"MAX_{limit}", value)
    unpacked = open_archives({"a.zip": content})
    ((name, told),) = unpacked.closed.items()
    assert reason in told
    assert not [one for one in unpacked.files if one.startswith(f"{name}/")]


@pytest.mark.parametrize("pack", [zipped, tarred, lambda files: tarred(files, "")])
def test_a_damaged_archive_is_opened_or_named(pack):
    whole, chance = pack({"a": "x" * 99, "ü/b": "y"})[:2600], random.Random(0)
    for _ in range(300):
        damaged = bytearray(whole)
        for _ in range(3):
            damaged[chance.randrange(len(whole))] = chance.randrange(256)
        unpacked = open_archives({"a.zip": bytes(damaged)})
        assert ("a.zip" in unpacked.opened) != ("a.zip" in unpacked.closed)


def test_ilias_names_are_restored():
    names = ["answersyaml.sec", "x/week01_1ipynb.sec", "toolspy.sec", "notes.sec"]
    assert [*map(original_name, names)] == [
        "answers.yaml",
        "x/week01_1.ipynb",
        "tools.py",
        "notes.sec",
    ]
