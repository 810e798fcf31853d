import pytest

from shatterproof import ShatterproofError
from shatterproof.sections import read_sections

TEXT = "@@ title\nGröße\n\n@@ hint\nOne\n@@ hint \nTwo\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_reads_the_same_from_any_editor(tmp_path, encoding, newline):
    (tmp_path / "en.md").write_text(TEXT, encoding, newline=newline)
    expected = {"title": "Größe\n", "hint 1": "One\n", "hint 2": "Two\n"}
    assert read_sections(f"{tmp_path}/", "en") == expected


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_named(tmp_path, encoding):
    (tmp_path / "de.md").write_text(TEXT, encoding)
    with pytest.raises(ShatterproofError, match=r"de\.md is not in UTF-8"):
        read_sections(f"{tmp_path}/", "de")
