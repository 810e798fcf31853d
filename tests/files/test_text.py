import pytest

from shatterproof.files.text import decode

TEXT = "id;name\r\n0429;Jörg Weiß – “€”\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_byte_order_mark_is_followed_and_dropped(encoding):
    assert decode(f"\ufeff{TEXT}".encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_without_a_mark_text_is_utf_8_or_windows_1252(encoding):
    assert decode(TEXT.encode(encoding)) == TEXT
