import random
from itertools import combinations, product

import pytest

from shatterproof.reference import binary_tables as tables

INTERVALS = [[int(a <= x < b) for x in range(5)] for a in range(6) for b in range(a, 6)]


def test_intervals_have_their_known_growth_function():
    assert [tables.growth_value(INTERVALS, n) for n in range(6)] == [1, 2, 4, 7, 11, 16]
    assert tables.vc_dimension(INTERVALS) == 2
    assert tables.missing_pattern(INTERVALS, (0, 2, 4)) == (1, 0, 1)


def test_one_row_shatters_nothing_and_all_rows_everything():
    assert tables.vc_dimension([[0, 1, 1]] * 9) == 0
    assert tables.vc_dimension(list(product((0, 1), repeat=4))) == 4


@pytest.mark.parametrize("seed", range(20))
def test_shattering_agrees_with_the_definition_by_subsets(seed):
    source = random.Random(seed)
    table = [[source.randint(0, 1) for _ in range(5)] for _ in range(source.randint(1, 24))]
    concepts = [{x for x in range(5) if row[x]} for row in table]
    for size in range(6):
        expected = [
            chosen
            for chosen in combinations(range(5), size)
            if len({frozenset(concept & set(chosen)) for concept in concepts}) == 2**size
        ]
        assert list(tables.shattered_sets(table, size)) == expected
        assert (size <= tables.vc_dimension(table)) == bool(expected)
        for chosen in combinations(range(5), size):
            assert tables.shatters(table, chosen) == (chosen in expected)
            assert (tables.missing_pattern(table, chosen) is None) == (chosen in expected)
