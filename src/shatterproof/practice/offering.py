"""What a course may offer for practice without giving graded work away."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from shatterproof.core.exercise import AnyExercise
from shatterproof.core.task import Task
from shatterproof.core.texts import LANGUAGES
from shatterproof.course.folder import CourseFolder
from shatterproof.course.issued import IssuedSheet
from shatterproof.course.sheets import READY_SHEETS, Sheet, read_sheet, sheet_files
from shatterproof.errors import ShatterproofError
from shatterproof.exercises.registry import catalogue, own_sources
from shatterproof.files.text import read_text
from shatterproof.practice.menu import AllGradedError, Group, Item, Menu, fingerprint
from shatterproof.questions.base import Question

_HIDDEN = "not for practice"
_NOT_DUE = "its solutions are not due"
_UNASSIGNED = "on no assigned sheet"
_TRIAL_SEEDS, _TRIAL_DRAWS = 3, 30
_SEEDS_FOR_TWO_KEYS = 12


@dataclass
class Offer:
    menu: Menu
    own: list[str] = field(default_factory=list)
    """The names of the course's own exercises and questions that are offered."""
    held_back: dict[str, str] = field(default_factory=dict)
    """Why, by name."""
    questions: dict[str, Question] = field(default_factory=dict)
    """By name, those that are written on a sheet, and so are in no catalogue."""
    withheld_text: str = ""
    """The source of what is held back, to look for the files that it names."""

    def narrowed_to(self, name: str | None) -> Menu:
        try:
            return self.menu.narrowed_to(name)
        except ShatterproofError:
            held = [why for one, why in self.held_back.items() if name in (one, one.split(".")[0])]
            if held:
                raise ShatterproofError(f"{name} is held back: {held[0]}.") from None
            raise

    def summary(self) -> list[str]:
        """For the instructor, and empty for a course that has nothing of its own."""
        if not self.own and not self.held_back:
            return []
        lines = [f"Of the course's own, this offers: {', '.join(self.own) or 'nothing'}."]
        for reason in dict.fromkeys(self.held_back.values()):
            names = [name for name, why in self.held_back.items() if why == reason]
            lines.append(f"Held back ({reason}): {', '.join(names)}.")
        return lines


@dataclass(frozen=True)
class _Use:
    """A question with variants, on one sheet."""

    sheet: Sheet
    question: Question
    exercise: AnyExercise
    issued: IssuedSheet | None
    practice: bool | None
    due: bool

    @property
    def is_open(self) -> bool:
        """Whether its graded variants and their keys may be shown."""
        return self.due if self.practice is None else self.practice

    def fingerprints(self) -> Iterator[str]:
        if self.issued is not None:
            name = self.question.id
            for data in (*self.issued.pools.get(name, ()), *self.issued.hidden.get(name, ())):
                model = self.exercise.restore(data).model
                yield fingerprint(Task(self.exercise, model.as_issued()))


def offer(course: Path | None, *, as_files: bool = False) -> Offer:
    """`as_files`: students get the exercises' source too, as they do from a published site."""
    if course is not None and not (course / "course.yaml").is_file():
        raise ShatterproofError(
            f"{course} is no course folder: it has no course.yaml. "
            "Leave out --course to practise the built-in exercises."
        )
    return _Offering(course, as_files).offer()


