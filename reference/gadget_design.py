"""Gadgets for any weighted constraint f on up to three variables: how to check and to build one.

A gadget is sound if correct(w) ≤ c + λ·f(α(w)) for all real w, with equality on {±1}ⁿ and λ > 0.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations, product
from operator import mul
from typing import NamedTuple

from shatterproof.reference.reduction import alpha, signs

MAX_DESIGN_VARIABLES = 3
Whole = tuple[int, ...]
Multiset = Mapping[tuple[Whole, int], int]
"""The number of copies of each point with each label."""
Constraint = Mapping[Whole, int]
"""The value of f for each assignment."""


class Line(NamedTuple):
    """The count c + λ·f that a gadget promises."""

    offset: Fraction
    slope: Fraction

    def at(self, value: int) -> Fraction:
        return self.offset + self.slope * value


def assignments(variables: int) -> list[Whole]:
    """In the order of binary numbers, with x₁ as the highest digit."""
    return list(product((0, 1), repeat=variables))


@cache
def faces(variables: int) -> tuple[Whole, ...]:
    """One w in each face of the hyperplanes ⟨w, p⟩ = 0 with p in {−1, 0, 1}ⁿ, simple ones first.

    Up to signs and order, the entries are 0 ≤ a ≤ b ≤ c. The face is then fixed by the signs of
    a, b − a, c − b and a + b − c, and entries up to 4 give all of their combinations.
    """
    normals = list(product((-1, 0, 1), repeat=variables))
    sizes: dict[Whole, Whole] = {}
    for w in sorted(combinations_with_replacement(range(5), variables), key=sum):
        products = (sum(map(mul, w, normal)) for normal in normals)
        sizes.setdefault(tuple((value > 0) - (value < 0) for value in products), w)
    found = {
        tuple(map(mul, order, flips))
        for w in sizes.values()
        for order in permutations(w)
        for flips in product((1, -1), repeat=variables)
    }
    return tuple(sorted(found, key=lambda w: (sum(map(abs, w)), [-entry for entry in w])))


def correct(gadget: Multiset, w: Whole) -> int:
    return sum(
        copies
        for (point, label), copies in gadget.items()
        if (sum(map(mul, w, point)) >= 0) == (label > 0)
    )


def corner_counts(gadget: Multiset, f: Constraint) -> dict[Whole, int]:
    """For each assignment, the correct points of its vector in {±1}ⁿ."""
    return {x: correct(gadget, signs(x)) for x in f}


def line_through(counts: Mapping[Whole, int], f: Constraint) -> Line | None:
    """The c and λ, of any sign, with counts = c + λ·f. The constraint must not be constant."""
    low, high = min(f, key=f.__getitem__), max(f, key=f.__getitem__)
    slope = Fraction(counts[high] - counts[low], f[high] - f[low])
    line = Line(counts[low] - slope * f[low], slope)
    return line if all(counts[x] == line.at(f[x]) for x in f) else None


def excesses(gadget: Multiset, f: Constraint, line: Line) -> dict[Whole, Fraction]:
    """Each face on which more points are correct than c + λ·f(α(w)), and by how many."""
    allowed = {x: line.at(value) for x, value in f.items()}
    counts = ((w, correct(gadget, w), allowed[alpha(w)]) for w in faces(len(next(iter(f)))))
    return {w: count - most for w, count, most in counts if count > most}


def coefficient(f: Constraint, term: Whole) -> int:
    """In f as a polynomial, the coefficient of the product of the variables that `term` marks."""
    below = (x for x in f if all(a <= b for a, b in zip(x, term, strict=True)))
    return sum(-f[x] if (sum(term) - sum(x)) % 2 else f[x] for x in below)


def zero_guard(variables: int, copies: int) -> Multiset:
    """Of ±eᵢ with the label −1, one is correct unless wᵢ = 0."""
    units = (x for x in product((1, -1, 0), repeat=variables) if sum(map(abs, x)) == 1)
    return {(x, -1): copies for x in units if copies}


def size_guard(variables: int, copies: int) -> Multiset:
    """Of ±eᵢ ± eⱼ with the label +1, two are correct, and three if |wᵢ| = |wⱼ| ≠ 0."""
    pairs = (x for x in product((1, -1, 0), repeat=variables) if sum(map(abs, x)) == 2)
    return {(x, 1): copies for x in pairs if copies}


def joined(*gadgets: Multiset) -> Multiset:
    return sum(map(Counter, gadgets), Counter())


class Design(NamedTuple):
    core: Multiset
    """Gives c + λ·f on {±1}ⁿ."""
    size_copies: int
    zero_copies: int
    gadget: Multiset


def design(f: Constraint) -> Design:
    """A sound gadget: a core for the corners, and as many guards as make other w lose."""
    variables = len(next(iter(f)))
    plain = core(f)
    without_zero = {w: _unequal_pairs(w) for w in faces(variables) if all(w)}
    size_copies = _guards_needed(plain, f, without_zero)
    guarded = joined(plain, size_guard(variables, size_copies))
    with_zero = {w: w.count(0) for w in faces(variables) if not all(w)}
    zero_copies = _guards_needed(guarded, f, with_zero)
    gadget = joined(guarded, zero_guard(variables, zero_copies))
    return Design(plain, size_copies, zero_copies, gadget)


def core(f: Constraint) -> Multiset:
    """Cancels the polynomial's terms from the top: by a majority, by clauses, then by literals."""
    terms = sorted((x for x in f if any(x)), key=lambda x: (sum(x), x), reverse=True)
    # The majority of three has the cubic term −2·x₁x₂x₃.
    scale = 2 if sum(terms[0]) == 3 and coefficient(f, terms[0]) % 2 else 1
    rest = {x: scale * value for x, value in f.items()}
    gadget = {}
    for term in terms:
        if not (wanted := coefficient(rest, term)):
            continue
        # In this order, a literal or a clause is correct only if α(w) satisfies it.
        points = product(*((1, -1) if marked else (0,) for marked in term))
        for point, label in product(points, (1, -1) if sum(term) == 1 else (1,)):
            counts = corner_counts({(point, label): 1}, f)
            if (given := coefficient(counts, term)) * wanted > 0:
                gadget[point, label] = copies = wanted // given
                rest = {x: rest[x] - copies * counts[x] for x in f}
                break
    return gadget


def _unequal_pairs(w: Whole) -> int:
    return sum(abs(a) != abs(b) for a, b in combinations(w, 2))


def _guards_needed(gadget: Multiset, f: Constraint, losses: Mapping[Whole, int]) -> int:
    """`losses`: the faces to guard against, and what one copy of the guard costs each."""
    line = line_through(corner_counts(gadget, f), f)
    assert line is not None
    over = excesses(gadget, f, line)
    return max((-(-over[w] // losses[w]) for w in over if w in losses), default=0)


def as_rows(gadget: Multiset) -> list[Whole]:
    return [(*point, label, copies) for (point, label), copies in gadget.items()]


def from_rows(rows: Iterable[Sequence[int]]) -> Multiset:
    gadget: Counter[tuple[Whole, int]] = Counter()
    for *point, label, copies in rows:
        gadget[tuple(point), label] += copies
    return +gadget
