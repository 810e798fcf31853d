"""YAML as people mean it, with line numbers.

YAML 1.1 turns `0429`, `010`, `no` and `1:30` into something else, lets a repeated key win in
silence and expands aliases without bound. So values are built here from the parser's events.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from shatterproof.errors import ShatterproofError

MAX_DEPTH = 12
MAX_VALUES = 200_000

Place = tuple[str | int, ...]


class YamlSyntaxError(ShatterproofError):
    """The text is no YAML, as opposed to YAML past our limits."""


@dataclass(frozen=True)
class Document:
    name: str
    data: Any
    lines: dict[Place, int]

    def where(self, place: Sequence[str | int]) -> str:
        """File and line of the value at `place`, or of the nearest one around it."""
        known = (tuple(place[:size]) for size in range(len(place), 0, -1))
        return f"{self.name}, line {next((self.lines[p] for p in known if p in self.lines), 1)}"


def parse_yaml(text: str, name: str, *, typed_answers: bool = False) -> Document:
    """With `typed_answers`, every value stays text for the answer reader, as does `[0,5]`, and
    a repeated key is kept with a space after it, so that only that answer is in doubt."""
    builder = _Builder(text, name, typed_answers)
    try:
        return Document(name, builder.document(), builder.lines)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line + 1 if mark else text.count("\n", 0, getattr(error, "position", 0)) + 1
        problem = getattr(error, "problem", None) or "there is a control character"
        remedy = "Check the indentation and the brackets, and quote text that holds ': '."
        if "\\t" in problem:
            remedy = "Indent with spaces, not tabs."
        raise YamlSyntaxError(f"{name}, line {line}: {problem}. {remedy}") from None


def unused_key(key: str, entries: dict[str, Any]) -> str:
    """A repeated key gets trailing spaces, so that the answer reader sees both values."""
    return key + " " * len(entries) if key in entries else key


def _as_meant(text: str) -> str:
    """Undo what editors and web pages do to a file. Every line keeps its number."""
    text = re.sub("[\u00a0\u202f]", " ", re.sub("[\u200b\ufeff]", "", text))
    text = re.sub(r"(?m)^```\w*[ \r]*$", "", text)
    if re.search(r"(?m)^ +[^\s#]", text):
        return text  # Beside spaces, the width of a tab would be a guess.
    return re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), text)


def _depth(value: Any) -> int:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return max((1 + _depth(item) for item in inner), default=0)


def _start(event: Any) -> int:
    return int(event.start_mark.index)


def _end(event: Any) -> int:
    return int(event.end_mark.index)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Builder:
    def __init__(self, text: str, name: str, typed_answers: bool) -> None:
        self.text = _as_meant(text)
        self.name = name
        self.typed_answers = typed_answers
        self.events: Iterator[Any] = yaml.parse(self.text, Loader=yaml.BaseLoader)
        self.lines: dict[Place, int] = {}
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0

    def fault(self, event: Any, problem: str) -> ShatterproofError:
        return ShatterproofError(f"{self.name}, line {_line(event)}: {problem}")

    def document(self) -> Any:
        found = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                value = self.value(event, ())
                if found is not None and value is not None:
                    raise self.fault(event, "a second document starts here. Remove the '---'.")
                found = value if found is None else found
        return found

    def value(self, event: Any, place: Place) -> Any:
        self.lines.setdefault(place, _line(event))
        before = self.values
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.fault(event, "text that starts with * needs quotes.")
            value, size = self.anchors[event.anchor]
            self.count(event, size, len(place) + _depth(value))
            return value
        # Long text counts for more, or aliases could repeat it without bound.
        self.count(event, 1 + len(getattr(event, "value", "")) // 20, len(place))
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style else self.scalar(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(event, place)
        else:
            value = self.mapping(event, place)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before
        return value

    def count(self, event: Any, size: int, depth: int) -> None:
        self.values += size
        if self.values > MAX_VALUES or depth > MAX_DEPTH:
            raise self.fault(
                event, f"the limit is {MAX_VALUES:,} values, nested at most {MAX_DEPTH} deep."
            )

    def scalar(self, text: str) -> Any:
        if text in ("", "~", "null"):
            return None
        if not self.typed_answers and re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]{1,15})?", text):
            number = float(text) if "." in text else int(text)
            return number if str(number) == text else text
        return text

    def sequence(self, start: Any, place: Place) -> Any:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.value(event, (*place, len(items))))
        written = self.text[_start(start) : _end(event)]
        is_flat = start.flow_style and not re.search(r"""["'#\[{]""", written[1:])
        if self.typed_answers and is_flat and re.search(r"[0-9],[0-9]|[(=]", written):
            return written
        return items

    def mapping(self, start: Any, place: Place) -> Any:
        entries: dict[str, Any] = {}
        open_text: tuple[str, int] | None = None
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.fault(event, "expected a name before the colon.")
            key, following = event.value, next(self.events)
            if start.flow_style and self.lacks_colon(event, following):
                is_entry = open_text and re.match(r"\D+\d+ ?=", key)  # as in {a: x1=1, x2=0}
                if not is_entry and (joined := re.fullmatch(r"(\w+) ?[:=] ?(.+)", key)):
                    key, following.value = joined.groups()
                    following.start_mark.index = _start(event) + joined.start(2)
                elif open_text:
                    # In {u: 0,5} and {w: (1, 2)} the comma belongs to the value.
                    entries[open_text[0]] = self.text[open_text[1] : _end(event)]
                    continue
            if key in entries and not self.typed_answers:
                raise self.fault(event, f"'{key}' is given twice. Remove one of them.")
            key = unused_key(key, entries)
            self.lines[(*place, key)] = _line(event)
            entries[key] = self.value(following, (*place, key))
            is_plain = isinstance(following, yaml.ScalarEvent) and not following.style
            open_text = (key, _start(following)) if is_plain else None
        merged = entries.pop("<<") if isinstance(entries.get("<<"), dict) else {}
        return {**merged, **entries}

    def lacks_colon(self, key: Any, value: Any) -> bool:
        between = self.text[_end(key) : _end(value)]
        return isinstance(value, yaml.ScalarEvent) and not value.value and ":" not in between
