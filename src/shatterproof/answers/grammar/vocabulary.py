"""The words and signs of the grammar, in all their spellings."""

import unicodedata

GREEK_LETTERS = {
    spelt: unicodedata.lookup(f"GREEK {size} LETTER {name.replace('lambda', 'lamda')}")
    for name in (
        *("alpha", "beta", "gamma", "delta", "epsilon", "zeta", "eta", "theta", "kappa"),
        *("lambda", "mu", "nu", "xi", "rho", "sigma", "tau", "phi", "chi", "psi", "omega"),
    )
    for spelt, size in ((name, "SMALL"), (name.title(), "CAPITAL"))
}


def _as_they_are(*words: str) -> dict[str, str]:
    return {word: word for word in words}


FUNCTION_WORDS = {
    **_as_they_are("sqrt", "cbrt", "root", "exp", "ln", "log", "log2", "log10"),
    **_as_they_are("sin", "cos", "tan", "tanh", "abs", "sign", "floor", "ceil"),
    **_as_they_are("min", "max", "mod", "factorial", "binomial", "sum", "product"),
    **dict.fromkeys(("c", "binom", "dbinom", "tbinom", "comb", "ncr", "nchoosek"), "binomial"),
    **dict.fromkeys(("frac", "dfrac", "tfrac", "cfrac", "fraction", "rational"), "/"),
    **dict.fromkeys(("ld", "lb"), "log2"),
    "choose": "binomial",
    "lg": "log",  # The base is 10 in some books and 2 in others.
    "wurzel": "sqrt",
    "ceiling": "ceil",
    "sgn": "sign",
    "pow": "^",
    "prod": "product",
    "summe": "sum",
}
KEY_FUNCTION_WORDS = _as_they_are("dot", "norm", "mean", "len", "round", "if")
"""Only in instructors' keys."""

ARGUMENT_COUNTS = {
    **dict.fromkeys(("binomial", "root", "/", "^", "dot", "mod"), (2, 2)),
    **dict.fromkeys(("min", "max", "mean"), (1, 100)),
    **dict.fromkeys(("sum", "product"), (1, 4)),
    "round": (1, 2),
    "if": (3, 3),
}
"""The least and the most. Every other function takes one."""

SIGN_WORDS = {
    **dict.fromkeys(("cdot", "times", "ast"), "*"),
    **dict.fromkeys(("lvert", "rvert", "vert"), "|"),
    **dict.fromkeys(("le", "leq"), "<="),
    **dict.fromkeys(("ge", "geq"), ">="),
    **dict.fromkeys(("ne", "neq"), "!="),
    "div": "/",
    "lfloor": "⌊",
    "rfloor": "⌋",
    "lceil": "⌈",
    "rceil": "⌉",
    "lt": "<",
    "gt": ">",
    "choose": "choose",
    "over": "over",
    "bmod": "mod",
}
"""LaTeX commands, which need their backslash."""
SIGN_SPELLINGS = {"**": "^", "==": "=", "≤": "<=", "≥": ">=", "≠": "!=", "über": "choose"}

CONSTRUCT_OF = {
    **_as_they_are("sum", "product", "binomial", "factorial", "floor", "ceil"),
    **_as_they_are("min", "max", "abs", "sqrt", "exp", "log"),
    **dict.fromkeys(("ln", "log2", "log10"), "log"),
    **dict.fromkeys(("sin", "cos", "tan", "tanh"), "trig"),
    "root": "sqrt",
    "sign": "abs",
    "mod": "floor",
    "e": "exp",
    "^": "power",
}
"""What an author can forbid, for each operation that belongs to it."""


def spellings_of(name: str) -> set[str]:
    """`eps_1` may be typed as `ε1` or `epsilon_1`, and `d_vc` as `dvc`."""
    stem, _, index = name.partition("_")
    if not index:
        stem, index = name.rstrip("0123456789"), name[len(name.rstrip("0123456789")) :]
    letter = GREEK_LETTERS.get("epsilon" if stem == "eps" else stem, stem)
    stems = {stem, letter, *(word for word, one in GREEK_LETTERS.items() if one == letter)}
    stems |= {"eps", "varepsilon"} if letter == "ε" else {"varphi"} if letter == "φ" else set()
    return {one + joint + index for one in stems for joint in (("", "_") if index else ("",))}
