import pytest

from shatterproof import ShatterproofError
from shatterproof.authoring import Texts


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")


def test_a_folder_lies_over_shared_ones_and_later_over_earlier(tmp_path):
    write(tmp_path, {
        "topic/en.md": "@@ a\ntopic\n@@ b\ntopic\n@@ c\ntopic",
        "family/en.md": "@@ b\nfamily\n@@ c\nfamily",
        "own/en.md": "@@ c\nown << n >>",
        "own/de.md": "@@ c\neigen << n >>",
    })  # fmt: skip
    texts = Texts.in_folder(tmp_path / "own", tmp_path / "topic", "../family")
    assert [texts.say(name, "en", n=1) for name in "abc"] == ["topic", "family", "own 1"]
    assert [texts.say(name, "de", n=1) for name in "abc"] == ["topic", "family", "eigen 1"]


def test_files_beside_a_module_lie_over_shared_ones(tmp_path):
    write(tmp_path, {
        "family.en.md": "@@ a\nfamily\n@@ b\nfamily",
        "family.de.md": "@@ a\nFamilie\n@@ b\nFamilie",
        "own.en.md": "@@ b\nown",
        "own.de.md": "@@ b\neigen",
    })  # fmt: skip
    texts = Texts.beside(str(tmp_path / "own.py"), "family")
    assert [texts.say(name, "de") for name in "ab"] == ["Familie", "eigen"]
    assert texts.say("feedback correct", "en") == "Correct."


def test_missing_english_texts_are_named(tmp_path):
    with pytest.raises(ShatterproofError, match=r"en\.md are missing"):
        Texts.in_folder(tmp_path).say("title", "de")


def test_a_settings_label_is_a_known_section():
    (fault,) = Texts(en="@@ setting size\nSize\n@@ seting size\nSize").faults()
    assert "'@@ seting size' is unknown" in fault
