"""A published site on a first visit: the engine's size, and the waits for question and verdict.

    python benchmarks/published_site.py [--visits 5]

Publishes the built-in exercises, serves them on loopback, and visits with a new Chromium profile
each time. The student answers at once, so the first verdict includes the engine's whole start.
CPU time is that of all the browser's processes, and says more than the clock on a busy machine.
"""

import argparse
import gzip
import os
import statistics
import sys
import tempfile
from pathlib import Path

import psutil

import shatterproof as sp
from shatterproof.practice.menu import Item

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.browser import chromium
from support.practice_site import typed_solution, web_folder

FIRST = "separating-hyperplane"
# Times are the page's own, from the start of its navigation.
WATCH_FOR_QUESTION = """
new MutationObserver((_, observer) => {
  if (!document.getElementById("statement")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => (window.questionShown = performance.now())));
}).observe(document, {childList: true, subtree: true});
"""
CHECK = """(answers) => new Promise((resolve) => {
  for (const [name, text] of Object.entries(answers)) {
    const box = document.querySelector(`[data-field="${name}"] .typed`);
    box.value = text;
    box.dispatchEvent(new Event("input"));
  }
  const [result, pressed] = [document.getElementById("result"), performance.now()];
  new MutationObserver(() => resolve([pressed, performance.now(), result.firstChild.className]))
    .observe(result, {childList: true});
  document.getElementById("check").click();
})"""


def browser_cpu() -> dict[int, float]:
    found = {}
    for process in psutil.Process().children(recursive=True):
        try:
            if "chrom" in process.name():
                found[process.pid] = sum(process.cpu_times()[:2])
        except psutil.Error:
            continue
    return found


def cpu_since(before: dict[int, float]) -> float:
    return sum(seconds - before.get(pid, 0) for pid, seconds in browser_cpu().items())


def check(page, exercise) -> tuple[float, float]:
    """When Check was pressed and when the verdict stood, in milliseconds."""
    seed = page.url.partition("seed=")[2].partition("&")[0]
    pressed, shown, style = page.evaluate(CHECK, typed_solution(Item(exercise).task(seed)))
    if "correct" not in style:
        raise SystemExit(f"{exercise.name}: the solution was not accepted.")
    return pressed, shown


def first_visit(page, address: str) -> list[float]:
    page.add_init_script(WATCH_FOR_QUESTION)
    before = browser_cpu()
    page.goto(f"{address}#/{FIRST}", wait_until="commit")
    question = page.wait_for_function("() => window.questionShown").json_value()
    question_cpu = cpu_since(before)
    verdict = check(page, sp.exercise(FIRST))[1]
    return [question / 1000, question_cpu, verdict / 1000, cpu_since(before)]


def later_checks(page, address: str) -> dict[str, tuple[float, float]]:
    """The first check on a new variant of each exercise: its wait and its CPU time, in ms."""
    waits = {}
    for exercise in sp.catalogue():
        page.goto(f"{address}#/{exercise.name}?seed=b")
        page.wait_for_selector(f"[data-exercise='{exercise.name}']")
        page.wait_for_timeout(300)
        before = browser_cpu()
        pressed, shown = check(page, exercise)
        waits[exercise.name] = shown - pressed, 1000 * cpu_since(before)
    return waits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5)
    visits = parser.parse_args().visits
    with tempfile.TemporaryDirectory() as folder, web_folder(folder) as address:
        sp.publish(folder)
        engine = [path.read_bytes() for path in Path(folder).glob("engine-*/*")]
        print(f"engine: {sum(len(gzip.compress(one)) for one in engine) / 1e6:.2f} MB gzipped")
        print(f"        {sum(map(len, engine)) / 1e6:.2f} MB as files")
        runs = []
        with chromium() as browser:
            for visit in range(visits):
                with browser.new_context() as context:
                    page = context.new_page()
                    page.set_default_timeout(120_000)
                    page.wait_for_timeout(1000)
                    runs.append(first_visit(page, address))
                    if visit == visits - 1:
                        later = later_checks(page, address)
    names = ("first question", "  its CPU time", "first verdict", "  its CPU time")
    for name, seconds in zip(names, zip(*runs, strict=True), strict=True):
        print(f"{name}: median {statistics.median(seconds):.2f} s, least {min(seconds):.2f} s")
    slowest = max(later, key=later.__getitem__)
    wait, cpu = (statistics.median(column) for column in zip(*later.values(), strict=True))
    print(f"later verdicts: median {wait:.0f} ms, with {cpu:.0f} ms of CPU time")
    print(f"  over 100 ms: {sum(one > 100 for one, _ in later.values())} of {len(later)}")
    print(f"  slowest: {slowest}, {later[slowest][0]:.0f} ms")
    print(f"load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
