import itertools
import random
import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, watched_page
from support.practice_page import box, centre, check, drag_by_mouse, drag_by_touch, open_task
from support.practice_site import typed_solution


def separating_ends(page):
    """Two places on the screen whose line parts the discs from the squares, found by sight."""
    discs, squares = (
        [centre(mark) for mark in page.locator(f".point > {shape}:first-child").all()]
        for shape in ("circle", "path")
    )
    frame = page.locator(".frame").bounding_box()
    source = random.Random(1)

    def place():
        x, y = (0.05 + 0.9 * source.random() for _ in "xy")
        return frame["x"] + x * frame["width"], frame["y"] + y * frame["height"]

    def room(ends):
        (ax, ay), (bx, by) = ends
        length = abs(complex(bx - ax, by - ay))
        left = [((by - ay) * (x - ax) - (bx - ax) * (y - ay)) / length for x, y in discs + squares]
        return min(*left[: len(discs)], *(-d for d in left[len(discs) :])) if length > 120 else -1

    return max(((place(), place()) for _ in range(8000)), key=room)


@pytest.mark.parametrize(
    ("options", "drag"),
    [({}, drag_by_mouse), ({"viewport": PHONE, "has_touch": True}, drag_by_touch)],
    ids=["mouse", "touch"],
)
def test_a_hyperplane_is_solved_by_dragging(browser, site, options, drag):
    with watched_page(browser, reduced_motion="reduce", **options) as page:
        open_task(page, site, "separating-hyperplane")
        page.locator(".board").scroll_into_view_if_needed()
        handles = page.locator(".handle:not(.middle)").all()
        for handle, end in zip(handles, separating_ends(page), strict=True):
            drag(page, centre(handle), end)
        expect(page.locator(".line .count")).to_have_text("Points on the wrong side: 0")
        check(page, "correct")
        page.click(".flip")
        check(page, "wrong")


def test_the_colours_are_exact_for_the_values_typed_in(page, site):
    task = open_task(page, site, "separating-hyperplane")
    # Read in the same turn as the key press, so before the server could correct anything.
    states = page.evaluate(
        """(moves) => moves.map(([handle, key, shiftKey]) => {
            document.querySelectorAll(".handle")[handle]
                .dispatchEvent(new KeyboardEvent("keydown", {key, shiftKey}));
            return [[...document.querySelectorAll(".typed")].map((box) => box.value),
                    [...document.querySelectorAll(".halo")].map((h) => h.matches(".positive"))];
        })""",
        [(1, "ArrowDown", True)] * 60
        + [(0, "ArrowDown", False), (2, "ArrowLeft", False), (1, "ArrowUp", True)] * 60,
    )
    on_the_line = 0
    for (w, u), sides in states:
        values = task.read({"w": w, "u": u}).values
        (w1, w2), u = values["w"], values["u"]
        heights = [w1 * Fraction(x) + w2 * Fraction(y) - u for x, y in task.instance["points"]]
        assert sides == [height >= 0 for height in heights]
        on_the_line += 0 in heights
    assert on_the_line


def test_the_line_follows_what_is_typed(page, site):
    task = open_task(page, site, "separating-hyperplane")
    box(page, "w").fill("0; -1")
    box(page, "u").fill("1/2")
    below = sum(y < 0 for _, y in task.instance["points"])
    expect(page.locator(".halo.positive")).to_have_count(below)
    page.locator(".handle.middle").press("ArrowLeft")
    expect(box(page, "w")).to_have_value("0, -1")
    box(page, "w").fill("0; 0")
    expect(page.locator(".halo.positive")).to_have_count(0)


def test_an_assignment_is_solved_by_toggling(page, site):
    instance = open_task(page, site, "max-e2-sat").instance

    def satisfied(bits):
        return sum(any(bits[abs(i) - 1] == (i > 0) for i in one) for one in instance["clauses"])

    best = max(itertools.product((1, 0), repeat=instance["variables"]), key=satisfied)
    for toggle in itertools.compress(page.locator(".toggles button").all(), best):
        toggle.press("Space")
    expect(page.locator(".clauses .satisfied")).to_have_count(satisfied(best))
    check(page, "correct")
    box(page, "assignment").fill("0" * len(best))
    expect(page.locator(".toggles [aria-pressed=true]")).to_have_count(0)
    expect(page.locator(".clauses .satisfied")).to_have_count(satisfied([0] * len(best)))


