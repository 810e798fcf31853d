import re
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import compress
from urllib.parse import parse_qs, urljoin, urlsplit

import httpx
import pytest
import yaml
from bs4 import BeautifulSoup

import shatterproof as sp
from shatterproof.authoring import Settings
from shatterproof.practice.dials import dials
from shatterproof.practice.menu import Group, Item, Menu
from shatterproof.practice.offering import offer
from shatterproof.practice.server import listen
from shatterproof.practice.wording import words
from shatterproof.rendering.markdown import markdown_faults
from support.practice_site import running_site, typed_solution

OWN_EXERCISE = """
from shatterproof.authoring import *

class Number(Instance):
    n: int

class Size(Settings):
    top: int = 1000

EXERCISE = Exercise(
    name="double-it", topic="warm-up", instance=Number, settings=Size,
    texts=Texts(en="@@ title\\nDouble <b>it\\n@@ statement\\nDouble $<< n >>$.\\n"
                   "@@ solution\\nAdd.\\n@@ feedback off\\nNo."),
    generator=lambda source, size: Number(n=source.integer(1, size.top)),
    fields=lambda number: [Field("twice", "integer")],
    solver=lambda number: {"twice": 2 * number.n},
    grader=lambda number, twice: Verdict.right() if twice == 2 * number.n else Verdict.wrong("off"),
)
"""


@pytest.fixture(scope="module")
def client(site):
    with httpx.Client(base_url=site, timeout=120, trust_env=False) as opened:
        yield opened


def html(response):
    assert response.status_code == 200, response.text
    return BeautifulSoup(response.text, "html.parser")


def test_every_exercise_can_be_solved_by_typing(client, menu):
    for item in menu.everything.items:
        task, address = item.task("a"), f"api/{item.exercise.name}/%s?seed=a"
        reply = client.post(address % "check", json=typed_solution(task)).json()
        assert (reply["status"], reply["score"]) == ("correct", 1), item.exercise.name
        for language in ("en", "de"):
            labels = [task.field_label(field.name, language) for field in task.fields]
            assert markdown_faults("\n\n".join(labels)) == []


def test_every_link_on_the_front_page_leads_to_a_variant(client, menu):
    links = [link["href"] for link in html(client.get("/")).select(".sheets li a")]
    assert len(links) == sum(len(sheet.items) for sheet in menu.sheets) > 0
    for link in links:
        assert html(client.get(link[1:], follow_redirects=True)).select("#statement math")


def test_a_link_keeps_its_variant_and_settings(client):
    address = client.get("/separating-hyperplane?set.dimension=3&lang=de").headers["location"]
    assert parse_qs(urlsplit(address).query).keys() == {"seed", "set.dimension", "lang"}
    first, again = (client.get(address[1:]).text for _ in range(2))
    assert first == again
    assert "<mi>ℝ</mi><mn>3</mn>" in first
    assert client.get("/separating-hyperplane?seed=b&set.dimension=3&lang=de").text != first


def test_practice_seeds_are_not_the_seeds_of_generate():
    exercise = sp.exercise("separating-hyperplane")
    assert Item(exercise).task("a").instance != exercise.generate("a").instance


@pytest.mark.parametrize(("header", "language"), [("fr,de-AT;q=0.8,en", "de"), ("fr", "en")])
def test_the_browser_chooses_the_language(client, header, language):
    assert html(client.get("/", headers={"Accept-Language": header})).html["lang"] == language


def test_both_languages_fill_the_same_gaps():
    for key, english in words("en").items():
        assert re.findall(r"{\w+}", english) == re.findall(r"{\w+}", words("de")[key])


def test_an_unreadable_part_costs_nothing_and_reveals_nothing(client):
    task = Item(sp.exercise("reduction-round-trip")).task("a")
    answers = typed_solution(task) | {"correct": "<b>many"}
    reply = client.post("api/reduction-round-trip/check?seed=a", json=answers).json()
    assert (reply["status"], reply["counts"], reply["score"]) == ("invalid", False, None)
    assert "&lt;b&gt;many" in reply["feedback"]


