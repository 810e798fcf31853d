"""Reads the files that instructors type, with file, line and remedy for each fault."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import pydantic
from pydantic import AfterValidator, BeforeValidator, ConfigDict

from shatterproof.answers.numbers import read_number
from shatterproof.answers.problems import UnreadableError
from shatterproof.core.models import Model, describe_fault
from shatterproof.errors import ShatterproofError, suggestion
from shatterproof.files.pictures import picture_folders, with_pictures
from shatterproof.files.storage import require_known_format
from shatterproof.files.text import read_text
from shatterproof.files.yaml_files import Document, YamlSyntaxError, parse_yaml
from shatterproof.rendering.typed_prose import with_dollars

MOST_FAULTS_SHOWN = 20
_MATHS = re.compile(r"\$\$[^$\n]+\$\$|\$[^\s$](?:[^$\n]*[^\s$])?\$|<<[^:\n][^\n]*?>>")
_MASK = {ord(sign): 0xE100 + ord(sign) for sign in "{}[],:?"}
_UNMASK = {masked: sign for sign, masked in _MASK.items()}


class KeyFaultError(ValueError):
    """A validator's complaint about one key of a block, so that the key's line can be named."""

    def __init__(self, key: str, message: str, *below: str | int) -> None:
        super().__init__(message)
        self.key = key
        self.below = below


def require_known_keys(keys: Iterable[str], known: Collection[str]) -> None:
    """A misspelt key also leaves the right one missing, so this check comes first."""
    for key in keys:
        if key not in known:
            raise KeyFaultError(key, f"'{key}' is unknown. {suggestion(str(key), known)}")


class Typed(Model):
    """A block of a typed file. A key that is left without a value keeps its default."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    @pydantic.model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        require_known_keys(data, cls.model_fields)
        return {key: value for key, value in data.items() if value is not None}


def _decimal(value: object) -> float:
    try:
        return float(read_number(value))
    except (UnreadableError, OverflowError):
        raise ValueError(f"{value!r} is not a number") from None


def _share(value: object) -> float:
    if value != 0 and not re.fullmatch(r"[0-9.,]+\s*%", str(value)):
        raise ValueError(f"write a percentage with its sign, such as 10%, not {value!r}")
    if _decimal(value) > 1:
        raise ValueError(f"{value} is more than 100%")
    return _decimal(value)


def _by_language(value: object) -> object:
    if not isinstance(value, dict):
        return {"en": value}
    given = {language: text for language, text in value.items() if text is not None}
    others = [key for key in value if key not in ("en", "de")]
    if others and re.fullmatch(r"[a-zA-Z]{2}(?:[-_]\w\w)?", others[0]):
        raise ValueError(
            f"there are no texts in '{others[0]}'. Use 'en' and 'de', or give one text for all"
        )
    if not given or not set(value) <= {"en", "de"}:
        raise ValueError("give text, or text under 'en' and 'de'; quote text that holds ': '")
    return given


def _in_our_dialect(wording: dict[str, str]) -> dict[str, str]:
    return {language: with_dollars(text) for language, text in wording.items()}


def in_language(wording: dict[str, str], language: str) -> str:
    return wording.get(language, next(iter(wording.values())))


Wording = Annotated[dict[str, str], BeforeValidator(_by_language)]
Paragraphs = Annotated[Wording, AfterValidator(_in_our_dialect)]
Number = Annotated[float, BeforeValidator(_decimal)]
Share = Annotated[float, BeforeValidator(_share)]
Language = Annotated[Literal["en", "de"], BeforeValidator(lambda code: str(code).lower())]
TypedT = TypeVar("TypedT", bound=Typed)


def read_document(path: Path, model: type[TypedT], **known: object) -> tuple[TypedT, Document]:
    text = read_text(path)
    try:
        return _validated(path, _parsed(text, path), model, known)
    except ShatterproofError:
        # YAML takes the braces and colons of unquoted maths for its own, as in [$e^{-N}$].
        masked = _MATHS.sub(lambda maths: maths[0].translate(_MASK), text)
        if masked == text:
            raise
    document = _parsed(masked, path)
    return _validated(path, replace(document, data=_unmasked(document.data)), model, known)


def _parsed(text: str, path: Path) -> Document:
    try:
        return parse_yaml(text, str(path))
    except YamlSyntaxError as error:
        place = re.match(r"(.*, line \d+): .*escape", str(error))
        if not place:
            raise
        remedy = "in double quotes, YAML swallows a backslash. Use 'single quotes'."
        raise YamlSyntaxError(f"{place[1]}: {remedy}") from None


def _unmasked(data: Any) -> Any:
    if isinstance(data, dict):
        return {_unmasked(key): _unmasked(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(_unmasked, data))
    return data.translate(_UNMASK) if isinstance(data, str) else data


def _validated(
    path: Path, document: Document, model: type[TypedT], known: Mapping[str, object]
) -> tuple[TypedT, Document]:
    if not isinstance(document.data, dict):
        raise ShatterproofError(f"{path} must hold lines of the form 'key: value'.")
    data = dict(with_pictures(document.data, picture_folders(path)))
    version = str(data.pop("format", 1))
    if not re.fullmatch(r"[0-9]{1,9}", version):
        raise ShatterproofError(f"{document.where(['format'])}: write 'format: 1'.")
    require_known_format(path, int(version))
    if key := next((key for key in known if key in data), None):
        raise ShatterproofError(f"{document.where([key])}: '{key}' is unknown. Remove it.")
    try:
        return model.model_validate({**data, **known}), document
    except pydantic.ValidationError as error:
        faults = dict.fromkeys(_located(document, fault) for fault in error.errors())
    raise ShatterproofError("\n".join(list(faults)[:MOST_FAULTS_SHOWN]))


def _located(document: Document, fault: Mapping[str, Any]) -> str:
    if isinstance(cause := fault.get("ctx", {}).get("error"), KeyFaultError):
        return f"{document.where([*fault['loc'], cause.key, *cause.below])}: {cause}"
    named = {**fault, "loc": _by_id(document.data, fault["loc"])}
    return f"{document.where(fault['loc'])}: {describe_fault(named, [])}"


def _by_id(data: Any, path: Sequence[str | int]) -> Sequence[str | int]:
    """An entry of a list that has an id goes by it: q4, not "questions, entry 4"."""
    with suppress(LookupError, TypeError):
        name = data[path[0]][path[1]]["id"]
        if isinstance(name, str) and len(path) > 2 and path[2] != "id":
            return [name, *path[2:]]
    return path