def test_a_bound_is_solved_with_a_decimal_comma_and_a_typo_is_free(page, site):
    task = open_task(page, site, "generalization-bound", "&lang=de")
    box(page, "epsilon").fill("<img src=x>")
    check(page, "invalid")
    expect(page.locator("#result")).to_contain_text("<img src=x>")
    value = f"{float(Fraction(str(task.solution()['epsilon']))):.4g}"
    box(page, "epsilon").fill(value.replace(".", ","))
    expect(page.locator(".reading")).to_have_text(f"Gelesen als {value}")
    box(page, "epsilon").press("Enter")
    expect(page.locator(".note.correct header")).to_have_text("Richtig1. Versuch")


def test_proof_steps_are_chosen_reordered_and_left_out(page, site):
    task = open_task(page, site, "vc-proof")
    field = next(field for field in task.fields if field.shape == (None,))
    first, second, third, *rest = steps = task.solution()[field.name]
    spare = next(option for option in field.options if option not in steps)

    def step(value, part):
        return page.locator(f".steps [data-value='{value}'] {part}")

    for value in (third, second, first, spare, *rest):
        step(value, "[data-move=add]").press("Enter")
    step(spare, "[data-move=remove]").click()
    step(third, "[data-move=down]").press("Enter")
    page.keyboard.press("Enter")
    page.evaluate("scrollTo({top: 0, behavior: 'instant'})")
    x, y = centre(step(second, ".grip"))
    drag_by_mouse(page, centre(step(first, ".grip")), (x, y - 10))
    expect(box(page, field.name)).to_have_value(", ".join(steps))
    box(page, field.name).fill(f"{second} {first}")
    expect(page.locator(".chosen .grip")).to_have_text([second, first])


def test_labels_are_picked(page, site):
    task = open_task(page, site, "classify-points")
    for group, label in zip(
        page.locator(".pick").all(), task.solution()["predictions"], strict=True
    ):
        group.locator(f"[value='{label}']").press("Space")
    box(page, "error").fill(typed_solution(task)["error"])
    check(page, "correct")


def test_work_survives_a_change_of_language(page, site):
    open_task(page, site, "sample-size")
    box(page, "n").fill("12")
    page.click("#hint")
    expect(page.locator(".note.hint")).to_contain_text("Hint 1")
    page.click("[hreflang=de]")
    expect(page.locator(".note.hint")).to_contain_text("Hinweis 1")
    expect(box(page, "n")).to_have_value("12")


def test_a_failed_check_keeps_the_answer_and_costs_nothing(page, site):
    open_task(page, site, "sample-size")
    page.route("**/check?*", lambda route: route.fulfill(body="a proxy's page"), times=1)
    box(page, "n").fill("12")
    check(page, "invalid")
    expect(page.locator("#result")).to_contain_text("The server did not answer")
    check(page, "wrong")
    expect(page.locator("#result header")).to_contain_text("Attempt 1")


def test_progress_stays_in_the_browser_and_favours_what_went_wrong(page, site):
    open_task(page, site, "sample-size")
    box(page, "n").fill("12")
    check(page, "wrong")
    task = open_task(page, site, "failure-probability")
    box(page, "delta").fill(typed_solution(task)["delta"])
    check(page, "correct")
    page.goto(site)
    expect(page.locator(".topics [data-exercise=sample-size] span")).to_have_text("try again")
    expect(page.locator("#topic-bounds .tally")).to_contain_text("Solved: 1 of")
    drawn = page.evaluate(
        """async () => {
            const { nextEntry } = await import("./static/progress.js");
            const entries = ["sample-size", "new", "failure-probability"].map((name) => ({name}));
            let step = 0;
            Math.random = () => (step++ + 0.5) / 12;
            return Array.from({length: 12}, () => nextEntry(entries).name);
        }"""
    )
    assert drawn == ["sample-size"] * 8 + ["new"] * 3 + ["failure-probability"]
    assert page.context.cookies() == []
    page.on("dialog", lambda dialog: dialog.accept())
    page.click("#forget")
    expect(page.locator(".group li span")).to_have_count(0)


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_exercise_opens_cleanly_on_a_phone(browser, site, menu, language):
    with watched_page(browser, viewport=PHONE) as page:
        requested = []
        page.on("request", lambda request: requested.append(request.url))
        for item in menu.everything.items:
            name = item.exercise.name
            page.goto(f"{site}{name}?seed=a&lang={language}")
            page.evaluate(
                """() => {
                    const hint = document.getElementById("hint");
                    for (let i = 0; i < hint.dataset.count; i++) hint.click();
                    document.getElementById("reveal").click();
                }"""
            )
            page.wait_for_selector("#solution:not([hidden])", state="attached")
            assert not re.search(r"\$|\\[a-zA-Z]|[_^]\{", page.inner_text("main")), name
            assert page.locator(".formula-fault").count() == 0, name
            assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], name
        assert all(address.startswith(site) for address in requested)
