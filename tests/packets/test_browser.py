"""A tutor marks a packet in a real browser, from a file and with no network."""

import base64
import io
import json
import re

import pytest
from PIL import Image

from shatterproof.errors import ShatterproofError
from shatterproof.packets import import_marks, write_packets, writing
from support.browser import PHONE, watched_page
from support.courses import hand_in, notebook_for
from support.notebook_edits import ISOLATED
from support.week import answer, command, page_of


def photo(colour):
    """Stored on its side, as a phone does."""
    exif, stream = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    Image.new("RGB", (400, 300), colour).save(stream, "JPEG", exif=exif)
    return stream.getvalue()


def opened(page, course, group="Mo 10"):
    (packet,) = write_packets(course, "week01", group=group)
    page.goto(packet.path.as_uri())
    return packet


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def sent_back(page, folder, name="Eve"):
    if not page.locator("#save").is_visible():
        press(page, "s")
    page.fill("#tutor", name)
    with page.expect_download() as download:
        press(page, "Enter")
    path = folder / f"{len(list(folder.iterdir()))}-{download.value.suggested_filename}"
    download.value.save_as(path)
    return path


def points(course, student, question="q4"):
    return course.mark("week01", student).questions[question].score


def test_a_group_is_marked_by_keys_and_imported(course, page, tmp_path):
    opened(page, course)
    assert "The proof of 0429." in page.inner_text("#answer")
    assert "Take the corners" in page.inner_text("#key")
    press(page, "1", "2", "3", "c")
    page.keyboard.type("Why is $\\frac{1}{n} \\le 1$?\nSay so.")
    assert page.locator("#preview mfrac").count() == 1
    assert page.inner_text("#total") == "3.5 / 4"
    press(page, "Control+Enter", "1", "a", *"0,5", "v", "1")
    page.reload()
    assert page.inner_text("#total") == "1.5 / 4"
    assert "2/2" in page.inner_text("#questions [aria-current=true]")
    press(page, "Enter")
    path = sent_back(page, tmp_path)
    assert "2 applied" in command(course, "import-marks", "week01", path)
    marks = [course.mark("week01", one).questions["q4"] for one in ("0429", "bob")]
    assert [(one.score, one.marked_by) for one in marks] == [(3.5, "Eve"), (1.5, "Eve")]
    assert marks[0].comment == marks[1].comment
    assert all(text in page_of(course, "bob") for text in ("Names a fitting", "<mfrac>", "<br"))
    assert "0 applied, 2 unchanged" in command(course, "import-marks", "week01", path)

    press(page, "2")  # The tutor thinks again, and the older file turns up once more.
    import_marks(course, "week01", [sent_back(page, tmp_path), path])
    assert points(course, "bob") == 4


def test_paper_is_marked_beside_the_students_own_key(course, page, tmp_path):
    opened(page, course)
    press(page, "ArrowLeft", "p")
    assert "No file was handed in" in page.inner_text("#answer")
    key = course.task("week01", "q3", "dan").solution()["n"]
    assert page.inner_text("#key pre") == f"n = {key}"
    press(page, "3", "Enter")
    assert "from 0 to 2" in page.inner_text("#points-fault")
    press(page, "Backspace", *"1.5", "p", "f", "p", "f", "u")
    import_marks(course, "week01", sent_back(page, tmp_path))
    assert [points(course, "dan", one) for one in ("q1", "q2", "q3")] == [None, 3, 1.5]


def test_conflicts_are_reported_and_a_newer_packet_keeps_what_still_fits(course, page, tmp_path):
    opened(page, course)
    press(page, "f", "Enter", "x")
    path = sent_back(page, tmp_path)
    course.override("week01", "0429", "q4", 1, reason="marked too", by="Fay")
    answer(course, "bob", q4="A second proof.")
    course.grade("week01")
    (done,) = import_marks(course, "week01", path)
    assert (done.entries, done.conflicts) == (
        [],
        [
            "0429, q4: Fay gave 1 (marked too), and this file gives 4.",
            "bob, q4: the answer has changed since it was marked.",
        ],
    )
    opened(page, course)
    assert page.inner_text("#origin") == "not marked yet"
    press(page, "1", "ArrowLeft")
    assert page.inner_text("#total") == "4 / 4"
    assert page.inner_text("#origin") == "Fay gave 1"
    press(page, "3")
    assert import_marks(course, "week01", sent_back(page, tmp_path))[0].conflicts == []
    assert (points(course, "0429"), points(course, "bob")) == (3.5, 1)


