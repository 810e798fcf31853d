"""Commands on one exercise: list, show, solve, check and verify."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from shatterproof.cli.options import CourseOption, LanguageOption
from shatterproof.cli.output import print_checks, print_columns, print_markdown
from shatterproof.errors import ShatterproofError, suggestion

if TYPE_CHECKING:
    from shatterproof.core.exercise import AnyExercise
    from shatterproof.core.task import Task
    from shatterproof.questions.base import Question

Name = Annotated[
    str,
    typer.Argument(metavar="EXERCISE", help="A name from 'shatterproof list', or SHEET/QUESTION."),
]
Seed = Annotated[str | None, typer.Option(help="Any text. Without it, the seed is 0.")]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="A setting; repeatable.")
]
InstanceFile = Annotated[
    Path | None,
    typer.Option("--instance", metavar="FILE", help="Your own data: DIMACS, CSV, JSON or YAML."),
]
Optimum = Annotated[
    int | None, typer.Option(help="With a DIMACS file: the most clauses that can be satisfied.")
]
Language = Annotated[
    str | None, typer.Option("--language", "-l", help="en or de. Default: a sheet's own, or en.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON for scripts.")]


def list_exercises(
    language: LanguageOption = "en", as_json: AsJson = False, course: CourseOption = Path()
) -> None:
    """List the exercises."""
    from shatterproof.exercises.registry import listing

    rows = listing(language, course)
    if as_json:
        _print_json([{"name": name, "topic": topic, "title": title} for name, topic, title in rows])
    else:
        print_columns(rows)


def show(
    name: Name,
    seed: Seed = None,
    settings: Settings = None,
    instance: InstanceFile = None,
    optimum: Optimum = None,
    language: Language = None,
    as_json: AsJson = False,
    course: CourseOption = Path(),
) -> None:
    """Show a variant's statement."""
    task = _task(name, seed, settings, instance, optimum, course)
    language = language or _language_of(name, course)
    question = _exercise(name, course)[1]
    posed = question.posed(task, language) if question else None
    statement = posed.statement if posed else task.statement_with_options(language)
    if as_json:
        fields = [field.name for field in task.fields]
        _print_json(
            {"exercise": name, "instance": task.instance, "fields": fields, "statement": statement}
        )
    else:
        print_markdown(f"**{task.exercise.title(language)}**\n\n{statement}")


def solve(
    name: Name,
    seed: Seed = None,
    settings: Settings = None,
    instance: InstanceFile = None,
    optimum: Optimum = None,
    language: Language = None,
    as_json: AsJson = False,
    course: CourseOption = Path(),
) -> None:
    """Show a variant's worked solution."""
    task = _task(name, seed, settings, instance, optimum, course)
    language = language or _language_of(name, course)
    if as_json:
        _print_json(task.solution())
    else:
        print_markdown(task.worked_solution(language))


def check(
    name: Name,
    answer: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[ANSWER]...",
            help="FIELD=VALUE for each field, or a JSON or YAML text or file. "
            "Without it, standard input is read.",
        ),
    ] = None,
    seed: Seed = None,
    settings: Settings = None,
    instance: InstanceFile = None,
    optimum: Optimum = None,
    language: Language = None,
    as_json: AsJson = False,
    course: CourseOption = Path(),
) -> None:
    """Grade an answer to a variant. Exits with 1 unless it is correct."""
    from shatterproof.feedback.wording import say

    task = _task(name, seed, settings, instance, optimum, course)
    language = language or _language_of(name, course)
    result = task.grade(_typed_answer(answer or [], task))
    if as_json:
        shown = {"status": result.status, "score": result.score, "codes": result.codes}
        _print_json({**shown, "as_read": result.as_read, "feedback": result.feedback(language)})
    else:
        status = result.status if language == "en" else say(f"status {result.status}", language)
        print(status if result.score is None else f"{status} ({result.score:.0%})")
        print_columns((f"  {field} =", value) for field, value in result.as_read.items())
        print_markdown(result.feedback(language))
    raise typer.Exit(result.status != "correct")


