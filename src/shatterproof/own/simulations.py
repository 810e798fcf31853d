"""A Python file with cases and a reference function, and the judging of a result.

All chance lies in a case's data, so every right program gives the reference's result.
"""

import json
import re
import time
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property, partial
from textwrap import fill
from typing import Any

from shatterproof.answers.fields import Field
from shatterproof.core.models import RESERVED_NAMES, Instance
from shatterproof.core.randomness import RandomSource
from shatterproof.core.tolerance import Tolerance
from shatterproof.core.verdict import Verdict
from shatterproof.own.forms.form import read_slips, verdict_on
from shatterproof.own.forms.number import precision, read_tolerance
from shatterproof.own.placeholders import Text
from shatterproof.own.places import Place
from shatterproof.own.programs import Called, Program
from shatterproof.own.schema import Definition
from shatterproof.own.values import Scope, Value, entries_of, from_plain, shape_of
from shatterproof.own.wording import say

MAX_CASE_CHARACTERS = 500_000
_LONGEST_SHOWN = 1000
_EXAMPLE = 'return {"X": rng.normal(size=(10, 2))}'


class Simulation:
    def __init__(self, typed: Definition, place: Place, program: Program) -> None:
        self.typed, self.place, self.program = typed, place, program
        if len(program.functions.get("case", ())) != 1:
            raise program.fault("case", f"define case(rng), which draws the data: {_EXAMPLE}")
        names = list(self.draw(RandomSource("names")))
        self.function = self._reference(names)
        self.parameters = tuple(one for one in program.functions[self.function] if one in names)
        self.tolerance = read_tolerance(typed.tolerance, place)
        wrong = [
            Called(program, self._named(str(one.function), names, at), self.parameters, at)
            for position, one in enumerate(typed.mistakes)
            for at in [place / "mistakes" / position]
        ]
        self.slips = dict(
            zip(read_slips(typed, [*wrong]), (w.function for w in wrong), strict=True)
        )
        said = {
            "ask": typed.ask,
            "solution": typed.solution,
            **{f"hint {at + 1}": hint for at, hint in enumerate(typed.hint)},
            **{
                slip.code: one.feedback
                for slip, one in zip(self.slips, typed.mistakes, strict=True)
            },
        }
        self.texts = {key: Text(text, {}, place / key) for key, text in said.items() if text}

    def _takes(self, function: str, names: Sequence[str]) -> bool:
        return self.program.needs(function) <= set(names) <= set(self.program.functions[function])

    def _named(self, function: str, names: Sequence[str], place: Place) -> str:
        if function not in self.program.functions or not self._takes(function, names):
            raise place.fault(f"{self.program.path.name} has no {function}({', '.join(names)}).")
        return function

    def _reference(self, names: Sequence[str]) -> str:
        if self.typed.function:
            return self._named(self.typed.function, names, self.place / "function")
        others = {"case", *(mistake.function for mistake in self.typed.mistakes)}
        found = [f for f in self.program.functions if f not in others and self._takes(f, names)]
        if not found:
            raise self.program.fault(
                "case", f"define the reference, with the keys of a case: ({', '.join(names)})."
            )
        if len(found) > 1:
            raise (self.place / "code").fault(
                f"{' and '.join(found)} both take a case. Add 'function: {found[-1]}'."
            )
        return found[0]

    def draw(self, source: RandomSource) -> dict[str, Any]:
        import numpy as np

        generator = np.random.default_rng(source.integer(0, 2**128))
        drawn = self.program.result("case", lambda: self.program.names["case"](generator))
        return self._as_case(drawn, "case")

    def edge_cases(self) -> list[dict[str, Any]]:
        listed = self.program.result("case", lambda: self.program.names.get("EDGE_CASES", []))
        cases = [self._as_case(one, "EDGE_CASES") for one in listed]
        if any(case.keys() != set(self.parameters) for case in cases):
            names = ", ".join(self.parameters)
            raise self.program.fault("case", f"each of EDGE_CASES needs the keys {names}.")
        return cases

    def _as_case(self, data: Any, origin: str) -> dict[str, Any]:
        fault = partial(self.program.fault, "case")
        if not isinstance(data, dict) or not data or None in data.values():
            raise fault(f"{origin} must give the function's arguments by name: {_EXAMPLE}")
        for name in data:
            if name in RESERVED_NAMES or name[:1] == "_" or hasattr(Instance, name):
                raise fault(f"the name '{name}' is taken. Call that argument otherwise.")
        if len(json.dumps(data)) > MAX_CASE_CHARACTERS:
            raise fault(
                f"a case is over {MAX_CASE_CHARACTERS // 1000} kB. "
                "Draw fewer numbers, or round them, as in X.round(3)."
            )
        return data

    def results(self, function: str, case: Mapping[str, Any]) -> dict[str, Any]:
        """By field, as JSON."""
        result = self.program.call(function, {name: case[name] for name in self.parameters})
        results = _by_field(result)
        for name, value in results.items():
            if (
                not name.isidentifier()
                or not _is_numbers(value)
                or shape_of(from_plain(value)) is None
            ):
                raise self.program.fault(
                    function,
                    f"{function} returns {str(result)[:60]}. It must return a finite number, "
                    'a list or matrix that is not empty, or a dict of these: {"w": w, "b": b}.',
                )
        return results

    def tolerance_for(self, right: Any) -> Tolerance:
        """Counts are exact, unless the author says otherwise."""
        is_count = not re.search(
            r"[.e/]", json.dumps(right).replace("true", "").replace("false", "")
        )
        return Tolerance(0) if is_count and self.typed.tolerance is None else self.tolerance

    def agree(self, given: Value, right: Any) -> bool:
        exact = from_plain(right)
        if shape_of(given) != shape_of(exact):
            return False
        # An entry that cancels to 0 keeps the rounding errors of the others.
        noise = max(map(abs, entries_of(exact))) / 10**12 if isinstance(exact, tuple) else 0
        tolerance, is_count = self.tolerance_for(right), not self.tolerance_for(right).amount
        return all(
            tolerance.accepts(one, other) or (abs(one - other) <= noise and not is_count)
            for one, other in zip(entries_of(given), entries_of(exact), strict=True)
        )

    def same(self, results: Mapping[str, Any], right: Mapping[str, Any]) -> bool:
        return results.keys() == right.keys() and all(
            self.agree(from_plain(results[name]), right[name]) for name in right
        )

    def said(self, key: str, language: str) -> str:
        return self.texts[key].filled(Scope({}, {}), language)

    @property
    def signature(self) -> str:
        return f"{self.function}({', '.join(self.parameters)})"


