import io
import os
import random
import re
import signal
import subprocess
import sys
from collections import Counter
from functools import partial

import httpx
import pytest
from rich.console import Console

import shatterproof as sp
from shatterproof.practice.dialogue import Quiz
from shatterproof.practice.menu import Item
from shatterproof.practice.progress import Round, next_item
from support.practice_site import typed_solution


def play(name, lines, language="en", questions=1):
    lines = iter(lines)

    def ask(prompt):
        line = next(lines, EOFError)
        if isinstance(line, str):
            return line
        raise line

    console = Console(file=io.StringIO(), width=100, force_terminal=False)
    rounds = Quiz(console, language, ask).run([Item(sp.exercise(name))], "a", questions)
    return rounds, console.file.getvalue()


def solution(name):
    task = Item(sp.exercise(name)).task("a")
    return [typed_solution(task).get(field.name, "") for field in task.fields]


POSIX = os.name == "posix"


def command(*arguments):
    return subprocess.Popen(
        [sys.executable, "-m", "shatterproof", *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1"},
        # A test run in the background ignores Ctrl-C, and would hand that down.
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL) if POSIX else None,
    )


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_exercise_can_be_read_and_solved(menu, language):
    for name in (item.exercise.name for item in menu.everything.items):
        lines = [":hint"] * 5 + solution(name) + [":solution", ":quit"]
        rounds, text = play(name, lines, language, questions=None)
        assert [(one.attempts, one.best) for one in rounds] == [(1, 1)], name
        assert not re.search(r"\$|\\[a-zA-Z]|[_^]\{", text), name


def test_only_readable_answers_cost_an_attempt():
    (one,), text = play("sample-size", ["lots", "", "1/0", ":what", "12", *solution("sample-size")])
    assert (one.attempts, one.best) == (2, 1)
    assert "`lots` cannot be read as a number" in text
    assert "Read as: 12" in text
    assert "Solved: 1 of 1" in text


def test_enter_keeps_a_part_from_the_last_attempt():
    w, u = solution("separating-hyperplane")
    (one,), text = play("separating-hyperplane", [w, "1e9", "", u])
    assert (one.attempts, one.best) == (2, 1)
    assert "wrong side" in text


def test_the_summary_tells_skipped_from_revealed():
    rounds, text = play("sample-size", [":weiter", ":lösung", ""], "de", questions=None)
    assert [one.revealed for one in rounds] == [False, True]
    summary = text.partition("Zusammenfassung")[2]
    assert re.search(r"Übersprungen.*Lösung angesehen.*0 von 2", summary, re.DOTALL)


@pytest.mark.parametrize("ending", [EOFError, KeyboardInterrupt, ":quit"])
def test_leaving_midway_still_gives_the_summary(ending):
    assert "Solved: 0 of 1" in play("sample-size", ["12", ending])[1]


def test_the_next_question_favours_what_went_wrong(menu):
    failed, new, solved, last = items = menu.everything.items[:4]
    rounds = [Round(failed, 1), Round(solved, 1, best=1), Round(last, 1)]
    source = random.Random(0)
    drawn = Counter(next_item(items, rounds, source).exercise for _ in range(600))
    assert [one for one, _ in drawn.most_common()] == [i.exercise for i in (failed, new, solved)]


def test_an_unknown_name_gets_a_suggestion(menu):
    with pytest.raises(sp.ShatterproofError, match="Did you mean 'bounds'"):
        menu.narrowed_to("bonds")


def test_the_command_ends_cleanly_with_its_input():
    with command("quiz", "sample-size", "--seed", "a") as quiz:
        text, _ = quiz.communicate(solution("sample-size")[0] + "\n", timeout=300)
    assert quiz.returncode == 0
    assert "Solved: 1 of 1" in text


@pytest.mark.skipif(not POSIX, reason="sends a POSIX signal")
def test_ctrl_c_ends_the_quiz_and_the_server_cleanly():
    with command("quiz", "sample-size") as quiz:
        quiz.stdin.write("12\n")
        quiz.stdin.flush()
        next(line for line in quiz.stdout if "Attempt 1" in line)
        quiz.send_signal(signal.SIGINT)
        assert "Solved: 0 of 1" in quiz.stdout.read()
    assert quiz.returncode == 0

    with command("serve", "--port", "0") as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            assert httpx.get(address, timeout=120, trust_env=False).status_code == 200
        finally:
            server.send_signal(signal.SIGINT)
        assert server.stdout.read() == ""
    assert server.returncode == 0