def verify(
    name: Annotated[
        str | None, typer.Argument(metavar="[EXERCISE | SHEET]", help="Default: the catalogue.")
    ] = None,
    seeds: Annotated[int, typer.Option(min=1, help="How many variants of an exercise.")] = 200,
    settings: Settings = None,
    as_json: AsJson = False,
    course: CourseOption = Path(),
) -> None:
    """Check that exercises grade their own variants rightly."""
    from dataclasses import asdict

    import shatterproof as sp
    from shatterproof.assigning.pools import verified_exercise
    from shatterproof.course.sheets import sheet_files
    from shatterproof.exercises.registry import names_at_hand

    sheets = sheet_files(course / "sheets")
    if name and Path(name).stem in sheets:
        reports = sp.Course(course).verify(name)
    else:
        if name and ("/" in name or name in names_at_hand(course)):
            chosen = [_exercise(name, course)[0]]
        else:
            chosen = [one for one in sp.catalogue(course) if name in (None, one.name)]
        if not chosen:
            known = [*sheets, *(one.name for one in sp.catalogue(course))]
            hint = suggestion(str(name), known)
            raise ShatterproofError(f"There is no exercise or sheet '{name}'. {hint}")
        values = _pairs(settings or [])
        reports = {one.name: verified_exercise(one, seeds, values) for one in chosen}
    if as_json:
        _print_json({key: {**asdict(one), "passed": one.passed} for key, one in reports.items()})
    else:
        print_checks(reports)
    raise typer.Exit(not all(report.passed for report in reports.values()))


def _exercise(name: str, course: Path) -> "tuple[AnyExercise, Question | None]":
    """With its question, if the name is such as `week01/q1` or `week01.q1`."""
    from shatterproof.exercises.registry import exercise

    sheet_name, wanted = _sheet_and_question(name)
    if not sheet_name:
        return exercise(name, course), None
    from shatterproof.assigning.pools import exercise_on_sheet
    from shatterproof.course.folder import CourseFolder

    return exercise_on_sheet(CourseFolder(course), sheet_name, wanted)


def _language_of(name: str, course: Path) -> str:
    from shatterproof.course.folder import CourseFolder
    from shatterproof.course.sheets import read_sheet

    if not (sheet_name := _sheet_and_question(name)[0]):
        return "en"
    folder = CourseFolder(course)
    return read_sheet(folder.sheet_file(sheet_name))[0].language or folder.settings.language


def _sheet_and_question(name: str) -> tuple[str, str]:
    sheet, _, question = name.replace(".", "/").rpartition("/")
    return sheet, question


def _task(
    name: str,
    seed: str | None,
    settings: list[str] | None,
    instance: Path | None,
    optimum: int | None,
    course: Path,
) -> "Task":
    from shatterproof.instances.files import read_instance_file

    chosen, question = _exercise(name, course)
    preset = question.practice_settings() if question else {}
    if instance is None:
        if optimum is not None:
            raise ShatterproofError("--optimum belongs to --instance FILE.")
        values = {**preset, **_pairs(settings or [])}
        chosen.read_settings(values)
        return chosen.generate("0" if seed is None else seed, **values)
    if seed is not None or settings:
        raise ShatterproofError("Give either --instance, or --seed and --set.")
    data = read_instance_file(instance)
    try:
        return chosen.from_instance(data if optimum is None else {**data, "optimum": optimum})
    except ShatterproofError as error:
        raise ShatterproofError(f"{instance}: {error}") from None


def _pairs(words: list[str]) -> dict[str, Any]:
    if stray := [word for word in words if "=" not in word]:
        raise ShatterproofError(f"Write NAME=VALUE, not '{stray[0]}'.")
    return dict(word.split("=", 1) for word in words)


def _typed_answer(words: list[str], task: "Task") -> object:
    from shatterproof.files.text import decode, read_text
    from shatterproof.files.typed_text import parse_typed

    names = {field.name.casefold() for field in task.fields}
    if any(word.partition("=")[0].casefold() in names for word in words if "=" in word):
        return _pairs(words)
    text = " ".join(words)
    if text in ("", "-"):
        text = decode(sys.stdin.buffer.read())
    elif text.endswith((".json", ".yaml", ".yml", ".txt")):
        text = read_text(Path(text))
    return parse_typed(text, "The answer")


def _print_json(content: object) -> None:
    print(json.dumps(content))