class Run:
    """The reference on one case."""

    def __init__(self, simulation: Simulation, case: Mapping[str, Any]) -> None:
        self.simulation, self.case = simulation, case
        self.seconds = 0.0

    @cached_property
    def right(self) -> dict[str, Any]:
        start = time.thread_time()
        results = self.simulation.results(self.simulation.function, self.case)
        self.seconds = time.thread_time() - start
        return results

    @cached_property
    def slipped(self) -> dict[Any, dict[str, Any]]:
        """The results of the mistakes that show on this case."""
        simulation = self.simulation
        results = {slip: simulation.results(f, self.case) for slip, f in simulation.slips.items()}
        return {slip: one for slip, one in results.items() if not simulation.same(one, self.right)}

    def fields(self) -> list[Field]:
        def field(name: str, value: Any) -> Field:
            is_truth = "true" in json.dumps(value) or "false" in json.dumps(value)
            depth = len(shape_of(from_plain(value)) or ())
            return Field(name, "bit" if is_truth else "number", (None,) * depth)

        return [field(*one) for one in self.right.items()]

    def grade(self, values: Mapping[str, Any]) -> Verdict:
        agree, given = self.simulation.agree, {name: _exact(values[name]) for name in values}
        wrong = [name for name, right in self.right.items() if not agree(given[name], right)]
        if not wrong:
            return Verdict.right()
        slips = [
            slip
            for slip, results in self.slipped.items()
            if all(name in given and agree(given[name], results[name]) for name in results)
        ]
        if slips:
            return verdict_on(slips)
        fits = shape_of(given[wrong[0]]) == shape_of(from_plain(self.right[wrong[0]]))
        return Verdict.wrong("wrong-result" if fits else "wrong-shape", field=wrong[0])

    def task(self, language: str) -> str:
        simulation = self.simulation
        sentences = [say("write function", language, signature=simulation.signature)]
        if list(self.right) == _numbered(len(self.right)):
            sentences.append(say("returns several", language, count=len(self.right)))
        elif list(self.right) != ["value"]:
            sentences.append(say("returns names", language, names=list(self.right)))
        sentences.append(self._precision(language))
        return f"{simulation.said('ask', language)}\n\n*{' '.join(sentences)}*"

    def statement(self, language: str) -> str:
        """For where the result is asked for, and not the function."""
        simulation = self.simulation
        lines = [f"{name} = {self.case[name]!r}" for name in simulation.parameters]
        shown = [f"{line[:150]} …" if len(line) > _LONGEST_SHOWN else line for line in lines]
        note = f"{say('shortened', language)} " if shown != lines else ""
        blocks = [
            simulation.said("ask", language),
            say("result for", language, signature=simulation.signature),
            "```python\n"
            + "\n".join(fill(line, 76, subsequent_indent="    ") for line in shown)
            + "\n```",
            f"*{note}{self._precision(language)}*",
        ]
        return "\n\n".join(blocks)

    def worked_solution(self, language: str) -> str:
        simulation = self.simulation
        if "solution" in simulation.texts:
            text = simulation.said("solution", language)
        else:
            source = simulation.program.source_of(simulation.function)
            text = f"{say('reference', language)}\n\n```python\n{source}\n```"
        results = ", ".join(f"`{name} = {value}`" for name, value in self.right.items())
        return f"{text}\n\n{say('answer', language)}: {results}"

    def _precision(self, language: str) -> str:
        said = {
            name: precision(self.simulation.tolerance_for(right), language)
            for name, right in self.right.items()
        }
        if len(set(said.values())) == 1:
            return next(iter(said.values()))
        return " ".join(f"`{name}`: {sentence}" for name, sentence in said.items())


def _by_field(result: Any) -> dict[str, Any]:
    """`return n, (u, v)` gives two results, since they make no list or matrix."""
    is_several = isinstance(result, list) and len(result) > 1 and _is_numbers(result)
    if is_several and shape_of(from_plain(result)) is None:
        return dict(zip(_numbered(len(result)), result, strict=True))
    return result if isinstance(result, dict) and result else {"value": result}


def _numbered(count: int) -> list[str]:
    return [f"value_{number}" for number in range(1, count + 1)]


def _is_numbers(value: Any) -> bool:
    if isinstance(value, list):
        return all(map(_is_numbers, value))
    return isinstance(value, int | float | str)


def _exact(value: Any) -> Value:
    return tuple(map(_exact, value)) if isinstance(value, tuple) else Fraction(value)
