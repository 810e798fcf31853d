"""Tokens to a tree, by recursive descent. What people read in two ways is refused with both."""

from collections.abc import Collection, Mapping
from fractions import Fraction

from shatterproof.answers.grammar.tokens import Token, tokens_of, unknown_name
from shatterproof.answers.grammar.tree import (
    CONDITIONS,
    RELATIONS,
    SERIES,
    Node,
    free_names,
    height_of,
    node_of,
    number_node,
)
from shatterproof.answers.grammar.typesetting import as_text
from shatterproof.answers.grammar.vocabulary import ARGUMENT_COUNTS
from shatterproof.answers.plain import MAX_DIGITS, within_size
from shatterproof.answers.problems import UnreadableError

MAX_EXPRESSION_LENGTH = 2500
MAX_HEIGHT = 200

_OPENING, _CLOSING = ("(", "[", "{"), (")", "]", "}")
_FENCES = {"|": ("|", "abs"), "⌊": ("⌋", "floor"), "⌈": ("⌉", "ceil")}
_END = Token("end", "")


def parse_tree(
    text: str,
    names: Collection[str],
    *,
    key: bool,
    condition: bool = False,
    functions: Mapping[str, int] | None = None,
) -> Node:
    if len(text) > MAX_EXPRESSION_LENGTH:
        raise UnreadableError("too-long", limit=MAX_EXPRESSION_LENGTH)
    names = list(dict.fromkeys([*names, *(functions or ())]))
    parser = _Parser(tokens_of(text, names, key), key, functions or {})
    tree = parser.condition() if condition else parser.sum()
    if parser.next != _END:
        raise parser.stuck()
    if height_of(tree) > MAX_HEIGHT:
        raise UnreadableError("too-many-levels", limit=MAX_HEIGHT)
    if unknown := sorted(free_names(tree) - set(names)):
        raise unknown_name(unknown[0], names)
    _check_conditions(tree, condition)
    return tree


def _check_conditions(tree: Node, wanted: bool) -> None:
    if (tree.op in CONDITIONS) != wanted:
        raise UnreadableError("not-a-condition" if wanted else "misplaced-condition")
    for position, arg in enumerate(tree.args):
        _check_conditions(arg, tree.op in ("and", "or", "not") or (tree.op, position) == ("if", 0))


def _two_readings(first: Node | str, second: Node | str) -> UnreadableError:
    one, other = (text if isinstance(text, str) else as_text(text) for text in (first, second))
    return UnreadableError("two-readings", first=one, second=other)


def _is_whole(node: Node) -> bool:
    return node.op == "number" and node.value.denominator == 1


