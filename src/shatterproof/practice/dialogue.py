"""The quiz in a terminal."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from shatterproof.answers.fields import Field
from shatterproof.answers.reader import is_blank, shown
from shatterproof.core.result import Result, status_of
from shatterproof.core.task import Task
from shatterproof.practice.menu import Item
from shatterproof.practice.progress import Round, next_item
from shatterproof.practice.replies import is_attempt, practice_feedback
from shatterproof.practice.wording import words
from shatterproof.rendering.figures import Plane
from shatterproof.rendering.terminal import plane_text, to_terminal, to_terminal_line

_COMMANDS = {
    **dict.fromkeys(("hint", "hinweis", "h"), "hint"),
    **dict.fromkeys(("solution", "lösung", "loesung", "s", "l"), "solution"),
    **dict.fromkeys(("skip", "next", "weiter", "n", "w"), "skip"),
    **dict.fromkeys(("quit", "exit", "ende", "q", "e"), "quit"),
}
_COLOURS = {"correct": "green", "partial": "yellow", "wrong": "red"}


class _QuestionLeftError(Exception):
    """The student skipped the question or opened its solution."""


class Quiz:
    def __init__(self, console: Console, language: str, ask: Callable[[str], str] = input) -> None:
        self._console = console
        self._language = language
        self._words = words(language)
        self._ask = ask
        self._rounds: list[Round] = []

    def run(self, items: Sequence[Item], seed: str, questions: int | None = None) -> list[Round]:
        """Ask until `questions` are done, or until :quit, Ctrl-C or the end of the input."""
        source = random.Random(seed)
        self._say(self._words["commands"], "dim")
        try:
            for number in count(1) if questions is None else range(1, questions + 1):
                item = next_item(items, self._rounds, source)
                task = item.task(seed if number == 1 else f"{seed}-{number}")
                self._rounds.append(Round(item))
                self._present(task, number)
                self._work_on(task)
                if number != questions and (self._round.best == 1 or self._round.revealed):
                    self._pause(task)
        except (EOFError, KeyboardInterrupt):
            self._console.print()
            if self._rounds and self._round == Round(self._round.item):
                self._rounds.pop()
        self._summarise()
        return self._rounds

    @property
    def _round(self) -> Round:
        return self._rounds[-1]

    def _say(self, text: str, style: str = "") -> None:
        self._console.print(Text(text, style))

    def _section(self, heading: Text, markdown: str, plane: Plane | None = None) -> None:
        self._console.print()
        self._console.print(heading)
        if markdown:
            self._console.print(to_terminal(markdown))
        if plane is not None and plane.points:
            self._console.print()
            self._console.print(plane_text(plane))
        self._console.print()

    def _present(self, task: Task, number: int) -> None:
        place = self._words["question"].format(count=number)
        self._console.print()
        self._console.rule(Text(place, "dim"), align="left", style="dim")
        title = Text(task.exercise.title(self._language), "bold")
        self._section(title, task.statement(self._language), task.plane())
        if len(task.fields) > 1 and any(field.optional for field in task.fields):
            self._say(self._words["may-skip"], "dim")

    def _work_on(self, task: Task) -> None:
        answers: dict[str, str] = {}
        try:
            while self._round.best < 1:
                for field in task.fields:
                    answers[field.name] = self._entry(task, field, answers.get(field.name, ""))
                self._judge(task.grade(answers))
        except _QuestionLeftError:
            return

    def _entry(self, task: Task, field: Field, earlier: str) -> str:
        """Asks until the part can be read, so an unreadable answer never costs an attempt."""
        self._introduce(task, field)
        while True:
            text = self._ask(f"{field.name}> ").strip()
            if text.startswith(":"):
                self._obey(task, text)
                continue
            text = text or (earlier if len(task.fields) > 1 else "")
            if is_blank(text):
                if field.optional and len(task.fields) > 1:
                    return ""
                self._say(self._words["commands"], "dim")
                continue
            reading = task.read({field.name: text})
            if field.name in reading.values:
                understood = shown(field, reading.values[field.name])
                self._say(f"{self._words['read-as']}: {understood}", "dim")
                return text
            for problem in reading.problems:
                if problem.field in (field.name, None):
                    self._console.print(to_terminal_line(problem.message(self._language)))
            self._say(self._words["free-attempt"], "dim")

    def _introduce(self, task: Task, field: Field) -> None:
        label = to_terminal_line(task.field_label(field.name, self._language))
        if field.options:
            label.append(f" ({', '.join(field.options)})", "dim")
        if len(field.shape) == 2:
            label.append(" (…, …), (…, …), …", "dim")
        if label.plain != field.name:
            self._console.print(label)

    def _obey(self, task: Task, text: str) -> None:
        command = _command(text)
        if command == "quit":
            raise EOFError
        if command == "solution":
            self._rounds[-1] = replace(self._round, revealed=True)
            self._show_solution(task)
        if command in ("solution", "skip"):
            raise _QuestionLeftError
        hints, taken = task.hints(self._language), self._round.hints
        if command != "hint":
            self._say(self._words["commands"], "dim")
        elif taken == len(hints):
            self._say(self._words["no-more-hints"], "dim")
        else:
            self._rounds[-1] = replace(self._round, hints=taken + 1)
            heading = f"{self._words['one-hint']} {taken + 1}/{len(hints)}"
            self._section(Text(heading, "bold"), hints[taken])

    def _judge(self, result: Result) -> None:
        heading = self._verdict(result.status, result.score)
        if is_attempt(result):
            attempts, best = self._round.attempts + 1, max(self._round.best, result.score or 0)
            self._rounds[-1] = replace(self._round, attempts=attempts, best=best)
            heading.append(f" · {self._words['attempt'].format(count=attempts)}", "not bold dim")
        plane = result.task.plane(result.reading.values)
        helpful = result.status != "correct" and plane != result.task.plane()
        self._section(
            heading, practice_feedback(result, self._language), plane if helpful else None
        )
        if result.status != "correct" and len(result.task.fields) > 1:
            self._say(self._words["keep"], "dim")

    def _verdict(self, status: str, score: float | None) -> Text:
        share = f" ({min(score, 0.99):.0%})" if status == "partial" and score else ""
        return Text(self._words[status] + share, f"bold {_COLOURS.get(status, '')}")

    def _show_solution(self, task: Task) -> None:
        self._section(Text(self._words["solution"], "bold"), task.worked_solution(self._language))

    def _pause(self, task: Task) -> None:
        while (command := _command(self._ask(f"{self._words['go-on']}> "))) == "solution":
            self._show_solution(task)
        if command == "quit":
            raise EOFError

    def _summarise(self) -> None:
        if not self._rounds:
            return
        table = Table(box=box.SIMPLE_HEAD, show_edge=False)
        for key in ("exercise", "result"):
            table.add_column(self._words[key], overflow="fold")
        for key in ("attempts", "hints"):
            table.add_column(self._words[key], justify="right")
        for one in self._rounds:
            status = "revealed" if one.revealed else status_of(one.best)
            verdict = self._verdict(status if one.attempts or one.revealed else "skipped", one.best)
            title = Text(one.item.exercise.title(self._language))
            table.add_row(title, verdict, str(one.attempts), str(one.hints))
        solved = sum(one.best == 1 for one in self._rounds)
        self._console.rule(Text(self._words["summary"], "bold"), align="left", style="dim")
        self._console.print(table)
        self._say("\n" + self._words["mastered"].format(done=solved, count=len(self._rounds)))


def _command(text: str) -> str | None:
    return _COMMANDS.get(text.strip().removeprefix(":").strip().casefold())
