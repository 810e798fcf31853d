"""Work is never wiped, and inputs do what a finger means."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import watched_page
from support.practice_page import box, centre, check, drag_by_mouse, drag_by_touch, open_task
from support.practice_site import typed_solution

TOUCH = {"viewport": {"width": 390, "height": 740}, "has_touch": True, "reduced_motion": "reduce"}


@pytest.fixture
def phone(browser):
    with watched_page(browser, **TOUCH) as page:
        yield page


def test_half_picked_buttons_survive_and_are_named(page, site):
    open_task(page, site, "classify-points")
    groups = page.locator(".pick")
    groups.nth(0).locator("[value='1']").check()
    groups.nth(2).locator("[value='-1']").check()
    page.reload()
    page.click("[hreflang=de]")
    expect(page.locator(".pick :checked")).to_have_count(2)
    groups.nth(1).locator("[value='1']").check()
    expect(box(page, "predictions")).to_have_value(re.compile(r"^1, 1, -1, \?"))
    check(page, "invalid")
    expect(page.locator("#result")).to_contain_text("fehlt noch eine Wahl: Nummer 4, 5,")


@pytest.mark.parametrize(
    ("name", "field", "control", "typo"),
    [
        ("max-e2-sat", "assignment", ".toggles button", "1 0 1 1 0 2 1 1"),
        ("vc-proof", "steps", "[data-move=add]", "1, 2, 77"),
        ("separating-hyperplane", "w", ".flip", "1, 2x"),
        ("shatter-your-points", "points", ".add", "(1, 2), (3"),
    ],
)
def test_a_widget_waits_for_text_that_it_cannot_read(page, site, name, field, control, typo):
    open_task(page, site, name)
    box(page, field).fill(typo)
    expect(page.locator(".reading.problem")).to_contain_text("Mend it, or clear it")
    page.locator(control).first.click()
    expect(box(page, field)).to_have_value(typo)
    box(page, field).fill("")
    expect(page.locator(".locked")).to_have_count(0)
    page.locator(control).first.click()
    expect(box(page, field)).not_to_have_value("")


def test_a_widget_waits_for_a_slow_reply(page, site):
    open_task(page, site, "max-e2-sat")
    held = []
    page.route("**/read?*", lambda route: held.append(route), times=1)
    with page.expect_request("**/read?*"):
        box(page, "assignment").fill("01111111")
    page.locator(".toggles button").first.click()
    expect(box(page, "assignment")).to_have_value("01111111")
    held.pop().continue_()
    expect(page.locator(".toggles [aria-pressed=true]")).to_have_count(7)
    page.locator(".toggles button").first.click()
    expect(box(page, "assignment")).to_have_value(", ".join("1" * 8))
    expect(page.locator(".clauses small").last).to_have_text("22")


def test_verdict_and_solution_survive_and_an_older_variant_undoes_nothing(page, site):
    open_task(page, site, "sample-size")
    box(page, "n").fill("12")
    check(page, "wrong")
    task = open_task(page, site, "sample-size", seed="b")
    box(page, "n").fill(typed_solution(task)["n"])
    check(page, "correct")
    open_task(page, site, "sample-size")
    page.click("#hint")
    page.click("#reveal")
    expect(page.locator("#solution")).to_be_visible()
    page.click("[hreflang=de]")
    expect(page.locator("#result header")).to_have_text("Noch nicht richtig1. Versuch")
    expect(page.locator("#solution h2")).to_be_visible()
    page.goto(site)
    expect(page.locator(".topics [data-exercise=sample-size] span")).to_have_text("solved")


def test_after_a_network_cut_reading_and_figure_follow_the_verdict(page, site):
    task = open_task(page, site, "separating-hyperplane")
    box(page, "w").fill("0; 0")
    box(page, "u").fill("7")
    expect(page.locator(".reading").last).to_have_text("Read as 7")
    page.route("**/read?*", lambda route: route.fulfill(body="a proxy's page"))
    for field, text in typed_solution(task).items():
        box(page, field).fill(text)
    expect(page.locator(".reading").last).to_be_empty()
    check(page, "correct")
    expect(page.locator(".reading").last).to_have_text(f"Read as {task.solution()['u']}")
    expect(page.locator(".line .count")).to_have_text("Points on the wrong side: 0")


def test_unfit_settings_are_explained_beside_their_field(browser, site):
    page = browser.new_page()  # Not watched, since a refusal is an error in the console.
    open_task(page, site, "fewest-errors", "&lang=de")
    page.click(".dials summary")
    page.get_by_label("Anzahl der Punkte").fill("10")
    page.click("#dials button")
    expect(page.locator("#fault-size")).to_contain_text("12 bis 40")
    page.get_by_label("umgedrehten Labels").fill("2")
    page.click("#dials button")
    expect(page.locator(".halo")).to_have_count(10)


def test_swapping_sides_negates_what_was_typed(page, site):
    open_task(page, site, "separating-hyperplane")
    box(page, "w").fill("1, 2")
    box(page, "u").fill("1/3")
    expect(page.locator(".line:not(.locked, .unset)")).to_be_visible()
    page.click(".flip")
    expect(box(page, "w")).to_have_value("-1, -2")
    expect(box(page, "u")).to_have_value("-1/3")
    expect(page.locator(".locked")).to_have_count(0)
    page.locator(".handle.middle").press("ArrowUp")
    expect(box(page, "u")).not_to_have_value("-1/3")
    expect(box(page, "w")).to_have_value("-1, -2")


def test_the_marked_points_are_in_view_after_a_check(phone, site):
    open_task(phone, site, "separating-hyperplane")
    box(phone, "w").fill("0; 1")
    box(phone, "u").fill("0")
    check(phone, "wrong")
    expect(phone.locator("#result .flag").first).to_be_in_viewport()


def test_taps_on_a_proof_do_what_they_mean(phone, site):
    a, b, c, *_ = open_task(phone, site, "vc-proof").fields[0].options
    chosen = phone.locator(".chosen .grip")
    first = phone.locator(".spare [data-move=add]").first
    first.scroll_into_view_if_needed()
    phone.mouse.dblclick(*centre(first))
    expect(chosen).to_have_count(1)

    box(phone, "steps").fill(f"{a}, {b}, {c}")
    up = phone.locator(f"[data-value='{c}'] [data-move=up]")
    up.scroll_into_view_if_needed()
    spot = centre(up)
    for order in ([a, c, b], [c, a, b]):
        phone.touchscreen.tap(*spot)
        expect(chosen).to_have_text(order)

    (x, y), top = centre(chosen.nth(1)), phone.evaluate("scrollY")
    drag_by_touch(phone, (x, y), (x, y - 160))
    phone.wait_for_function("(top) => scrollY > top", arg=top)
    expect(box(phone, "steps")).to_have_value(f"{c}, {a}, {b}")


def test_a_table_that_is_cut_off_says_so(phone, site):
    open_task(phone, site, "clause-cases", "&set.variables=8")
    phone.click("#reveal")
    expect(phone.locator("#solution .table-scroll").first).to_have_attribute(
        "data-more", re.compile("Scroll")
    )


def test_a_box_grows_and_numbers_its_rows(page, site):
    open_task(page, site, "reduction-sample")
    box(page, "points").fill("[\n" + "[1, 0, 0, 0, 0],\n" * 36 + "]")
    assert page.inner_text(".row-numbers").split() == [str(row) for row in range(1, 37)]
    assert box(page, "points").evaluate("(box) => box.scrollHeight <= box.clientHeight")


def test_a_formula_is_typeset_while_it_is_tapped_in(phone, site):
    open_task(phone, site, "growth-formula")
    for sign in ("N", "^", "N", "/", "N"):
        phone.locator(".signs").get_by_text(sign, exact=True).tap()
    expect(box(phone, "growth")).to_be_focused()
    expect(phone.locator(".reading mfrac msup")).to_have_text("NN")


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_points_are_placed_dragged_and_removed(browser, site, touch):
    with watched_page(browser, **(TOUCH if touch else {"reduced_motion": "reduce"})) as page:
        task = open_task(page, site, "shatter-your-points", "&set.proof=false", proof=False)
        page.locator(".board").scroll_into_view_if_needed()
        # The scale comes from the two points that the figure shows.
        (p, q), marks = task.instance["prescribed"], page.locator(".board .point circle")
        seen = [centre(marks.nth(0)), centre(marks.nth(1))]

        def on_screen(point):
            return [
                seen[0][i] + (point[i] - p[i]) * (seen[1][i] - seen[0][i]) / (q[i] - p[i])
                for i in (0, 1)
            ]

        tap = page.touchscreen.tap if touch else page.mouse.click
        drag = drag_by_touch if touch else drag_by_mouse
        first, second = task.solution()["points"]
        tap(*on_screen(first))
        page.click(".placing .add")
        drag(page, centre(page.locator(".handle").last), on_screen(second))
        expect(box(page, "points")).to_have_value(f"{tuple(first)}\n{tuple(second)}")
        box(page, "vc_dimension").fill("4")
        check(page, "correct")
        page.click(".placing .remove")
        expect(box(page, "points")).to_have_value(f"{tuple(first)}")


def test_keys_move_a_point_and_round_no_other(page, site):
    left, right, low, _ = open_task(page, site, "shatter-your-points").instance["window"]
    box(page, "points").fill(f"{left}+1/3, {low}\n{right}, {low}")
    expect(page.locator(".handle")).to_have_count(2)
    for key in ("ArrowRight", "ArrowUp", "Shift+ArrowUp"):
        page.locator(".handle").last.press(key)
    exact = f"({3 * left + 1}/3, {low})"
    expect(box(page, "points")).to_have_value(f"{exact}\n({right}, {round(low + 1.1, 1)})")
    page.keyboard.press("Delete")
    expect(box(page, "points")).to_have_value(exact)
