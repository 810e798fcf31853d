"""A week of marking by hand: 300 students with 5 MB of scans each, and ten tutors in Chromium.

With a folder as its argument, the course is kept there. A second argument is the number of groups.
"""

import io
import json
import random
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw
from playwright.sync_api import Page, sync_playwright
from timing import compile_bytecode, hand_in, measure

import shatterproof as sp

SHEET = """\
title: VC dimension
due: 2020-01-15 23:59
questions:
  - {id: q1, exercise: sample-size, points: 2}
  - id: q2
    written: Show that axis-parallel rectangles in $\\mathbb{R}^2$ shatter four points.
    points: 4
    solution: Take $(\\pm 1, 0)$ and $(0, \\pm 1)$. A bounding box holds no other point.
    rubric:
      - {id: set, text: Names a fitting set, points: 1}
      - {id: all, text: Covers all $2^4$ labellings, points: 3}
      - {id: gap, text: Leaves out the empty set, points: -0.5}
  - {id: q3, written: Show that they shatter no five points., points: 4}
"""
# What a tutor types for an answer, with its frequency. Enter follows each.
HABITS = {"q2": {"f": 5, "1": 2, "123": 2, "x": 1}, "q3": {"f": 5, "3": 2, "2.5": 2, "x": 1}}
DRAWN = "() => document.querySelector('.page[data-drawn]')"
# From the key to the frame in which the next student's page is on the screen.
STOPWATCH = """() => {
  window.waits = [];
  addEventListener("keydown", (event) => {
    const look = () => document.querySelector(".page[data-drawn]")
      ? waits.push(performance.now() - event.timeStamp) : requestAnimationFrame(look);
    if (event.key === "Enter") requestAnimationFrame(look);
  });
}"""


def photo(number: int) -> Image.Image:
    """Twelve megapixels of writing on grainy paper."""
    grain = np.random.default_rng(number).normal(215, 5, (4000, 3000)).clip(0, 255)
    page = Image.fromarray(grain.astype("uint8")).convert("RGB")
    pen = ImageDraw.Draw(page)
    for line in range(26):
        text = f"Page {number + 1}, line {line + 1}: let R be the bounding box of the subset S."
        pen.text((200, 200 + 140 * line), text, fill=(20, 30, 110), font_size=85)
    return page


def scans() -> list[dict[str, bytes]]:
    """Two photos, or a PDF with the same two pages."""
    pages, photos, pdf = [photo(0), photo(1)], {}, io.BytesIO()
    for number, page in enumerate(pages):
        page.save(stream := io.BytesIO(), "JPEG", quality=80)
        photos[f"IMG_{number}.jpg"] = stream.getvalue()
    pages[0].save(pdf, "PDF", save_all=True, append_images=pages[1:], quality=80, resolution=360)
    return [photos, {"scan.pdf": pdf.getvalue()}]


def set_up(root: Path, groups: int) -> sp.Course:
    course = sp.Course.create(root, sheets=False)
    (root / "sheets" / "week01.yaml").write_text(SHEET)
    course.assign("week01")
    students, kinds = [f"s{number:03}" for number in range(30 * groups)], scans()
    rows = (f"{one},Student,No. {one[1:]},T{at // 30}\n" for at, one in enumerate(students))
    (root / "roster.csv").write_text("".join(["id,first name,last name,group\n", *rows]))
    measure("-m", "shatterproof", "roster", "roster.csv", cwd=root)
    for number, student in enumerate(students):
        solution = json.dumps(course.task("week01", "q1", student).solution())
        hand_in(root, student, "answers.yaml", f"q1: {solution}\n")
        for name, content in kinds[number % 2].items():
            # The id after its end makes each file another.
            (root / "submitted" / student / "week01" / name).write_bytes(content + student.encode())
    print(f"Scans: {sum(map(len, kinds[0].values())) / 1e6:.1f} MB a student")
    return course


def mark(page: Page, packet: Path, source: random.Random) -> tuple[float, list[float], int]:
    """The seconds until the first scan shows, each wait for the next, and the keys pressed."""
    start = time.perf_counter()
    page.goto(packet.as_uri(), wait_until="commit")
    page.wait_for_function(DRAWN)
    opening, keys = time.perf_counter() - start, 0
    page.wait_for_load_state()
    page.evaluate(STOPWATCH)
    for habits in HABITS.values():
        for typed in source.choices(list(habits), list(habits.values()), k=30):
            page.wait_for_timeout(250)  # No tutor reads faster.
            page.keyboard.type(f"{typed}\n")
            page.wait_for_function(DRAWN)
            keys += len(typed) + 1
    waits = page.evaluate("waits")
    page.fill("#tutor", f"Tutor of {packet.stem}")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    download.value.save_as(packet.with_suffix(".json"))
    return opening, waits, keys


def timed(root: Path, *command: str) -> None:
    run = measure("-m", "shatterproof", *command, cwd=root)
    print(f"{command[0]:13} {run.seconds:6.1f} s  {run.peak_mb:5.0f} MB")


def rehearse(root: Path, groups: int) -> None:
    course = set_up(root, groups)
    for command in ("grade", "grade", "packets"):
        timed(root, command, "week01")
    packets, source = sorted(root.glob("packets/*.html")), random.Random(1)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        runs = [mark(browser.new_page(), packet, source) for packet in packets]
    openings, waits = [run[0] for run in runs], [wait for run in runs for wait in run[1]]
    print(f"A packet has {packets[0].stat().st_size / 1e6:.0f} MB", end=" ")
    print(f"and shows its first scan after {statistics.median(openings):.2f} s.")
    slow = statistics.quantiles(waits, n=20)[-1]
    print(
        f"The next answer takes {statistics.median(waits):.0f} ms, 95th percentile {slow:.0f} ms."
    )
    print(f"Keys an answer: {sum(run[2] for run in runs) / (60 * groups):.1f}")
    timed(root, "import-marks", "week01", *(str(one.with_suffix(".json")) for one in packets))
    timed(root, "report", "week01")
    timed(root, "export")
    if any(one.score is None for one in course.marks("week01").values()):
        raise SystemExit("Not everyone has a mark.")


if __name__ == "__main__":
    compile_bytecode()
    with tempfile.TemporaryDirectory() as scratch:
        folder, count = [*sys.argv[1:], None, None][:2]
        rehearse(Path(folder or scratch).resolve(), int(count or 10))
