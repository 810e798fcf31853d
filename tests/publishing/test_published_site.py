"""One file, so that a parallel run publishes the site only once."""

import gzip
import io
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tarfile
from base64 import b64decode
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

import shatterproof as sp
from shatterproof.answers.plain import plain_data
from shatterproof.practice import replies
from shatterproof.practice.menu import Item
from shatterproof.practice.offering import offer
from shatterproof.publishing.runtime import Pin, obtain
from support.browser import PHONE, watched_page
from support.firefox import firefox
from support.practice_site import typed, typed_solution, web_folder
from support.simulated_class import files_in

expect.set_options(timeout=120_000)

INTERRUPTED = Path(__file__).parents[1] / "support" / "interrupted.py"
FOLDER, PATH = Path("any", "old path"), "any/old%20path/"
SCORM_AGAIN = Pin(
    "scorm-again-3.4.3.tgz", "f182724b4614c34a616a92d7e4d8967392013c5fae74116db98a5c5a11db5edb"
)
PLATFORM = """<!doctype html><link rel="icon" href="data:,"><script src="scorm12.min.js"></script>
<iframe width="1200" height="850"></iframe>
<script>
const errors = [];
function launch(stored) {
  window.API = new Scorm12API({logLevel: 5});
  API.loadFromJSON(stored);
  API.on("LMSSetValue", (name) => API.LMSGetLastError() === "0" || errors.push(name));
  document.querySelector("iframe").src = "package/index.html";
}
</script>"""
SEED = "() => new URLSearchParams(location.hash.split('?')[1]).get('seed')"


@pytest.fixture(scope="module")
def root(web_root, publication):
    with web_folder(web_root) as address:
        yield address


@pytest.fixture(scope="module")
def items(course, publication):
    offered = offer(course.root, as_files=True).menu.everything.items
    return {one.exercise.name: one for one in offered if one.exercise.name in publication.offered}


def box(page, field):
    return page.locator(f"[data-field={field}] .typed")


def check(page, answers, status):
    for field, text in answers.items():
        box(page, field).fill(text)
    page.locator("#check").click()
    expect(page.locator(f"#result:not(.stale) .note.{status}")).to_be_visible()


def scorm_runtime():
    with tarfile.open(fileobj=io.BytesIO(obtain(SCORM_AGAIN))) as archive:
        return archive.extractfile("package/dist/scorm12.min.js").read()


def seed_of(address):
    return re.search(r"seed=(\w+)", address)[1]


def test_it_says_what_it_offers_and_what_it_cannot(publication):
    questions = ("number", "formula", "several", "one", "parts", "computed")
    assert set(publication.own) == {
        *("regardless", "was-graded", "union-bound", "running.free"),
        *(f"over.{name}" for name in questions),
    }
    assert set(publication.offered) == {*publication.own, *(one.name for one in sp.catalogue())}
    assert "needs numpy" in publication.held_back["with-numpy"]


def test_no_file_holds_graded_work(course, web_root, publication):
    texts = []
    for path in filter(Path.is_file, (web_root / FOLDER).rglob("*")):
        content = path.read_bytes()
        texts.append(gzip.decompress(content) if path.suffix == ".bin" else content)
        if path.name == "contents.bin":
            parcels = json.loads(texts[-1])["own"].values()
            texts += [b64decode(file) for parcel in parcels for file in parcel["files"].values()]
    everything = b"\n".join(texts)
    found = set(re.findall(rb"SECRET-([a-z-]+)", everything))
    assert found == {b"regardless", b"was-graded"}
    assert str(course.settings.seed).encode() not in everything
    assert b'sheets/week01.yaml"' not in everything