class _Offering:
    def __init__(self, course: Path | None, as_files: bool) -> None:
        self._course = course
        self._as_files = as_files
        self._catalogue = catalogue(course)
        self._sources = own_sources(course)
        self._offer = Offer(Menu.of([]))
        self._unreadable = ""
        """The text of drafts that have errors, and so may use any exercise that they name."""
        self._assigned, self._drafts = self._read_course(course) if course else ([], [])

    def offer(self) -> Offer:
        items = {one: item for one in self._catalogue if (item := self._exercise_item(one))}
        listed = self._assigned or [
            use
            for path in sheet_files(READY_SHEETS).values()
            for use in self._uses(read_sheet(path)[0])
            if use.exercise in self._catalogue or use.practice
        ]
        sheets = []
        by_name = {use.sheet.name: use.sheet for use in listed}
        for sheet in sorted(by_name.values(), key=lambda one: one.exam):
            found = (self._sheet_item(use, items) for use in listed if use.sheet is sheet)
            if on_sheet := tuple(filter(None, found)):
                titles = {language: sheet.title_in(language) for language in LANGUAGES}
                sheets.append(Group(sheet.name, titles, on_sheet))
        self._offer.menu = Menu.of(list(items.values()), sheets)
        self._offer.withheld_text = "\n".join(self._withheld_texts())
        return self._offer

    def _withheld_texts(self) -> Iterator[str]:
        yield self._unreadable
        for use in (*self._assigned, *self._drafts):
            if not use.is_open:
                yield use.question.model_dump_json()
        for name in self._offer.held_back.keys() & self._sources.keys():
            yield read_text(self._sources[name])

    def _read_course(self, root: Path) -> tuple[list[_Use], list[_Use]]:
        """The questions in force, and those in sheet files that are not."""
        from shatterproof.register.reading import solutions_are_due

        course = CourseFolder(root) if any(root.glob("issued/*.json")) else None
        written: dict[tuple[str, str], _Use] = {}
        for path in sheet_files(root / "sheets").values():
            try:
                uses = self._uses(read_sheet(path)[0])
            except ShatterproofError:
                self._unreadable += read_text(path)
            else:
                written |= {(use.sheet.name, use.question.id): use for use in uses}
        if course is None:
            return [], list(written.values())
        assigned = []
        for name in course.assigned_sheets():
            issued, due = course.issued(name), solutions_are_due(course, name)
            for use in self._uses(issued.sheet):
                # `practice` changes no mark, so an edit of it need not wait for `assign`.
                practice = written.pop((name, use.question.id), use).practice
                assigned.append(replace(use, issued=issued, due=due, practice=practice))
        return assigned, list(written.values())

    def _uses(self, sheet: Sheet) -> list[_Use]:
        return [
            _Use(sheet, question, exercise, None, question.practice, due=False)
            for question in sheet.marked
            if (exercise := question.exercise_in(self._course))
        ]

    def _exercise_item(self, exercise: AnyExercise) -> Item | None:
        closed = [use for use in self._assigned if use.exercise is exercise and not use.is_open]
        graded = frozenset(mark for use in closed for mark in use.fingerprints())
        item = _freed_if_wished(Item(exercise, graded=graded))
        if exercise.practice is False:
            return self._hold_back(exercise.name, _HIDDEN)
        if not _has_free_variants(item):
            return self._hold_back(exercise.name, _NOT_DUE)
        if exercise.name in self._sources:
            if reason := None if exercise.practice else self._why_not_own(item):
                return self._hold_back(exercise.name, reason)
            self._offer.own.append(exercise.name)
        return item

    def _why_not_own(self, item: Item) -> str | None:
        uses = [use for use in (*self._assigned, *self._drafts) if use.exercise is item.exercise]
        known = [use for use in uses if use.practice or use.issued]
        if not known:
            return _UNASSIGNED
        if all(use.practice is False for use in known):
            return _HIDDEN
        if all(use.is_open for use in uses) and item.exercise.name not in self._unreadable:
            return None
        if any(use.practice for use in uses) and all(use.practice is not False for use in uses):
            # Another sheet's variants stay hidden, but the instructor has let this one go.
            return None
        on_an_exam = any(use.sheet.exam and not use.is_open for use in uses)
        # The solution of a typed question shows the key that all its variants share.
        is_typed = self._sources[item.exercise.name].suffix != ".py"
        gives_away = self._as_files or on_an_exam or is_typed or _has_one_key(item)
        return _NOT_DUE if gives_away else None

    def _sheet_item(self, use: _Use, items: dict[AnyExercise, Item]) -> Item | None:
        name = f"{use.sheet.name}.{use.question.id}"
        if use.exercise not in self._catalogue:
            if False in (use.practice, use.exercise.practice) and not use.practice:
                return self._hold_back(name, _HIDDEN)
            if not use.is_open:
                return self._hold_back(name, _NOT_DUE)
            self._offer.own.append(name)
            self._offer.questions[name] = use.question
            return Item(replace(use.exercise, name=name))
        # Even the list of an exam's exercises would tell too much.
        is_secret = use.sheet.exam and self._course is not None and not use.is_open
        if use.exercise not in items or use.practice is False or is_secret:
            return None
        item = replace(items[use.exercise], settings=use.question.practice_settings())
        return item if _has_free_variants(item) else self._hold_back(name, _NOT_DUE)

    def _hold_back(self, name: str, reason: str) -> Item | None:
        self._offer.held_back[name] = reason
        return None


def _freed_if_wished(item: Item) -> Item:
    """`practice=True` offers even graded variants, if there are no others."""
    is_stuck = item.exercise.practice and not _has_free_variants(item)
    return replace(item, graded=frozenset()) if is_stuck else item


def _has_free_variants(item: Item) -> bool:
    try:
        for seed in range(_TRIAL_SEEDS if item.graded else 0):
            item.task(str(seed), _TRIAL_DRAWS)
    except AllGradedError:
        return False
    return True


def _has_one_key(item: Item) -> bool:
    """Whether the variants differ too little: in no answer, or just in the order of options."""
    try:
        tasks: Sequence[Task] = [item.task(str(seed)) for seed in range(_SEEDS_FOR_TWO_KEYS)]
    except AllGradedError:
        return True
    keys = {json.dumps(task.solution(), sort_keys=True) for task in tasks}
    return len(keys) == 1 or all(one.options for one in tasks[0].fields)
