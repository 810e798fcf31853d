"""What typed mathematics means, whichever way it was spelt."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

SERIES = ("sum", "product")
"""Their arguments are the term and the two ends. The node's `name` is the index."""
RELATIONS = ("<", "<=", "=", "!=", ">=", ">")
CONDITIONS = (*RELATIONS, "and", "or", "not")


@dataclass(frozen=True)
class Node:
    """An operation on its arguments. The leaves are `number`, `name`, `e` and `pi`."""

    op: str
    args: tuple["Node", ...] = ()
    name: str = ""
    value: Fraction = Fraction(0)
    """Of a `number`: never negative, and with finitely many decimals."""


def node_of(op: str, *args: Node) -> Node:
    return Node(op, args)


def number_node(value: Fraction | int) -> Node:
    if value < 0:
        return node_of("neg", number_node(-value))
    if 10**12 % value.denominator:
        return node_of("/", number_node(value.numerator), number_node(value.denominator))
    return Node("number", value=Fraction(value))


def nodes_in(tree: Node) -> Iterator[Node]:
    waiting = [tree]
    while waiting:
        yield (node := waiting.pop())
        waiting.extend(node.args)


def height_of(tree: Node) -> int:
    level, height = [tree], 0
    while level:
        level, height = [arg for node in level for arg in node.args], height + 1
    return height


def free_names(tree: Node) -> frozenset[str]:
    """The names that need a value: all but the indices of sums and products."""
    if tree.op == "name":
        return frozenset([tree.name])
    found = list(map(free_names, tree.args))
    if tree.op in SERIES:
        found[0] -= {tree.name}
    return frozenset([tree.name] if tree.op == "call" else []).union(*found)
