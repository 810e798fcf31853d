"""Reads the files that instructors type, with file, line and remedy for each fault."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, get_args

import pydantic
from pydantic import BeforeValidator, ConfigDict

from shatterproof.answers.entries import read_number
from shatterproof.answers.problems import UnreadableError
from shatterproof.core.models import Model, describe_fault
from shatterproof.errors import ShatterproofError
from shatterproof.files.storage import require_known_format
from shatterproof.files.text import read_text
from shatterproof.files.yaml_files import Document, parse_yaml


class Typed(Model):
    """A block of a typed file. A key that is left without a value keeps its default."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    @pydantic.model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {k: v for k, v in data.items() if v is not None or k not in cls.model_fields}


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


Number = Annotated[float, BeforeValidator(_decimal)]
Share = Annotated[float, BeforeValidator(_share)]
Language = Annotated[Literal["en", "de"], BeforeValidator(lambda code: str(code).lower())]
TypedT = TypeVar("TypedT", bound=Typed)


def read_document(path: Path, model: type[TypedT], **known: object) -> tuple[TypedT, Document]:
    document = parse_yaml(read_text(path), str(path))
    if not isinstance(document.data, dict):
        raise ShatterproofError(f"{path} must hold lines of the form 'key: value'.")
    data = dict(document.data)
    version = str(data.pop("format", 1))
    if not re.fullmatch(r"[0-9]{1,9}", version):
        raise ShatterproofError(f"{document.where(['format'])}: write 'format: 1'.")
    require_known_format(path, int(version))
    if key := next((key for key in known if key in data), None):
        raise ShatterproofError(f"{document.where([key])}: '{key}' is unknown. Remove it.")
    try:
        return model.model_validate({**data, **known}), document
    except pydantic.ValidationError as error:
        raise ShatterproofError(_described(error, model, document)) from None


def _described(error: pydantic.ValidationError, model: type[Model], document: Document) -> str:
    # A misspelt key also leaves the right one missing; the misspelling is the cause.
    faults = sorted(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    place = faults[0]["loc"]
    for step in place[:-1]:
        if isinstance(step, str) and step in model.model_fields:
            annotation = model.model_fields[step].annotation
            inner = (kind for kind in (annotation, *get_args(annotation)) if isinstance(kind, type))
            model = next((kind for kind in inner if issubclass(kind, Model)), model)
    return f"{document.where(place)}: {describe_fault(faults[0], list(model.model_fields))}"
