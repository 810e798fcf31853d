"""Binds a simulation as an exercise, and checks that it is fair."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, cast

import pydantic

from shatterproof.core.exercise import Exercise, FunctionMode, Mistake
from shatterproof.core.models import Instance
from shatterproof.core.randomness import RandomSource
from shatterproof.core.task import Task
from shatterproof.own.exercises import NoSettings
from shatterproof.own.simulations import Run, Simulation
from shatterproof.own.values import Scope, entries_of, from_plain, zeros_like
from shatterproof.own.wording import texts_of

_SLOW_SECONDS = 0.5
_CHECKED_TWICE = 5
_CASES_ALONE = 20


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class SimulationExercise(Exercise[Any, NoSettings]):
    simulation: Simulation

    def check_drawn(self, tasks: Sequence[Task]) -> None:
        simulation = self.simulation
        function, place = simulation.function, simulation.program.place_of(simulation.function)
        runs = list(map(_run_of, tasks))
        self.check_issued(tasks)
        for text in simulation.texts.values():
            text.check_typesetting(Scope({}, {}))
        if simulation.draw(RandomSource("again")) != simulation.draw(RandomSource("again")):
            raise simulation.program.fault("case", "case must take all its chance from rng.")
        for run in runs[-_CHECKED_TWICE:]:
            if simulation.results(function, run.case) != run.right:
                raise place.fault(
                    f"{function} gives another result each time, so a right program could fail. "
                    "Draw all that is random in case(rng), also any order, and pass it in."
                )
        nudged = (simulation.results(function, _nudged(run.case)) for run in runs[-_CHECKED_TWICE:])
        if not all(map(simulation.same, nudged, (run.right for run in runs[-_CHECKED_TWICE:]))):
            place.warn(
                f"the result of {function} hangs on rounding errors, so a right program could "
                "fail. Avoid ties in the data, or give an absolute tolerance."
            )
        if (slowest := max(run.seconds for run in runs)) > _SLOW_SECONDS:
            place.warn(
                f"{function} takes {slowest:.1f} s on one case, so a slower right program could "
                "run out of time. Make the cases smaller."
            )
        for slip in simulation.slips:
            if len(runs) > 1 and not any(slip in run.slipped for run in runs):
                raise slip.rule.place.fault(
                    "this mistake passes on every case. Make the tolerance smaller, or add a case "
                    "that shows it to EDGE_CASES."
                )
        for run in runs:
            for right in run.right.values():
                exact = from_plain(right)
                if any(entries_of(exact)) and simulation.agree(zeros_like(exact), right):
                    raise (simulation.place / "tolerance").fault(
                        f"a result is {str(right)[:60]}, so this tolerance lets 0 pass. "
                        "Make it smaller, or relative as in 1%."
                    )

    def check_alone(self, settings: Mapping[str, object]) -> None:
        edges = [Task(self, self.instance(**case)) for case in self.simulation.edge_cases()]
        self.check_drawn([*edges, *map(self.generate, range(_CASES_ALONE))])

    def check_issued(self, tasks: Iterable[Task]) -> None:
        simulation = self.simulation
        if len({tuple(_run_of(task).right) for task in tasks}) > 1:
            raise simulation.program.fault(
                simulation.function, f"{simulation.function} must always return the same keys."
            )


def bind_simulation(simulation: Simulation, name: str, topic: str) -> SimulationExercise:
    class Case(Instance):
        @cached_property
        def _run(self) -> Run:
            return Run(simulation, dict(self))

    def sections(language: str) -> dict[str, str]:
        methods = {"statement": "statement", "function": "task", "solution": "worked_solution"}
        own = {f"feedback {slip.code}": slip.code for slip in simulation.slips}
        own |= {key: key for key in simulation.texts if key.startswith("hint ")}
        return {
            **{section: f"<< run.{method}('{language}') >>" for section, method in methods.items()},
            **{
                one: f"<< run.simulation.said('{key}', '{language}') >>" for one, key in own.items()
            },
        }

    def slipped(slip: Any, case: Case) -> dict[str, Any] | None:
        return case._run.slipped.get(slip)

    arguments: dict[str, Any] = dict.fromkeys(simulation.parameters, (Any, ...))
    instance = pydantic.create_model("Case", __base__=Case, **arguments)
    typed = simulation.typed
    return SimulationExercise(
        simulation=simulation,
        name=name,
        topic=topic,
        texts=texts_of(typed.title, "code", sections),
        instance=instance,
        settings=NoSettings,
        generator=lambda source, settings: _drawn_case(instance, simulation, source),
        fields=lambda case: case._run.fields(),
        solver=lambda case: case._run.right,
        grader=lambda case, /, **values: case._run.grade(values),
        mistakes=[
            Mistake(one.code, partial(slipped, one)) for one in simulation.slips if one.credit < 1
        ],
        facts=lambda case: {"run": case._run},
        function=FunctionMode(
            simulation.function,
            simulation.parameters,
            lambda settings: [instance(**case) for case in simulation.edge_cases()],
        ),
        practice=bool(typed.practice),
    )


def _drawn_case(instance: type[Instance], simulation: Simulation, source: RandomSource) -> Any:
    case = simulation.draw(source)
    if case.keys() != set(simulation.parameters):
        raise simulation.program.fault("case", "case must always give the same keys.")
    return instance(**case)


def _run_of(task: Task) -> Run:
    return cast(Run, cast(Any, task.model)._run)


def _nudged(data: Any) -> Any:
    """Each float that is a rounding already, moved to a neighbour."""
    if isinstance(data, dict):
        return {name: _nudged(value) for name, value in data.items()}
    if isinstance(data, list):
        return list(map(_nudged, data))
    if not isinstance(data, float) or (data * 1024).is_integer():
        return data
    return math.nextafter(data, math.inf if hash(data) % 3 else -math.inf)
