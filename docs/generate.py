"""Writes the pages that follow from the code: catalogue.md and commands.md."""

import inspect
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer

import shatterproof as sp
from shatterproof.cli.main import app

_NOTICE = "<!-- Written by `make docs`. -->\n"


def _codes(names: Any) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _range(schema: dict[str, Any]) -> str:
    if "enum" in schema:
        return _codes(schema["enum"])
    if "anyOf" in schema:
        return _range(schema["anyOf"][0])
    return f"{schema['minimum']} to {schema['maximum']}" if "maximum" in schema else ""


def catalogue() -> Iterator[str]:
    yield "# Catalogue\n"
    yield _NOTICE
    yield "`shatterproof show NAME` prints a statement. [Conventions](conventions.md) has the"
    yield "marking rules, and [your own instances](instances.md) the formats and limits.\n"
    topic = None
    for exercise in sp.catalogue():
        if exercise.topic != topic:
            topic = exercise.topic
            yield f"## {topic}\n"
        task = exercise.generate()
        yield f"### {exercise.name}\n"
        yield f"{exercise.title('en')} (*{exercise.title('de')}*)\n"
        yield f"- Instance: {_codes(exercise.instance.model_fields)}"
        yield f"- Answer: {_codes(field.name for field in task.fields)}"
        if function := exercise.function:
            yield f"- Function: `{function.name}({', '.join(function.parameters)})`"
        yield f"- Named mistakes: {_codes(dict.fromkeys(one.code for one in exercise.mistakes))}\n"
        if settings := exercise.settings.model_json_schema()["properties"]:
            yield "| Setting | Default | Range | Meaning |\n|---|---|---|---|"
            for name, schema in settings.items():
                default = "" if schema["default"] is None else schema["default"]
                yield f"| `{name}` | {default} | {_range(schema)} | {schema['description']} |"
            yield ""


def commands() -> Iterator[str]:
    yield "# Commands\n"
    yield _NOTICE
    yield "The exit status is 0 when done, whatever the marks; 1 when `check` or `verify`"
    yield "finds a fault; and 2 for bad input or usage.\n"
    group: Any = typer.main.get_command(app)
    for name, command in group.commands.items():
        arguments = [one for one in command.params if one.param_type_name == "argument"]
        yield f"## {' '.join([name, *(one.metavar or one.name.upper() for one in arguments)])}\n"
        yield f"{inspect.cleandoc(command.help)}\n"
        yield "| | Default | |\n|---|---|---|"
        for one in command.params:
            words = [one.metavar or one.name.upper()] if one in arguments else one.opts
            value = f" {one.metavar}" if one.metavar and one not in arguments else ""
            label = f"`{', '.join([*words, *one.secondary_opts])}{value}`".replace("|", "\\|")
            default = "" if isinstance(one.default, bool) or one.default is None else one.default
            yield f"| {label} | {default} | {one.help or ''} |"
        yield ""


def pages() -> dict[str, str]:
    return {f"{page.__name__}.md": "\n".join(page()) for page in (catalogue, commands)}


if __name__ == "__main__":
    for file, text in pages().items():
        Path(__file__).with_name(file).write_text(text, encoding="utf-8")