@pytest.mark.parametrize(("excess", "status"), [("1e-9", "correct"), ("1/2", "wrong")])
def test_the_colours_of_a_typed_line_follow_the_grader(client, excess, status):
    task = Item(sp.exercise("separating-hyperplane")).task("a")
    (w1, w2), positive = task.solution()["w"], [y > 0 for y in task.instance["labels"]]
    lowest = min(w1 * x + w2 * y for x, y in compress(task.instance["points"], positive))
    answers = {"w": f"{w1}; {w2}", "u": f"{lowest} + {excess}"}
    assert task.grade(answers).status == status
    line = client.post("api/separating-hyperplane/read?seed=a", json=answers).json()["line"]
    assert (line["sides"] == positive) == (status == "correct")


def test_a_line_left_beside_a_right_certificate_does_not_seem_to_separate(client):
    item = Item(sp.exercise("separable-or-not"))
    seed = next(s for s in map(str, range(50)) if item.task(s).solution()["separable"] == "no")
    answers = typed_solution(item.task(seed)) | {"w": "1; 0", "u": "0"}
    line = client.post(f"api/separable-or-not/read?seed={seed}", json=answers).json()["line"]
    assert line["sides"] == [x >= 0 for x, _ in item.task(seed).instance["points"]]


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("/nothing", 404),
        ("/a/b/c", 404),
        ("/static/..%2Fsite.py", 404),
        ("/max-e2-sat?seed=" + "a" * 41, 400),
        ("/max-e2-sat?seed=a&set.variables=100000", 400),
        ("/max-e2-sat?seed=a&set.variables=NaN", 400),
        ("/max-e2-sat?seed=a&set.variables=" + "[" * 2000, 400),
        ("/max-e2-sat?seed=a&set.seed=1", 400),
        ("/max-e2-sat?seed=a&set.<script>=1", 400),
    ],
    ids=lambda value: str(value)[:45],
)
def test_a_bad_address_gets_a_page_that_says_so(client, address, status):
    response = client.get(address)
    assert response.status_code == status
    assert "default-src 'none'" in response.headers["content-security-policy"]
    assert "<h1>" in response.text
    assert "<script>" not in response.text


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 400),
        (b"\xff", 400),
        (b"[1]", 400),
        (b'{"n": 1}', 400),
        (b"[" * 60_000, 400),
        (b'{"n": "%s"}' % (b"1" * 1_000_000), 413),
        (b'{"n": "\\ud800", "\\ud800": "1"}', 200),
        (b'{"n": "9^9^9^9"}', 200),
    ],
    ids=lambda value: str(value)[:20],
)
@pytest.mark.parametrize("action", ["read", "check"])
def test_bad_bodies_are_refused_or_unreadable(client, action, body, status):
    assert client.post(f"api/sample-size/{action}?seed=a", content=body).status_code == status


def test_a_course_adds_its_own_exercise_without_unbounded_settings(tmp_path):
    (tmp_path / "exercises").mkdir()
    (tmp_path / "exercises" / "double.py").write_text(OWN_EXERCISE)
    (tmp_path / "course.yaml").write_text("")
    own = sp.exercise("double-it", tmp_path)
    sheet = Group("week", {"en": "Week", "de": "Woche"}, (Item(own, {"top": 5}),))
    with (
        running_site(Menu.of(sp.catalogue(tmp_path), [sheet])) as address,
        httpx.Client(base_url=address, timeout=120, trust_env=False) as client,
    ):
        assert html(client.get("/")).select_one("#topic-warm-up li").text == "Double <b>it"
        number = int(html(client.get("/double-it?seed=a&set.top=5")).mn.text)
        reply = client.post("api/double-it/check?seed=a&set.top=5", json={"twice": f"2*{number}"})
        assert reply.json()["status"] == "correct"
        assert "has no bounds" in client.get("/double-it?seed=a&set.top=6").text


