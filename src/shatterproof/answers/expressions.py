"""Typed mathematics, plain or LaTeX: students' numbers and formulas, and instructors' keys.

Nothing is passed to `eval`, and every failure is an `UnreadableError` that quotes what was typed.
"""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from shatterproof.answers.grammar.evaluation import Evaluator, Work
from shatterproof.answers.grammar.exact import NoRealValueError
from shatterproof.answers.grammar.parser import MAX_HEIGHT, parse_tree
from shatterproof.answers.grammar.substitution import substituted, with_calls_expanded, with_trees
from shatterproof.answers.grammar.tokens import unknown_name
from shatterproof.answers.grammar.tree import Node, free_names, nodes_in
from shatterproof.answers.grammar.typesetting import as_latex, as_text
from shatterproof.answers.grammar.vocabulary import CONSTRUCT_OF
from shatterproof.answers.problems import UnreadableError

CONSTRUCTS = tuple(dict.fromkeys(CONSTRUCT_OF.values()))
"""What an author can forbid."""


@dataclass(frozen=True)
class Expression:
    tree: Node
    text: str = field(compare=False)
    """As it was typed. `str` gives it as it was read, in a form that can be typed again."""

    def __str__(self) -> str:
        return as_text(self.tree)

    typed_again = __str__
    """How `plain_data` stores it."""

    def __repr__(self) -> str:
        return f"<Expression {self}>"

    @property
    def latex(self) -> str:
        """Without dollar signs."""
        return as_latex(self.tree)

    @property
    def names(self) -> frozenset[str]:
        return free_names(self.tree)

    @property
    def constructs(self) -> frozenset[str]:
        used = {node.op for node in nodes_in(self.tree)}
        return frozenset(CONSTRUCT_OF[op] for op in used & CONSTRUCT_OF.keys())

    def evaluate(self, values: Mapping[str, Any] | None = None) -> Any:
        """A fraction, a tuple of them for a vector, or the truth of a condition."""
        with quoting(self.text):
            tree, given = self._prepared(values or {})
            if missing := sorted(free_names(tree) - given.keys()):
                raise unknown_name(missing[0], values or ())
            return Evaluator().settled(tree, given)

    def substitute(self, values: Mapping[str, Any]) -> "Expression":
        """With these values or expressions put in, and what they make rational worked out."""
        with quoting(self.text):
            return replace(self, tree=substituted(*self._prepared(values), Work()))

    def _prepared(self, values: Mapping[str, Any]) -> tuple[Node, dict[str, Any]]:
        """The value of a function is a pair: the names of its parameters, and an `Expression`."""
        called = {node.name for node in nodes_in(self.tree) if node.op == "call"} & values.keys()
        functions = {name: (values[name][0], values[name][1].tree) for name in called}
        tree = with_calls_expanded(self.tree, functions) if functions else self.tree
        trees = {name: one.tree for name, one in values.items() if isinstance(one, Expression)}
        tree = with_trees(tree, trees) if trees else tree
        values = {name: value for name, value in values.items() if name not in trees}
        return tree, {name: _as_value(values[name]) for name in free_names(tree) & values.keys()}


def parse_expression(
    text: str | float | Fraction,
    names: Collection[str] = (),
    *,
    key: bool = False,
    functions: Mapping[str, int] | None = None,
) -> Expression:
    """An instructor's `key` may hold vectors and more functions, but no decimal comma.

    `functions` names further ones, each with its number of arguments.
    """
    with quoting(str(text)):
        return Expression(parse_tree(str(text), names, key=key, functions=functions), str(text))


def parse_condition(text: str, names: Collection[str]) -> Expression:
    with quoting(text):
        return Expression(parse_tree(text, names, key=True, condition=True), text)


@contextmanager
def quoting(text: str) -> Iterator[None]:
    """Whatever goes wrong within is said of `text`."""
    try:
        yield
    except UnreadableError as error:
        error.facts["text"] = text
        raise
    except ZeroDivisionError:
        raise UnreadableError("division-by-zero", text=text) from None
    except OverflowError:
        raise UnreadableError("number-too-large", text=text) from None
    except RecursionError:
        raise UnreadableError("too-many-levels", text=text, limit=MAX_HEIGHT) from None
    except NoRealValueError:
        raise UnreadableError("undefined", text=text) from None


def _as_value(value: Any) -> Any:
    if isinstance(value, list | tuple) and value:
        return tuple(map(_as_value, value))
    if isinstance(value, int | Fraction):
        return Fraction(value)
    if isinstance(value, float | str):
        with suppress(ValueError, ZeroDivisionError):
            return Fraction(str(value))
    raise UnreadableError("not-a-number", text=value)
