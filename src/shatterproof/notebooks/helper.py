"""Shows students their variant and records their answers.

`bundle.py` joins this file and the answer reader into the one module that is released. A course
keeps the helper that it released, so what is reported to the grader must stay readable.
"""

import base64
import builtins
import json
import keyword
import os
import re
import sys
import zipfile
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from shatterproof.answers.fields import Field
from shatterproof.answers.identity import variant_index
from shatterproof.answers.plain import bounded
from shatterproof.answers.reader import is_blank, read_answer, shown, typeset
from shatterproof.answers.wording import phrases
from shatterproof.core.arrays import as_array
from shatterproof.notebooks.saving import instance_digest, save_in_output

DATA_SUFFIX = ".variants"
VARIANTS_PER_BLOCK = 8
_STORED_PICTURE = re.compile(r"picture:([0-9a-f]{16})")
_REPORT_FUNCTION = "__shatterproof_report__"


class SheetError(Exception):
    def _render_traceback_(self) -> list[str]:
        """In Jupyter, show the message without the helper's insides."""
        return [str(self)]


@cache
def _archive() -> zipfile.ZipFile:
    path = Path(__file__).with_suffix(DATA_SUFFIX)
    if not path.is_file():
        # The missing file would have told the language.
        both = (phrases(language)["file-missing"] for language in ("en", "de"))
        raise SheetError(" / ".join(both).format(name=path.name))
    return zipfile.ZipFile(path)


@cache
def _sheet() -> Any:
    return json.loads(_archive().read("sheet.json"))


def _say(phrase: str, **facts: object) -> str:
    return str(_sheet()["phrases"][phrase].format(**facts))


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _frozen(item) for key, item in value.items()}
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _plain(given: dict[str, Any]) -> dict[str, Any]:
    return {key: bounded(value) for key, value in given.items()}


def _with_pictures(statement: str) -> str:
    return _STORED_PICTURE.sub(lambda at: _archive().read(f"pictures/{at[1]}").decode(), statement)