def test_an_assigned_sheet_lends_its_settings_but_not_its_variants(tmp_path):
    course = sp.Course.create(tmp_path / "course")
    (course.root / "sheets" / "own.yaml").write_text(
        "variants: 4\n"
        "questions:\n"
        "  - {id: q1, exercise: separating-hyperplane, settings: {dimension: 3}}\n"
        "  - {id: q2, exercise: separating-hyperplane,\n"
        "     instance: {points: [[4711, 0], [0, 1]], labels: [1, -1]}}\n"
        "  - {id: q3, written: Prove it.}\n"
    )
    course.assign("own")
    menu = offer(course.root).menu
    ((drawn, fixed),) = (sheet.items for sheet in menu.sheets)
    assert (drawn.settings, fixed.settings) == ({"dimension": 3}, {})

    secret = str(yaml.safe_load((course.root / "course.yaml").read_text("utf-8"))["seed"])
    graded = [task.instance for q in ("q1", "q2") for task in course.issued("own").pool(q).tasks()]
    for seed in (secret, "0", "1"):
        assert drawn.task(seed).instance not in graded
        assert fixed.task(seed).instance not in graded
    with running_site(menu) as address:
        assert secret not in httpx.get(address, timeout=120, trust_env=False).text


def test_slow_settings_hold_up_nobody_else_and_cannot_pile_up():
    class Pace(Settings):
        slow: bool = False

    release, real = threading.Event(), sp.exercise("sample-size")

    def generator(source, pace):
        if pace.slow:
            release.wait()
        return real.generator(source, real.read_settings({}))

    exercise = replace(real, settings=Pace, generator=generator)
    with (
        running_site(Menu.of([exercise])) as address,
        httpx.Client(base_url=address, timeout=120, trust_env=False) as client,
        ThreadPoolExecutor(33) as visitors,
    ):
        refused = threading.Event()

        def visit(seed):
            status = client.get(f"/sample-size?seed={seed}&set.slow=true").status_code
            refused.set()
            return status

        statuses = visitors.map(visit, range(33))
        try:
            assert refused.wait(120)
            assert client.get("/sample-size?seed=a").status_code == 200
        finally:
            release.set()
        assert sorted(statuses) == [200] * 32 + [503]


def test_a_port_in_use_is_named(site):
    with pytest.raises(sp.ShatterproofError, match="Choose another --port"):
        listen("127.0.0.1", urlsplit(site).port)


def test_a_folder_that_is_no_course_is_named(tmp_path):
    with pytest.raises(sp.ShatterproofError, match=r"has no course\.yaml"):
        offer(tmp_path)


def test_a_trailing_slash_stays_below_a_prefix(client):
    location = client.get("/sample-size/?seed=a").headers["location"]
    assert urljoin("/prefix/sample-size/?seed=a", location) == "/prefix/sample-size?seed=a"
    for address in ("/static/site.css/", "/api/sample-size/check/"):
        assert "location" not in client.get(address).headers


def test_the_right_answer_at_the_largest_settings_is_not_too_long(client):
    exercise = sp.exercise("reduction-sample")
    largest = {name: dial.high for name, dial in dials(exercise).items() if not dial.choices}
    query = {"seed": "a", **{f"set.{name}": value for name, value in largest.items()}}
    answers = typed_solution(Item(exercise, largest).task("a"))
    reply = client.post("api/reduction-sample/check", params=query, json=answers)
    assert reply.json()["status"] == "correct"


def test_a_link_with_unfit_settings_leads_to_the_form(client):
    response = client.get("/fewest-errors?set.size=10&lang=de")
    page = BeautifulSoup(response.text, "html.parser")
    assert (response.status_code, page.select_one("[name='set.size']")["value"]) == (400, "10")
    assert "12 bis 40" in page.select_one("#fault-size").text
