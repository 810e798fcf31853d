"""YAML as people mean it, with line numbers.

YAML 1.1 turns `0429`, `010`, `no` and `1:30` into something else, lets a repeated key win in
silence and expands aliases without bound. So values are taken from libyaml's nodes.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import yaml
from yaml.reader import Reader

from shatterproof.answers.typography import JOINERS, visible
from shatterproof.errors import ShatterproofError

MAX_DEPTH = 12
MAX_VALUES = 200_000
_NOTHING = ("", "~", "null")
_LIMITS = f"the limit is {MAX_VALUES:,} values, nested at most {MAX_DEPTH} deep."
_REMEDY = "Check the indentation and the brackets, and quote text that holds ': ' or starts with *."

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
    values = _Values(_as_meant(text), name, typed_answers)
    # libyaml would join a matrix's rows that hold tabs, and take the negation in [!x1] for a tag.
    at_risk = typed_answers and re.search(r"\t|\W!", values.text)
    loaders = [_LenientLoader] if at_risk else [yaml.CBaseLoader, _LenientLoader]
    roots = [root for root in _nodes(values.text, name, loaders) if root.value not in _NOTHING]
    if len(roots) > 1:
        raise _fault(name, roots[1], "a second document starts here. Remove the '---'.")
    return Document(name, values.value(roots[0], ()) if roots else None, values.lines)


def with_values(text: str, changes: Mapping[str, Callable[[str], str]]) -> str:
    """Change the values of a valid file's top-level keys, and keep its layout and comments."""
    text = _as_meant(text)
    roots = _nodes(text, "", [yaml.CBaseLoader, _LenientLoader])
    for key, value in reversed(next(root.value for root in roots if root.value not in _NOTHING)):
        if key.value in changes and value.value not in _NOTHING:
            start = value.start_mark.index
            end = start + len(text[start : value.end_mark.index].rstrip())
            text = text[:start] + changes[key.value](value.value.strip()) + text[end:]
    return text


def unused_key(key: str, entries: dict[str, Any]) -> str:
    """A repeated key gets trailing spaces, so that the answer reader sees both values."""
    return key + " " * len(entries) if key in entries else key


def _as_meant(text: str) -> str:
    """Undo what editors and web pages do to a file. Every line keeps its number."""
    # Prose needs its soft hyphens and its marks of writing direction.
    text = re.sub("[\u00a0\u202f]", " ", visible(text, keep=JOINERS + "\u00ad\u200e\u200f"))
    text = re.sub(r"(?m)^```\w*[ \r]*$", "", text)
    if re.search(r"(?m)^ +[^\s#]", text):
        return text  # Beside spaces, the width of a tab would be a guess.
    return re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), text)


def _fault(name: str, at: Any, problem: str) -> ShatterproofError:
    return ShatterproofError(f"{name}, line {at.start_mark.line + 1}: {problem}")


class _LenientLoader(yaml.BaseLoader):
    """For what libyaml refuses: `{w:[1, 2]}`, an emoji as JSON escapes it, a reused anchor."""

    def compose_node(self, parent: Any, index: Any) -> Any:
        if not self.check_event(yaml.AliasEvent):
            self.anchors.pop(self.peek_event().anchor, None)  # type: ignore[no-untyped-call]
        return super().compose_node(parent, index)


def _nodes(text: str, name: str, loaders: Sequence[Any]) -> list[yaml.Node]:
    if control := Reader.NON_PRINTABLE.search(text):
        line = text.count("\n", 0, control.start())
        raise YamlSyntaxError(f"{name}, line {line + 1}: there is a control character.")
    line, problem = 0, ""
    for loader in loaders:
        try:
            depth = 0
            # Composing too deep overflows the C stack. Each level takes one of these signs.
            may_be_deep = sum(map(text.count, "[{-:?")) > 300
            for event in yaml.parse(text, loader) if may_be_deep else ():
                depth += isinstance(event, yaml.CollectionStartEvent)
                depth -= isinstance(event, yaml.CollectionEndEvent)
                if depth > MAX_DEPTH + 1:
                    raise _fault(name, event, _LIMITS)
            return list(yaml.compose_all(text, loader))
        except yaml.MarkedYAMLError as error:
            if error.problem_mark and error.problem_mark.line >= line:  # It got at least as far.
                line, problem = error.problem_mark.line, str(error.problem)
    remedy = "Indent with spaces, not tabs." if "\\t" in problem else _REMEDY
    raise YamlSyntaxError(f"{name}, line {line + 1}: {problem}. {remedy}")


class _Values:
    def __init__(self, text: str, name: str, typed_answers: bool) -> None:
        self.text, self.name, self.typed_answers = text, name, typed_answers
        self.lines: dict[Place, int] = {}
        self.seen: set[yaml.Node] = set()
        self.size = 0

    def value(self, node: Any, place: Place) -> Any:
        start, end = node.start_mark.index, node.end_mark.index
        # What an alias repeats also counts by its length.
        self.size += 1 + ((end - start) // 20 if node in self.seen else 0)
        if self.size > MAX_VALUES or len(place) > MAX_DEPTH:
            raise _fault(self.name, node, _LIMITS)
        self.seen.add(node)
        self.lines.setdefault(place, node.start_mark.line + 1)
        if isinstance(node, yaml.ScalarNode):
            return node.value if node.style else self.plain(node.value)
        if isinstance(node, yaml.MappingNode):
            braced = self.text[start:end] if node.flow_style and self.typed_answers else ""
            if node.value and braced and not re.search("[:=]", braced):
                return braced  # {a, c} and {N \choose 2} are answers, not keys without values.
            return self.mapping(node, place)
        items = [self.value(item, (*place, index)) for index, item in enumerate(node.value)]
        written = self.text[start:end] if node.flow_style and self.typed_answers else ""
        is_flat = not re.search(r"""["'#\[{]""", written[1:])
        return written if is_flat and re.search(r"[0-9],[0-9]|[(=]", written) else items

    def plain(self, text: str) -> Any:
        if not self.typed_answers and re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]{1,15})?", text):
            number = float(text) if "." in text else int(text)
            return number if str(number) == text else text
        return None if text in _NOTHING else text

    def mapping(self, node: yaml.MappingNode, place: Place) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        open_text: tuple[str, int] | None = None
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise _fault(self.name, key, "expected a name before the colon.")
            name, end, start = key.value, key.end_mark.index, value.start_mark.index
            if node.flow_style and value.value == "" and ":" not in self.text[end:start]:
                is_entry = open_text and re.match(r"\D+\d+ ?=", name)  # as in {a: x1=1, x2=0}
                if not is_entry and (joined := re.fullmatch(r"(\w+) ?[:=] ?(.+)", name)):
                    name, start = joined[1], key.start_mark.index + joined.start(2)
                    value = yaml.ScalarNode("", joined[2], key.start_mark, key.end_mark)
                elif open_text:  # In {u: 0,5} and {w: (1, 2)} the comma belongs to the value.
                    entries[open_text[0]] = self.text[open_text[1] : end]
                    continue
            if name in entries and not self.typed_answers:
                raise _fault(self.name, key, f"'{name}' is given twice. Remove one of them.")
            name = unused_key(name, entries)
            self.lines[(*place, name)] = key.start_mark.line + 1
            entries[name] = self.value(value, (*place, name))
            is_plain = isinstance(value, yaml.ScalarNode) and not value.style
            open_text = (name, start) if is_plain else None
        merged = entries.pop("<<") if isinstance(entries.get("<<"), dict) else {}
        return {**merged, **entries}
