"""An exercise binds a generator, a solver and a grader to its answer fields and its texts."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from shatterproof.answers.fields import Field
from shatterproof.answers.plain import plain_data
from shatterproof.answers.problems import UnreadableError
from shatterproof.core.folders import folder_name
from shatterproof.core.models import Instance, Settings, validated
from shatterproof.core.randomness import RandomSource
from shatterproof.core.task import Task
from shatterproof.core.texts import Texts
from shatterproof.core.tolerance import Tolerance
from shatterproof.core.verdict import Verdict
from shatterproof.errors import ShatterproofError
from shatterproof.rendering.figures import Plane

InstanceT = TypeVar("InstanceT", bound=Instance)
SettingsT = TypeVar("SettingsT", bound=Settings)
Answer = Mapping[str, Any]

MAX_REDRAWS = 500
_NO_TEXTS = Texts(en="")


@dataclass(frozen=True)
class Mistake(Generic[InstanceT]):
    """A slip that students make. The grader must report `code` for it, and withhold marks."""

    code: str
    answer: Callable[[InstanceT], Answer | None]
    """The mistaken answer, or `None` on an instance where the slip cannot show."""

    @classmethod
    def each(cls, answer: Callable[[str, InstanceT], Answer | None], *codes: str) -> list[Self]:
        """A mistake for each code, from a function that is given the code first."""
        return [cls(code, partial(answer, code)) for code in codes]


@dataclass(frozen=True)
class Shortcut(Generic[InstanceT]):
    """A way to answer without understanding. `verify` measures how often it earns full marks."""

    name: str
    answer: Callable[[InstanceT], Answer | None]


@dataclass(frozen=True)
class FunctionMode:
    """Lets a sheet ask for a function from the instance's `parameters` to the answer."""

    name: str
    parameters: tuple[str, ...]
    edge_cases: Callable[[Any], Sequence[Instance]] = lambda settings: ()
    """Hidden instances that random draws rarely give, for the question's settings."""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Exercise(Generic[InstanceT, SettingsT]):
    file: str | None = None
    """The binding's `__file__`. Its folder gives the name, topic and texts that are left out."""
    shared: Sequence[str] = ()
    """Folders beside it with the texts of its family."""
    name: str = ""
    topic: str = ""
    texts: Texts = _NO_TEXTS
    instance: type[InstanceT]
    settings: type[SettingsT]
    generator: Callable[[RandomSource, SettingsT], InstanceT]
    fields: Callable[[InstanceT], Sequence[Field]]
    solver: Callable[[InstanceT], Answer]
    grader: Callable[..., Verdict]
    """Called with the instance, and with each field's value as a keyword argument."""
    mistakes: Sequence[Mistake[InstanceT]] = ()
    shortcuts: Sequence[Shortcut[InstanceT]] = ()
    fair: Callable[[InstanceT], bool] = lambda instance: True
    """A draw is repeated until this holds, as when a slip would land too near the answer."""
    facts: Callable[[InstanceT], Mapping[str, Any]] = lambda instance: {}
    """What every text may use beside the instance's own fields."""
    working: Callable[[InstanceT], Mapping[str, Any]] = lambda instance: {}
    """What the worked solution may use as well, beside `solution`."""
    figure: Callable[[InstanceT, Answer], Plane | None] | None = None
    """Gets no answer for the statement, and else the fields that could be read."""
    function: FunctionMode | None = None
    closed_form: Mapping[str, int] | None = None
    """The fields' weights, if each has one right value and is marked all or nothing, by itself."""
    tolerances: Mapping[str, Tolerance] = field(default_factory=dict)
    """With `closed_form`: those that the grader applies, where `rounding` does not tell them."""
    practice: bool | None = None
    """`False` hides it from the practice site, and `True` offers it regardless."""

    def __post_init__(self) -> None:
        if self.file is not None:
            folder = Path(self.file).parent
            object.__setattr__(self, "name", self.name or folder_name(folder))
            object.__setattr__(self, "topic", self.topic or folder_name(folder.parent))
            if self.texts is _NO_TEXTS:
                shared = (folder.parent / name for name in self.shared)
                object.__setattr__(self, "texts", Texts.in_folder(folder, *shared))
        elif not self.name or self.texts is _NO_TEXTS:
            raise ShatterproofError("Give file=__file__, or else name, topic and texts.")

    def __repr__(self) -> str:
        return f"<Exercise {self.name}>"

    def title(self, language: str = "en") -> str:
        return self.texts.render("title", language)

    def generate(self, seed: str | int = "0", **settings: object) -> Task:
        """The variant that belongs to `seed`. 1 and "1" are the same seed."""
        chosen = self.read_settings(settings)
        source = RandomSource(f"{self.name}\n{seed}")
        for _ in range(MAX_REDRAWS):
            instance = self.generator(source, chosen)
            if self.fair(instance):
                return Task(self, instance.as_issued())
        raise ShatterproofError(
            f"{self.name}: the settings {settings} gave no fair variant in {MAX_REDRAWS} draws. "
            "Choose a larger or less constrained instance."
        )

    def read_settings(self, settings: Mapping[str, object]) -> SettingsT:
        return validated(self.settings, settings, f"Settings of {self.name}")

    def from_instance(self, instance: Mapping[str, object]) -> Task:
        """A task on your own data, after checking that it makes a fair question."""
        place = f"Instance of {self.name}"
        try:
            checked = validated(self.instance, plain_data(instance), place)
            checked.check()
        except UnreadableError as error:
            raise ShatterproofError(f"{place}: {error.at(None).message()}") from None
        except ValueError as error:
            raise ShatterproofError(f"{place}: {str(error).rstrip('.')}.") from None
        return Task(self, checked.as_issued())

    def check_drawn(self, tasks: Sequence[Task]) -> None:
        """Raise with file and line if the exercise's own definition is at fault on some draw."""

    def check_alone(self, settings: Mapping[str, object]) -> None:
        """As `check_drawn`, on variants that it draws itself."""

    def check_issued(self, tasks: Iterable[Task]) -> None:
        """Raise if, as it is now defined, it cannot judge these variants."""

    def restore(self, instance: Mapping[str, object]) -> Task:
        """A task from a stored `task.instance`, which was checked when it was issued."""
        return Task(self, validated(self.instance, instance, f"Stored instance of {self.name}"))


AnyExercise = Exercise[Any, Any]