class Question:
    """One question in your variant. Its data are attributes; `instance` holds them all."""

    def __init__(self, name: str, student: str) -> None:
        self._name = name
        self._student = student
        self._function: Callable[..., Any] | None = None
        self._answered = False
        self._open_parts: list[str] = []

    @cached_property
    def _variant(self) -> Any:
        if not self._student:
            raise SheetError(_say("no-id"))
        sheet = _sheet()
        size = sheet["questions"][self._name]
        index = variant_index(sheet["salt"], sheet["name"], self._name, self._student, size)
        block, position = divmod(index, VARIANTS_PER_BLOCK)
        return json.loads(_archive().read(f"{self._name}/{block}").splitlines()[position])

    @property
    def instance(self) -> Any:
        return json.loads(json.dumps(self._variant["instance"]))

    @property
    def _data_names(self) -> dict[str, str]:
        """By how Python can spell them: `lambda` is `lambda_`."""
        names = (name for name in self._variant["instance"] if not name.startswith("_"))
        return {f"{name}_" if keyword.iskeyword(name) else name: name for name in names}

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if (key := self._data_names.get(name, name)) not in self._variant["instance"]:
            known = ", ".join(self._data_names) or "–"
            raise AttributeError(_say("no-such-data", question=self._name, name=name, known=known))
        return as_array(self.instance[key])

    def __dir__(self) -> list[str]:
        return ["answer", "instance", "show", *self._data_names]

    def __repr__(self) -> str:
        return _STORED_PICTURE.sub("", self._variant["statement"])

    def _repr_markdown_(self) -> str:
        figure = base64.b64encode(self._variant["figure"].encode()).decode()
        image = f"\n\n![](data:image/svg+xml;base64,{figure})" if figure else ""
        data = ", ".join(f"`{self._name}.{name}`" for name in self._data_names)
        data = f"\n\n{_say('data', names=data)}" if data else ""
        return _with_pictures(self._variant["statement"]) + image + data

    def show(self) -> None:
        """Display the statement and its figure."""
        _ = self._variant  # Inside `display`, an error would be told once for each format.
        getattr(builtins, "display", print)(self)

    def answer(self, /, *values: Any, **named: Any) -> None:
        """Record your answer. The last call counts."""
        if self._variant["parameters"] is None:
            is_whole = len(values) == 1 and (not named or isinstance(values[0], dict))
            self._record({**self._by_name(values[0] if is_whole else values), **named})
            return
        function = next(iter((*values, *named.values())), None)
        if not callable(function):
            raise SheetError(_say("needs-function", question=self._name))
        self._function, self._answered = function, True
        self._report(function=True)
        # In grading, a hang or crash on the example must not cost the hidden instances.
        if not hasattr(builtins, _REPORT_FUNCTION):
            print(_say("function-recorded", question=self._name))
            self._answered = False
            self._echo(self._call(self.instance))

    def _by_name(self, value: Any) -> dict[str, Any]:
        names = [field["name"] for field in self._variant["fields"]]
        if value is None or (isinstance(value, tuple) and not value):
            return {}
        if isinstance(value, dict) and (len(names) > 1 or names[0] in value):
            return {str(key): item for key, item in value.items()}
        is_row = isinstance(value, tuple | list) or getattr(value, "shape", ()) == (len(names),)
        if len(names) > 1 and is_row and len(value) <= len(names):
            return dict(zip(names, value, strict=False))
        return {names[0]: value}

    def _call(self, instance: dict[str, Any]) -> dict[str, Any]:
        assert self._function is not None
        returned = self._function(*(as_array(instance[p]) for p in self._variant["parameters"]))
        return self._by_name(returned)

    def _record(self, given: dict[str, Any]) -> None:
        answer = _plain(given)
        if not is_blank(answer):
            self._report(answer=answer)
        if not (is_blank(answer) and self._answered):
            self._echo(given)
        if not hasattr(builtins, _REPORT_FUNCTION):
            variant = instance_digest(self._variant["instance"])
            heading = {"question": self._name, "student": self._student, "variant": variant}
            save_in_output({**heading, "answer": None if is_blank(answer) else answer})

    def _echo(self, given: dict[str, Any]) -> None:
        """Say how the answer was read, and remember for Validate what it lacks."""
        fields = {field["name"]: Field(**_frozen(field)) for field in self._variant["fields"]}
        reading = read_answer(list(fields.values()), _plain(given))
        if reading.values:
            print(_say("read-as", question=self._name))
        for name, value in reading.values.items():
            print(f"  {name} = {shown(fields[name], value)}")
            if (latex := typeset(fields[name], value)) and hasattr(builtins, "display"):
                builtins.display({"text/latex": f"$\\displaystyle {latex}$"}, raw=True)
        if reading.problems:
            print(_say("unreadable", question=self._name))
        for problem in reading.problems:
            print(f"  {problem.message(_sheet()['language'])}")
        if not reading.values and not reading.problems:
            print(_say("no-answer", question=self._name))
        self._answered = bool(reading.values) and not reading.problems
        unread = {problem.field for problem in reading.problems if problem.code != "missing-field"}
        needed = self._needed(given, reading.values) if reading.values else []
        self._open_parts = [name for name in needed if name not in {*reading.values, *unread}]
        if self._open_parts and self._answered:
            print(_say("parts-open", question=self._name, parts=", ".join(self._open_parts)))

    def _needed(self, given: dict[str, Any], values: dict[str, Any]) -> list[str]:
        """The parts that go with the claim made; or else all but those declined with `None`."""
        for claim, table in _sheet().get("parts", {}).get(self._name, {}).items():
            return list(table.get(values.get(claim), [claim]))
        names = (field["name"] for field in self._variant["fields"])
        return [name for name in names if given.get(name, ...) is not None]

    def _report(self, **content: Any) -> None:
        send = getattr(builtins, _REPORT_FUNCTION, None)
        if send is None:
            return
        heading = {"question": self._name, "student": self._student}
        try:
            send(json.dumps({**heading, **content}))
        except ValueError:
            too_large = self._by_name("<answer-too-large: >")
            send(json.dumps({**heading, **content, "answer": too_large}))

    def _require_answer(self) -> None:
        _ = self._variant
        if self._open_parts:
            parts = ", ".join(self._open_parts)
            raise SheetError(_say("parts-open", question=self._name, parts=parts))
        if not self._answered:
            raise SheetError(_say("not-answered", question=self._name))


_opened: list[Question] = []


def open_sheet(student: object, names: str = "") -> Any:
    """The questions for this id. An empty id stands for the JupyterHub user."""
    typed = "" if student in (None, ...) else str(student).strip()
    typed = typed or os.environ.get("JUPYTERHUB_USER", "")
    questions = [Question(name, typed) for name in names.split() or _sheet()["questions"]]
    if not typed:
        # Later cells then ask for the id too, instead of failing with a NameError.
        sys._getframe(1).f_globals.update({question._name: question for question in questions})
        raise SheetError(_say("no-id"))
    _opened.extend(questions)
    print(_say("opened", student=typed))
    return questions[0] if len(questions) == 1 else questions


def call_on_hidden_instance(name: str, case: int, instance: str) -> None:
    """The grader's way to try the function that was recorded last."""
    for question in reversed(_opened):
        if question._name == name and question._function is not None:
            question._report(case=case, answer=_plain(question._call(json.loads(instance))))
            return
