import unicodedata
from collections import Counter

from shatterproof.answers.identity import variant_index


def index(student, question="q1"):
    return variant_index("salt", "week01", question, student, 256)


def test_spellings_of_one_id_share_a_variant():
    assert index(" JÖRG ") == index(unicodedata.normalize("NFD", "Jörg")) == index("jörg")


def test_leading_zeros_make_another_id():
    assert [index("0429", f"q{n}") for n in range(4)] != [index("429", f"q{n}") for n in range(4)]


def test_ids_spread_over_the_whole_pool():
    counts = Counter(index(str(number)) for number in range(25_600))
    assert len(counts) == 256
    assert 60 < min(counts.values()) <= max(counts.values()) < 140
