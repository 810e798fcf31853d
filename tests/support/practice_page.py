"""What a student does on a page of the practice site."""

from playwright.sync_api import expect

import shatterproof as sp
from shatterproof.practice.menu import Item

expect.set_options(timeout=60_000)


def open_task(page, site, name, extra="", seed="a", **settings):
    page.goto(f"{site}{name}?seed={seed}{extra}")
    return Item(sp.exercise(name), settings).task(seed)


def box(page, field):
    return page.locator(f"[data-field={field}] .typed")


def check(page, status):
    page.click("#check")
    expect(page.locator(f"#result:not(.stale) .note.{status}")).to_be_visible()


def centre(locator):
    rectangle = locator.bounding_box()
    return rectangle["x"] + rectangle["width"] / 2, rectangle["y"] + rectangle["height"] / 2


def drag_by_mouse(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=2)
    page.mouse.up()


def drag_by_touch(page, start, end):
    session = page.context.new_cdp_session(page)
    halfway = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
    for kind, places in (("Start", [start]), ("Move", [halfway]), ("Move", [end]), ("End", [])):
        points = [{"x": x, "y": y} for x, y in places]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
