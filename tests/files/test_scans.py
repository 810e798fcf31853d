import io

import pytest
from PIL import Image

from shatterproof.files import scans
from shatterproof.files.scans import Scan, is_scan, read_scan
from support.scan_files import HEIC, drawn_pdf, pdf, saved, sideways, upright

FORMS = {
    "turned JPEG": sideways(),
    "turned PNG": sideways("PNG"),
    "turned WebP": sideways("WEBP"),
    "turned HEIC": HEIC,
    "ink on nothing": saved(upright(mode="RGBA", paper=(0, 0, 0, 0)), "PNG"),
    "16 bits": saved(
        upright(mode="L").convert("I").point(lambda v: v * 240 + 2000).convert("I;16"), "PNG"
    ),
    "CMYK": saved(upright().convert("CMYK"), "JPEG"),
    "fax": saved(upright(mode="1"), "TIFF"),
    "scanned PDF": pdf(),
    "annotated PDF": drawn_pdf(),
}


def dark_corners(page):
    image = Image.open(io.BytesIO(page.jpeg)).convert("L")
    assert image.size == (page.width, page.height)
    spots = {"NW": (0.1, 0.1), "NE": (0.9, 0.1), "SW": (0.1, 0.9), "SE": (0.9, 0.9)}
    return [
        name
        for name, (x, y) in spots.items()
        if image.getpixel((int(x * page.width), int(y * page.height))) < 100
    ]


@pytest.mark.parametrize("form", FORMS)
def test_a_scan_is_upright_and_on_white(form):
    scan = read_scan(FORMS[form])
    (page,) = scan.pages
    assert (scan.trouble, dark_corners(page)) == (None, ["NW"])
    assert page.width / page.height == pytest.approx(1.5, abs=0.01)
    assert b"Photographer" not in page.jpeg
    assert is_scan("renamed.sec", FORMS[form])


def test_a_pdf_page_is_turned_as_it_says():
    (page,) = read_scan(drawn_pdf("/Rotate 90")).pages
    assert dark_corners(page) == ["NE"]


def test_a_large_photo_shrinks_and_a_long_page_stays_legible():
    (photo,) = read_scan(sideways(image=upright(3300))).pages
    assert photo.width * photo.height == pytest.approx(scans.PAGE_PIXELS, rel=0.01)
    (long,) = read_scan(saved(Image.new("L", (1400, 9000)), "PNG")).pages
    assert long.width == 1400


@pytest.mark.parametrize(
    "content", [b"", b"text", sideways()[:700], HEIC[:300], b"%PDF-1.7\nnothing more"], ids=len
)
def test_a_damaged_file_says_so(content):
    assert read_scan(content) == Scan((), "damaged")


def test_a_pdf_with_a_password_says_so():
    keys = f"/O<{'ab' * 32}>/U<{'cd' * 32}>"
    locked = drawn_pdf(trailer=f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4{keys}>>")
    assert read_scan(locked) == Scan((), "locked")


def test_limits(monkeypatch):
    monkeypatch.setattr(scans, "MAX_PAGES", 2)
    three = saved(upright(), "TIFF", save_all=True, append_images=[upright()] * 2)
    for scan in read_scan(three), scans._pdf(pdf(3)):
        assert (len(scan.pages), scan.trouble) == (2, "too-many-pages")
    monkeypatch.setattr(scans, "MAX_PIXELS", 1000)
    monkeypatch.setattr(scans, "PDF_SECONDS", 0.001)
    assert read_scan(sideways()) == read_scan(pdf()) == Scan((), "too-large")


def test_other_files_are_no_scans():
    assert is_scan("IMG_1.HEIC")
    assert not is_scan("week01.ipynb", b'{"cells": ["%PDF-"]}')