class _Parser:
    def __init__(self, tokens: list[Token], key: bool, functions: Mapping[str, int]) -> None:
        self.tokens, self.key, self.functions = [*tokens, _END], key, functions
        self.position = 0
        self.within_bars = False
        self.last_remainder = (0, 0)
        """Where the last `a mod b` starts and ends. After a `+`, its left side is unclear."""

    # Tokens

    @property
    def next(self) -> Token:
        return self.tokens[self.position]

    @property
    def last(self) -> Token:
        return self.tokens[self.position - 1]

    def sees(self, *signs: str) -> bool:
        return self.next.kind == "sign" and self.next.text in signs

    def take(self, *signs: str) -> str:
        return self.advance().text if self.sees(*signs) else ""

    def advance(self) -> Token:
        if self.next == _END:
            raise self.stuck()
        self.position += 1
        return self.last

    def expect(self, *signs: str) -> None:
        if not self.take(*signs):
            unclosed = self.next == _END and signs[0] in ")|⌋⌉"
            raise UnreadableError("unclosed").under("not-a-formula") if unclosed else self.stuck()

    def stuck(self) -> UnreadableError:
        if self.next == _END:
            return UnreadableError("ends-early").under("not-a-formula")
        return UnreadableError("not-a-formula", found=self.next.text)

    def factor_follows(self) -> bool:
        """Whether a product goes on without its sign."""
        if self.last.text == "%":
            return self.next.kind == "function"
        if self.next.kind == "number":
            # N 2^N and (N + 1)2 are products, but N2 may be a power and 1 1/2 a mixed number.
            return self.last.kind == "sign" or (self.last.kind != "number" and self.next.spaced)
        if self.next.kind == "sign":
            return self.sees(*_OPENING, "⌊", "⌈") or (self.sees("|") and not self.within_bars)
        return self.next != _END

    # From the loosest binding to the tightest

    def condition(self) -> Node:
        tree = self.conjunction()
        while self.take("or"):
            tree = node_of("or", tree, self.conjunction())
        return tree

    def conjunction(self) -> Node:
        tree = self.comparison()
        while self.take("and"):
            tree = node_of("and", tree, self.comparison())
        return tree

    def comparison(self) -> Node:
        if self.take("not"):
            return node_of("not", self.comparison())
        tree = left = self.sum()
        while relation := self.take(*RELATIONS):
            link = node_of(relation, left, self.sum())
            tree, left = link if tree is left else node_of("and", tree, link), link.args[1]
        return tree

    def sum(self) -> Node:
        tree = self.product()
        while sign := self.take("+", "-"):
            start = self.position
            left, right = tree, self.product()
            tree = node_of(sign, left, right)
            if right.op == "mod" and self.last_remainder == (start, self.position):
                whole = node_of("mod", node_of(sign, left, right.args[0]), right.args[1])
                raise _two_readings(whole, tree)
        return tree

    def product(self) -> Node:
        start, tree, operator = self.position, self.signed(), ""
        while True:
            if self.take("mod"):
                tree = node_of("mod", tree, self.signed())
                self.last_remainder = (start, self.position)
                return tree  # Whatever factor follows may belong to the divisor, and is refused.
            if sign := self.take("*", "/", "//"):
                tree, operator = node_of(sign[0], tree, self.signed()), sign
                tree = node_of("floor", tree) if sign == "//" else tree
            elif self.factor_follows():
                tree = self.implied(tree, operator)
            else:
                return tree

    def implied(self, left: Node, operator: str) -> Node:
        before, start = self.last, self.position
        right = self.signed()
        product = node_of("*", left, right)
        if operator in ("/", "//"):
            top, bottom = (left if operator == "/" else left.args[0]).args
            raise _two_readings(node_of("/", top, node_of("*", bottom, right)), product)
        if before.kind == "number" and self.tokens[start - 2].text != "^":
            if right.op == "/" and "." not in before.text and all(map(_is_whole, right.args)):
                mixed = node_of("+", Node("number", value=Fraction(before.text)), right)
                raise _two_readings(mixed, node_of("*", *mixed.args))
            if "." in before.text and _is_whole(right) and not self.tokens[start].spaced:
                raise _two_readings(f"{before.text}{str(right.value) * 3}…", product)
        return product

    def signed(self) -> Node:
        if sign := self.take("+", "-"):
            return self.signed() if sign == "+" else node_of("neg", self.signed())
        tree = self.atom()
        if self.take("!"):
            if self.sees("!"):  # n!! is not (n!)!.
                raise self.stuck()
            tree = node_of("factorial", tree)
        if self.take("^"):
            tree = node_of("^", tree, self.signed())
            self.refuse_open_exponent(tree)
        return node_of("/", tree, number_node(100)) if self.take("%") else tree

    def refuse_open_exponent(self, power: Node) -> None:
        """ε^2N is plain enough, but whoever types 2^2N or e^-2x may mean all of it as exponent."""
        base, exponent = power.args
        if self.last.kind == "sign" or self.next.kind != "name":
            return
        if base.op == "e" or (base.op == "number" and not self.next.spaced):
            name = Node("name", name=self.next.text)
            whole = node_of("^", base, node_of("*", exponent, name))
            raise _two_readings(whole, node_of("*", power, name))

    def atom(self) -> Node:
        if self.sees(*_OPENING):
            entries = self.bracketed(several=self.key)
            return entries[0] if len(entries) == 1 else Node("vector", entries)
        if self.sees(*_FENCES):
            closing, op = _FENCES[self.advance().text]
            outer, self.within_bars = self.within_bars, closing == "|"
            inner = self.sum()
            self.expect(closing)
            self.within_bars = outer
            return node_of(op, inner)
        if self.next.kind == "sign":
            raise self.stuck()
        token = self.advance()
        if token.kind == "number":
            return self.number(token.text)
        if token.kind == "function":
            return self.series(token.text) if token.text in SERIES else self.call(token.text)
        if token.kind == "constant":
            return Node(token.text)
        name = Node("name", name=token.text)
        if token.text in self.functions:
            args = self.bracketed(several=True)
            if len(args) != (count := self.functions[token.text]):
                raise UnreadableError("wrong-argument-count", expected=count, found=len(args))
            name = Node("call", args, token.text)
        while self.key and self.sees("[") and not self.next.spaced:
            name = node_of("entry", name, *self.bracketed())
        return name

    def number(self, text: str) -> Node:
        fits = abs(int(text.partition("e")[2] or 0)) <= MAX_DIGITS
        if not fits or not within_size(value := Fraction(text)):
            raise UnreadableError("number-too-large")
        return Node("number", value=value)

    def bracketed(self, several: bool = False) -> tuple[Node, ...]:
        self.expect(*_OPENING)
        outer, self.within_bars = self.within_bars, False
        entry = self.condition if self.key else self.sum
        entries = [entry()]
        if infix := self.take("choose", "over"):
            entries = [node_of("/" if infix == "over" else "binomial", entries[0], self.sum())]
        while several and self.take(",", ";"):
            entries.append(entry())
        self.expect(*_CLOSING)
        self.within_bars = outer
        return tuple(entries)

    # Functions

    def call(self, op: str) -> Node:
        if op in ARGUMENT_COUNTS:
            return self.call_with_several(op)
        base = self.atom() if op == "log" and self.take("_") else None
        if op == "log" and base is None:
            raise UnreadableError("ambiguous-log")
        if self.take("^"):  # ln^2(N)
            exponent = self.atom()
            if not _is_whole(exponent):
                raise UnreadableError("not-a-formula", found="^")
            return node_of("^", self.applied(op, base), exponent)
        return self.applied(op, base)

    def applied(self, op: str, base: Node | None) -> Node:
        def of(argument: Node) -> Node:
            if op == "cbrt":
                return node_of("root", argument, number_node(3))
            if base is not None and base.op == "number" and base.value in (2, 10):
                return node_of(f"log{base.value}", argument)
            return node_of(op, argument) if base is None else node_of(op, argument, base)

        is_square = self.sees("[")
        is_bare = self.next.kind in ("number", "name", "constant")
        argument = self.atom()
        if op == "sqrt" and is_square and self.sees("{"):
            return node_of("root", self.atom(), argument)
        if is_bare and self.next.kind != "function" and self.factor_follows():
            more = self.signed()
            raise _two_readings(of(node_of("*", argument, more)), node_of("*", of(argument), more))
        if is_bare and self.take("!"):
            return of(node_of("factorial", argument))
        if is_bare and argument.op == "name" and self.take("^"):
            power = self.signed()
            inside, outside = node_of("^", argument, power), node_of("^", of(argument), power)
            raise _two_readings(of(inside), outside)
        return of(argument)

    def call_with_several(self, op: str) -> Node:
        least, most = ARGUMENT_COUNTS[op]
        args = self.bracketed(several=True)
        if len(args) == 1 and op in ("/", "binomial") and self.sees("{"):
            args += self.bracketed()
        if not least <= len(args) <= most:
            raise UnreadableError("wrong-argument-count", expected=least, found=len(args))
        if len(args) == 1 and op in ("min", "max") and not self.key:
            raise UnreadableError("wrong-argument-count", expected=2, found=1)
        return Node(op, args)

    def series(self, op: str) -> Node:
        """`sum_{i=0}^d term`, `sum(term, i, 0, d)`, or as Python and sympy write it."""
        if self.take("_"):
            self.expect(*_OPENING)
            index, low = self.index("="), self.sum()
            self.expect(*_CLOSING)
            self.expect("^")
            high = self.atom()
            return Node(op, (self.product(), low, high), index)
        if not self.take(*_OPENING):
            raise UnreadableError("series-form")
        term = self.sum()
        if self.take("for"):
            index = self.index("in")
            self.expect("range")
            ends = self.bracketed(several=True)
            if len(ends) > 2:
                raise UnreadableError("series-form")
            low, high = (number_node(0), *ends)[-2], _one_less(ends[-1])
        elif self.take(",", ";"):
            is_sympy = self.take("(")
            index, low = self.index(",", ";"), self.sum()
            self.expect(",", ";")
            high = self.sum()
            if is_sympy:
                self.expect(")")
        elif self.key and op == "sum" and self.take(*_CLOSING):
            return node_of("total", term)
        else:
            raise UnreadableError("series-form")
        self.expect(*_CLOSING)
        return Node(op, (term, low, high), index)

    def index(self, *then: str) -> str:
        token = self.advance()
        if token.kind != "name" or not self.take(*then):
            raise UnreadableError("series-form")
        return token.text


def _one_less(end: Node) -> Node:
    one = number_node(1)
    return end.args[0] if end.op == "+" and end.args[1] == one else node_of("-", end, one)
