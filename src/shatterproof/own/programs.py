"""An instructor's Python file: the cases and reference of a simulation, or computed keys."""

import ast
import importlib.util
import inspect
import math
import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any

from shatterproof.answers.plain import plain_data
from shatterproof.answers.problems import UnreadableError
from shatterproof.core.arrays import as_array
from shatterproof.errors import ShatterproofError
from shatterproof.files.text import read_bytes
from shatterproof.own.places import Place
from shatterproof.own.values import Rule, Scope, Value, from_plain, to_plain


@dataclass(frozen=True)
class Program:
    path: Path
    source: bytes

    @classmethod
    def find(cls, name: str, folders: Sequence[Path], place: Place) -> "Program":
        if not name.endswith(".py") or "\n" in name:
            raise place.fault("give the name of a Python file, such as perceptron.py.")
        for path in (folder / name.replace("\\", "/") for folder in folders):
            if path.is_file():
                return cls(path, read_bytes(path))
        raise place.fault(f"there is no file '{name}'. Put it beside this one.")

    @cached_property
    def names(self) -> Mapping[str, Any]:
        module = ModuleType("own_question")
        module.__file__ = str(self.path)
        self._run(lambda: exec(compile(self.source, self.path, "exec"), vars(module)))
        return vars(module)

    @cached_property
    def functions(self) -> dict[str, tuple[str, ...]]:
        """The file's own public functions, with their parameters."""
        return {
            name: tuple(inspect.signature(one).parameters)
            for name, one in self.names.items()
            if inspect.isfunction(one) and one.__module__ == "own_question" and name[0] != "_"
        }

    def needs(self, function: str) -> set[str]:
        """Its parameters that have no default."""
        parameters = inspect.signature(self.names[function]).parameters
        return {name for name, one in parameters.items() if one.default is one.empty}

    def source_of(self, function: str) -> str:
        text = importlib.util.decode_source(self.source)
        found = (node for node in ast.parse(text).body if getattr(node, "name", "") == function)
        return next((ast.get_source_segment(text, node) or "" for node in found), "")

    def fault(self, function: str, message: str) -> ShatterproofError:
        return self.place_of(function).fault(message)

    def place_of(self, function: str) -> Place:
        code = getattr(self.names.get(function), "__code__", None)
        return Place(lambda keys: f"{self.path}, line {code.co_firstlineno if code else 1}")

    def call(self, function: str, arguments: Mapping[str, Any]) -> Any:
        """The result as JSON. Lists are passed as arrays, as a student's function gets them."""
        arrays = {name: as_array(value) for name, value in arguments.items()}
        return self.result(function, lambda: self.names[function](**arrays))

    def result(self, function: str, work: Callable[[], Any]) -> Any:
        try:
            return plain_data(self._run(work))
        except UnreadableError as error:
            cause = error.at(None).message()
            raise self.fault(function, f"{function} must give numbers or arrays. {cause}") from None

    def _run(self, work: Callable[[], Any]) -> Any:
        try:
            return work()
        except (Exception, SystemExit) as error:
            frames = traceback.walk_tb(error.__traceback__)
            lines = [line for frame, line in frames if frame.f_code.co_filename == str(self.path)]
            line = lines[-1] if lines else getattr(error, "lineno", 1)
            raise ShatterproofError(
                f"{self.path}, line {line}: {type(error).__name__}: {error}"
            ) from error


@dataclass(frozen=True)
class Called(Rule):
    """A function whose parameters are named after values stands for its result."""

    program: Program
    function: str
    parameters: tuple[str, ...]
    place: Place

    @property
    def names(self) -> frozenset[str]:
        return frozenset(self.parameters)

    def value(self, scope: Scope) -> Value:
        arguments = {name: to_plain(scope[name]) for name in self.parameters}
        result = self.program.call(self.function, arguments)
        if result is None or isinstance(result, dict) or result in ("nan", "inf", "-inf"):
            raise self.place.fault(
                f"{scope.occasion}{self.function} returns {result}, not a number or a list."
            )
        return from_plain(_without_noise(result))

    def check_repeatable(self, scope: Scope) -> None:
        if any(self.value(scope) != scope[self.function] for _ in range(3)):
            raise self.place.fault(
                f"{self.function} gives another result each time, and so would the marks. "
                "Seed its generator, as in np.random.default_rng(0)."
            )


def _without_noise(result: Any) -> Any:
    """0.30000000000000004 is 0.3, and 0.3333333333333333 is 1/3."""
    if isinstance(result, list):
        return list(map(_without_noise, result))
    if not isinstance(result, float):
        return result
    simple = Fraction(result).limit_denominator(10_000)
    return simple if math.isclose(simple, result, rel_tol=1e-14) else result