def test_a_scan_is_upright_and_names_can_be_hidden_on_a_phone(course, browser):
    hand_in(course, "dan", photo("red"), "Dorn.jpg")
    course.grade("week01")
    with watched_page(browser, viewport=PHONE) as page:
        opened(page, course)
        page.select_option("#students", index=2)
        canvas = page.locator(".page[data-drawn]")
        assert canvas.evaluate("one => [one.width, one.height]") == [300, 400]
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        assert "Dorn" in page.inner_text("#answer")
        press(page, "h")
        assert not re.findall(r"\b(Dorn|dan|Adler)\b", page.inner_text("body"))


def test_marking_goes_on_at_another_computer(course, browser, page, tmp_path):
    opened(page, course)
    press(page, "2")
    path = sent_back(page, tmp_path)
    with watched_page(browser) as other:
        opened(other, course)
        other.set_input_files("#load", path)
        other.wait_for_selector("#alert:visible")
        assert other.inner_text("#total") == "3 / 4"


def test_what_students_type_stays_text(course, page):
    text = "</script><img src=x onerror=alert(1)> [here](javascript:alert(1))"
    answer(course, "cem", q4=text)
    course.grade("week01")
    opened(page, course, "di/14")
    assert "</script>" in page.inner_text("#answer")
    assert page.locator("#answer :is(img, a)").count() == 0


def test_a_packet_holds_neither_the_seed_nor_anyone_elses_work(course):
    assert "week01-Di-14.html" in command(course, "packets", "week01")
    text = (course.root / "packets/week01-Mo-10.html").read_text("utf-8")
    assert "The proof of bob" in text
    assert not any(one in text for one in (course.settings.seed, "of cem", "elik", "ada@uni"))


def test_a_large_group_comes_in_parts(course, monkeypatch):
    for student in ("0429", "bob"):
        answer(course, student, q4="Long. " * 1000)
    course.grade("week01")
    monkeypatch.setattr(writing, "MAX_PACKET_BYTES", 10_000)
    packets = write_packets(course, "week01", group="Mo 10")
    assert [(one.path.name, one.students) for one in packets] == [
        ("week01-Mo-10.html", 1),
        ("week01-Mo-10.2.html", 2),
    ]


def test_what_cannot_be_packed_or_imported_is_said(course, saved):
    with pytest.raises(ShatterproofError, match="no group 'Mo 12'"):
        write_packets(course, "week01", group="Mo 12")
    with pytest.raises(ShatterproofError, match="students receive"):
        write_packets(course, "week01", output=course.root / "release")
    other = {"format": 2, "course": "last year", "sheet": "week01", "by": "Eve", "marks": []}
    with pytest.raises(ShatterproofError, match="another course"):
        import_marks(course, "week01", saved(json.dumps(other), "marks.json"))
    answer(course, "dan")
    with pytest.raises(ShatterproofError, match="not graded"):
        write_packets(course, "week01")


def test_a_pasted_picture_reaches_packet_and_feedback(course, page):
    notebook = notebook_for(course, "dan", {"q4": "So $ x^2 $:\n\n![](attachment:image.jpg)"})
    cell = next(one for one in notebook["cells"] if one["id"] == "q4")
    cell["attachments"] = {"image.jpg": {"image/jpeg": base64.b64encode(photo("red")).decode()}}
    hand_in(course, "dan", notebook)
    course.grade("week01", isolation=ISOLATED)
    opened(page, course)
    press(page, "ArrowLeft")
    assert page.locator("#answer :is(img, canvas, msup)").count() == 2
    page.goto((course.root / "feedback/dan/week01/week01.html").as_uri())
    size = page.locator("#q4 img").evaluate("one => [one.naturalWidth, one.naturalHeight]")
    assert size == [300, 400]


def test_a_new_edition_starts_at_what_is_open_and_shows_online_text(course, page):
    opened(page, course)
    press(page, "f", "Enter", "f", "Enter", "s")
    assert page.input_value("#tutor") == ""
    hand_in(course, "dan", "<p>Take $n$ &lt;b&gt; points.</p><p>Done.</p>", "onlinetext.html")
    answer(course, "dan")
    course.grade("week01")
    opened(page, course)
    shown = page.inner_text("#answer")
    assert "<b> points.\nDone." in shown and "cannot be shown" not in shown


def test_a_tutor_is_not_led_to_answers_under_a_foreign_id(course):
    answer(course, "bob", student="bbo", q4="Mine.")
    course.grade("week01")
    (packet,) = write_packets(course, "week01", group="Mo 10")
    assert packet.waiting == 2
    course.override("week01", "bob", "q1", 0, reason="too early")
    said = command(course, "adjust", "week01", "bob", "--variant=typed", "--reason=a typo")
    assert "keep their manual scores, until you --clear them: q1." in said
