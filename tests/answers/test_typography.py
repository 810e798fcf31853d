from shatterproof.answers.typography import JOINERS, visible


def test_only_invisible_characters_go():
    assert visible("\ufeffa\u00adb\u200b\u202a\u2060\ud800 ä\u00a0\t\n") == "ab ä\u00a0\t\n"


def test_joiners_can_be_kept():
    assert visible("a\u200cb\u200d\u200b") == "ab"
    assert visible("a\u200cb\u200d\u200b", keep=JOINERS) == "a\u200cb\u200d"
