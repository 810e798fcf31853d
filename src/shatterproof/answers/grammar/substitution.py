"""Values and formulas put in for the names of a tree."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from shatterproof.answers.grammar.evaluation import Evaluator, Work
from shatterproof.answers.grammar.tree import SERIES, Node, free_names, number_node
from shatterproof.answers.problems import UnreadableError


def with_calls_expanded(node: Node, functions: Mapping[str, tuple[Sequence[str], Node]]) -> Node:
    """Each function is given by the names of its parameters and its formula."""
    args = tuple(with_calls_expanded(arg, functions) for arg in node.args)
    if node.op != "call" or node.name not in functions:
        return replace(node, args=args)
    parameters, formula = functions[node.name]
    return with_trees(formula, dict(zip(parameters, args, strict=True)))


def with_trees(node: Node, trees: Mapping[str, Node]) -> Node:
    if node.op == "name":
        return trees.get(node.name, node)
    if node.op not in SERIES:
        return replace(node, args=tuple(with_trees(arg, trees) for arg in node.args))
    # The index must not capture a name that is put in.
    taken = (free_names(node.args[0]) - {node.name}).union(*map(free_names, trees.values()))
    index = node.name
    while index in taken:
        index += node.name
    term = with_trees(node.args[0], {**trees, node.name: Node("name", name=index)})
    return Node(node.op, (term, *(with_trees(end, trees) for end in node.args[1:])), index)


def _constant_node(value: Any) -> Node:
    is_vector = isinstance(value, tuple)
    return Node("vector", tuple(map(_constant_node, value))) if is_vector else number_node(value)


def substituted(node: Node, values: Mapping[str, Any], work: Work) -> Node:
    names = free_names(node)
    if names.isdisjoint(values):
        return node
    if node.op == "name":
        return _constant_node(values[node.name])
    # What fails here fails again, with its message, when the result is evaluated.
    with suppress(ArithmeticError, UnreadableError):
        evaluator = Evaluator(work)
        if node.op == "if" and free_names(node.args[0]) <= values.keys():
            branch = node.args[1 if evaluator.value(node.args[0], values) else 2]
            return substituted(branch, values, work)
        if names <= values.keys():
            value = evaluator.value(node, values)
            if not evaluator.roundings and not isinstance(value, bool):
                return _constant_node(value)
    args = []
    for position, arg in enumerate(node.args):
        bound = node.name if node.op in SERIES and position == 0 else None
        args.append(substituted(arg, {k: v for k, v in values.items() if k != bound}, work))
    return _without_neutral(replace(node, args=tuple(args)))


def _without_neutral(node: Node) -> Node:
    """Nobody writes 1·N, N^1 or N + 0."""
    if node.op in ("+", "-", "*", "/", "^"):
        neutral = number_node(0 if node.op in "+-" else 1)
        if node.args[1] == neutral:
            return node.args[0]
        if node.args[0] == neutral and node.op in "+*":
            return node.args[1]
    return node