def test_a_kill_leaves_a_whole_site_and_publishing_again_finishes_it(publication, tmp_path):
    """The middle write gets the kill; with SHATTERPROOF_EVERY_WRITE=1, each in turn."""

    def replace_site(name, fault, moment):
        folder = shutil.copytree(tmp_path / "old", tmp_path / name)
        arguments = [fault, str(moment), "publish", folder, "--only", "sauer-bound"]
        command = [sys.executable, INTERRUPTED, *arguments]
        return folder, subprocess.run(command, capture_output=True, text=True, check=False)

    def contents(folder):
        return {str(path.relative_to(folder)): data for path, data in files_in(folder).items()}

    sp.publish(tmp_path / "old", only="sample-size")
    folder, counted = replace_site("new", "count", 0)
    old, new = contents(tmp_path / "old"), contents(folder)
    writes = range(1, int(counted.stderr.split()[-1]) + 1)
    for moment in writes if os.environ.get("SHATTERPROOF_EVERY_WRITE") else [len(writes) // 2]:
        folder, killed = replace_site(str(moment), "kill", moment)
        assert killed.returncode == -signal.SIGKILL
        found = contents(folder)
        named = old if found["index.html"] == old["index.html"] else new
        assert all(found.get(name) == named[name] for name in named if name != "offline.js")
        sp.publish(folder, only="sauer-bound")
        assert contents(folder) == new


def test_the_engine_is_at_most_ten_megabytes_gzipped(web_root, publication):
    files = list((web_root / FOLDER).glob("engine-*/*"))
    sizes = [
        len(gzip.compress(one.read_bytes(), 1 if one.suffix == ".bin" else 6)) for one in files
    ]
    assert 5_000_000 < sum(sizes) <= 10_000_000


def test_a_visit_from_the_first_question_to_a_day_without_network(browser, web_root, items):
    with watched_page(browser, viewport=PHONE, locale="de-DE") as page:
        requested, held, workers = [], [], []
        page.context.on("request", lambda request: requested.append(request.url))
        page.on("worker", lambda worker: workers.append(worker))
        with web_folder(web_root) as root:
            page.context.route("**/python.bin", lambda route: held.append(route), times=1)
            page.goto(root + PATH)
            page.click(".topics [data-exercise=sample-size] a")
            # The engine cannot have started, yet there is a question, in both languages.
            expect(page.locator("#statement math").first).to_be_visible()
            box(page, "n").fill("12")
            page.click("[hreflang=en]")
            expect(page.locator("#check")).to_have_text("Check")
            page.click("#check")
            expect(page.locator(".waiting")).to_be_visible()
            held.pop().continue_()
            expect(page.locator("#result .note.wrong")).to_contain_text("Attempt 1")

            first = seed_of(page.url)
            page.click("#another")
            expect(page.locator(".heading code")).not_to_have_text(first)
            check(page, typed_solution(items["sample-size"].task(seed_of(page.url))), "correct")
            page.go_back()
            expect(page.locator("#result .note.wrong")).to_be_visible()

            page.goto(f"{root}{PATH}#/max-e2-sat?seed=a&set.variables=12")
            expect(page.locator("#fault-variables")).to_contain_text("von 2 bis 11")
            page.fill("[name='set.variables']", "11")
            page.click("#dials button")
            expect(page.locator(".toggles button")).to_have_count(11)
            page.goto(f"{root}{PATH}#/running.fixed")
            expect(page.locator("h1")).to_have_text("Diese Seite gibt es nicht.")
            assert len(workers) == 1
            page.wait_for_function("() => navigator.serviceWorker.controller")
            assert all(address.startswith(root + PATH) for address in requested)

        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto("about:blank")
        page.goto(root + PATH)
        expect(page.locator(".topics [data-exercise=sample-size] span")).to_have_text("gelöst")
        page.goto(f"{root}{PATH}#/over.formula?seed=b")
        check(page, {"value": r"\sqrt{\frac{\ln 40}{2N}}"}, "correct")


def test_the_browser_gives_the_replies_of_cpython_for_every_exercise(page, root, items):
    requests, expected = [], []
    for number, (name, item) in enumerate(items.items()):
        task, language = item.task("a"), ("en", "de")[number % 2]
        mistaken = (mistake.answer(task.model) for mistake in item.exercise.mistakes)
        answers = [task.solution(), *(plain_data(dict(one)) for one in mistaken if one)][:5]
        texts = [{k: typed(v) for k, v in one.items() if v is not None} for one in answers]
        for one in [*texts, dict.fromkeys(texts[0], "1/0")]:
            requests.append(["check", name, {"seed": "a"}, language, one])
            expected.append(replies.check(task, language, one))
        assert expected[-len(texts) - 1]["status"] == "correct"
        for action in (replies.hints, replies.solution):
            requests.append([action.__name__, name, {"seed": "a"}, language, {}])
            expected.append(action(task, language, {}))
    page.route("**/published.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(root + PATH)
    answered = page.evaluate(
        """async (requests) => {
            const facts = JSON.parse(document.getElementById("facts").textContent);
            const { engineIn } = await import(`./${facts.site}/engine.js`);
            const engine = engineIn(new URL(`${facts.engine}/`, location.href).href, () => {});
            return JSON.stringify(await Promise.all(requests.map((one) => engine.call(one))));
        }""",
        requests,
    )
    assert {"correct", "partial", "wrong", "invalid"} <= {one.get("status") for one in expected}
    for request, ours, theirs in zip(requests, expected, json.loads(answered), strict=True):
        assert theirs == json.loads(json.dumps(ours)), request


def test_an_engine_that_failed_to_load_is_tried_again(page, root):
    page.context.route("**/library.bin", lambda route: route.fulfill(body="a proxy's page"))
    page.goto(f"{root}{PATH}#/over.several")
    page.check("[value=a]")
    page.check("[value=c]")
    check(page, {}, "invalid")
    expect(page.locator("#result")).to_contain_text("could not be loaded")
    page.context.unroute("**/library.bin")
    page.click("#check")
    expect(page.locator("#result header")).to_contain_text("Attempt 1")
    expect(box(page, "value")).to_have_value("a c")


def test_a_scorm_package_reports_to_an_independent_runtime(page, root, web_root, tmp_path):
    course = sp.Course.create(tmp_path, sheets=[])
    (tmp_path / "sheets" / "two.yaml").write_text(
        "title: Q & <A>\nvariants: 1\nquestions:\n"
        "  - {id: q1, exercise: sample-size}\n"
        "  - {id: q2, ask: Six times seven, number: 42, practice: true}\n"
    )
    course.assign("two")
    sp.publish(None, tmp_path, only="two", scorm=tmp_path / "two.zip")
    with ZipFile(tmp_path / "two.zip") as package:
        package.extractall(web_root / "package")
        manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
        listed = {file.get("href") for file in manifest.iterfind(".//{*}file")}
        assert listed == set(package.namelist()) - {"imsmanifest.xml"}
    assert manifest.findtext(".//{*}item/{*}title") == "Q & <A>"
    (web_root / "scorm12.min.js").write_bytes(scorm_runtime())
    (web_root / "platform.html").write_text(PLATFORM)
    frame = page.frame_locator("iframe")

    def stored():
        assert page.evaluate("errors") == []
        return page.evaluate("API.renderCMIToJSONObject().cmi")

    def standing():
        core = stored()["core"]
        return core["lesson_status"], core["score"]["raw"]

    page.goto(f"{root}platform.html")
    page.evaluate("launch({})")
    frame.locator("[data-exercise='two.q2'] a").click()
    assert standing() == ("incomplete", "")
    check(frame, {"value": "42"}, "correct")
    assert standing() == ("incomplete", "50")
    frame.locator("#another").click()
    expect(box(frame, "value")).to_have_value("")
    check(frame, {"value": "41"}, "wrong")
    assert standing() == ("incomplete", "50")

    page.evaluate("document.querySelector('iframe').src = 'about:blank'")
    page.wait_for_function("() => API.isTerminated()")
    earlier = stored()
    assert earlier["core"]["exit"] == "suspend"
    assert "progress" not in page.evaluate("Object.keys(localStorage).join()")
    kept = {key: earlier["core"][key] for key in ("lesson_status", "score")}
    page.evaluate("launch", {"core": kept, "suspend_data": earlier["suspend_data"]})
    expect(frame.locator("#standing")).to_contain_text("Score so far: 50 %")
    frame.locator("[data-exercise=sample-size] a").click()
    task = Item(sp.exercise("sample-size")).task(frame.locator("#answer").evaluate(SEED))
    check(frame, typed_solution(task), "correct")
    assert standing() == ("completed", "100")


def test_the_main_paths_in_firefox(root, items, tmp_path):
    with firefox(tmp_path) as fox:
        fox.send("Navigate", url=f"{root}{PATH}#/?lang=en")
        fox.click(".topics [data-exercise=growth-formula] a")
        field = "[data-field=growth] .typed"
        fox.find(field)
        task = items["growth-formula"].task(seed_of(fox.send("GetCurrentURL")))
        fox.type(field, typed_solution(task)["growth"])
        fox.find(".reading math")
        fox.click("#check")
        fox.find("#result .correct")
        fox.click("[hreflang=de]")
        assert fox.read("[lang=de] #result .correct strong") == "Richtig"
        for button, shown in (("#hint", ".note.hint"), ("#reveal", "#solution math")):
            fox.click(button)
            fox.find(shown)

        fox.send("Navigate", url=f"{root}{PATH}#/shatter-your-points?seed=a")
        fox.click(".placing .add")
        before = fox.read("[data-field=points] .typed", "value")
        fox.type(".handle", "\ue014")  # The right arrow.
        x, y = map(int, re.findall(r"-?\d+", before))
        assert fox.read("[data-field=points] .typed", "value") == f"({x + 1}, {y})"
        fox.click("#check")
        fox.find("#result .wrong svg")
