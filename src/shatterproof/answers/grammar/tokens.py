"""Typed mathematics, plain or LaTeX, cut into numbers, names, functions and signs."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Literal, NamedTuple

from shatterproof.answers.grammar.vocabulary import (
    ARGUMENT_COUNTS,
    FUNCTION_WORDS,
    KEY_FUNCTION_WORDS,
    SIGN_SPELLINGS,
    SIGN_WORDS,
    spellings_of,
)
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.splitting import split_outside_brackets
from shatterproof.answers.typography import plain_signs

MAX_TOKENS = 500
MAX_BRACKET_DEPTH = 30

_NUMBER_TOKEN = r"(?:[0-9]+{0}?[0-9]*|{0}[0-9]+)(?:[eE][+-]?[0-9]+)?"
_POINT_NUMBER = re.compile(_NUMBER_TOKEN.format(r"\."))
_COMMA_NUMBER = re.compile(_NUMBER_TOKEN.format("[.,]"))
_SIGN_TOKEN = re.compile(r"\*\*|//|[<>=!]=|\S")
_LETTERS = re.compile(r"[^\W\d_]+")
_WHOLE_WORD = re.compile(r"\w+")
_LONE_WORDS = ("and", "or", "not", "for", "in", "range", "über")
_INDEX_NAME = re.compile(
    r"(?:_ ?[{(] ?|\bfor )([^\W\d_]+)(?: ?=| in\b)|[,;] ?\(?([^\W\d_]+) ?[,;]",
)


class Token(NamedTuple):
    kind: Literal["number", "name", "constant", "function", "sign", "end"]
    text: str
    """In its one standard spelling."""
    spaced: bool = False
    """Whether white space stands before it."""


def tokens_of(text: str, names: Collection[str], key: bool) -> list[Token]:
    return _Scanner(_without_layout(plain_signs(text)), tuple(names), key).scan()


def _without_layout(text: str) -> str:
    if "\\" in text:
        text = re.sub(r"\\(?:math(?:rm|it|cal)|text(?:rm)?|operatorname) ?\{(\w*)\}", r"\1", text)
        text = re.sub(r"\\(?:[bB]igg?[lr]?|displaystyle|(?:no)?limits|q?quad)(?![a-z])", " ", text)
        text = re.sub(r"\\(?=[{}%])|\\[()\[\]]", "", text)
        # \frac12 is a half.
        text = re.sub(r"(\\[dt]?(?:frac|binom)) ?(\w) ?(\w)", r"\1{\2}{\3}", text)
    text = re.sub("[Σ∑](?= ?[_(^])", " sum", re.sub("[Π∏](?= ?[_(^])", " prod", text))
    return re.sub(r"\s+", " ", re.sub(r"_\{(\w+)\}", r"_\1 ", text))


@lru_cache(maxsize=256)
def _dictionary(names: tuple[str, ...], key: bool) -> list[tuple[re.Pattern[str], Token]]:
    """Every word, the longest first. Of equal ones, a name in its own letter case wins."""
    functions = {**FUNCTION_WORDS, **(KEY_FUNCTION_WORDS if key else {})}
    # With the names l and d, `ld` is their product.
    for word in ("ld", "lb", "lg"):
        if set(word) <= set(names):
            del functions[word]
    own = [(spelt, Token("name", name)) for name in names for spelt in sorted(spellings_of(name))]
    words = [(name, re.escape(name), Token("name", name)) for name in names]
    words += [(spelt, re.escape(spelt), token) for spelt, token in own]
    words += [(word, word, Token("constant", word)) for word in ("e", "pi")]
    words += [
        (word, f"(?i:{word})" + (r"(?= ?[(\[{])" if word == "c" else ""), Token("function", op))
        for word, op in functions.items()
    ]
    for spelt, token in own:
        if len({one for other, one in own if other.casefold() == spelt.casefold()}) == 1:
            words.append((spelt, f"(?i:{re.escape(spelt)})", token))
    words += [(word, f"(?i:{word})", Token("constant", word)) for word in ("e", "pi")]
    return [
        # Neither log25 nor x12 ends after its first digit.
        (re.compile(pattern + ("(?![0-9])" if word[-1].isdigit() else "")), token)
        for word, pattern, token in sorted(words, key=lambda entry: -len(entry[0]))
    ]


class _Scanner:
    def __init__(self, text: str, names: tuple[str, ...], key: bool) -> None:
        self.text, self.names, self.key = text, names, key
        indices = []
        if re.search("(?i)sum|prod", text):
            indices = sorted({first or second for first, second in _INDEX_NAME.findall(text)})
        self.dictionary = _dictionary((*names, *indices), key)
        self.position = 0
        self.tokens: list[Token] = []
        self.comma_separates = [key]
        """For each open bracket. Where it does not, a comma marks decimals."""

    def scan(self) -> list[Token]:
        while self.position < len(self.text):
            if self.text[self.position] == " ":
                self.position += 1
                continue
            spaced = self.text[self.position - 1 : self.position] == " "
            self.tokens.append(self.token()._replace(spaced=spaced))
            if len(self.tokens) > MAX_TOKENS:
                raise UnreadableError("too-many-symbols", limit=MAX_TOKENS)
        return self.tokens

    def take(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self.text, self.position)
        self.position = found.end() if found else self.position
        return found[0] if found else ""

    def token(self) -> Token:
        if number := self.take(_POINT_NUMBER if self.comma_separates[-1] else _COMMA_NUMBER):
            return Token("number", number.replace(",", ".").lower())
        is_command = self.text[self.position] == "\\"
        if letters := _LETTERS.match(self.text, self.position + is_command):
            self.position += is_command
            if is_command and letters[0] in SIGN_WORDS:
                return Token("sign", SIGN_WORDS[self.take(_LETTERS)])
            return self.word(letters[0])
        sign = self.take(_SIGN_TOKEN)
        if sign in ("(", "[", "{"):
            self.open_bracket()
        elif sign in (")", "]", "}") and len(self.comma_separates) > 1:
            self.comma_separates.pop()
        elif sign == "%" and self.is_remainder_sign():
            return Token("sign", "mod")
        return Token("sign", SIGN_SPELLINGS.get(sign, sign))

    def is_remainder_sign(self) -> bool:
        """As in `N % 3`. After a number it makes a percentage."""
        divisor = re.match(r" ?(?:[0-9(]|[^\W\d]\b)", self.text[self.position :])
        return bool(divisor and self.tokens and self.tokens[-1].kind != "number")

    def is_infix(self, letters: str) -> bool:
        """`N choose 2` and `N mod (k + 1)`, as opposed to `choose(N, 2)` and `mod(N, 3)`."""
        after = self.text[self.position + len(letters) :].lstrip()
        if letters == "mod" and letters not in self.names:
            return not re.match(r"[(\[{]", after) or bool(re.match(r"[({][^(){},;]*[)}]", after))
        return letters == "choose" and not after.startswith("(")

    def word(self, letters: str) -> Token:
        """The first word of `letters`: `Nd` is two names, and `lnN` a function and a name."""
        if self.is_infix(letters) or (letters in _LONE_WORDS and letters not in self.names):
            self.position += len(letters)
            return Token("sign", SIGN_SPELLINGS.get(letters, letters))
        if letters.casefold() in ("nan", "inf", "infty", "infinity", "oo", "zoo"):
            raise UnreadableError("not-finite")
        for pattern, token in self.dictionary:
            if self.take(pattern):
                # Only a formula runs words together: in a number, `pie` is a slip.
                runs_on = not self.names and _LETTERS.match(self.text, self.position)
                has_index = token.kind != "function" and self.text.startswith("_", self.position)
                if not has_index and (not runs_on or token.kind == "function"):
                    return token
                break
        start = self.position
        while self.text[start - 1 : start].isalpha():
            start -= 1
        self.position = start
        raise unknown_name(self.take(_WHOLE_WORD), self.names)

    def open_bracket(self) -> None:
        if len(self.comma_separates) > MAX_BRACKET_DEPTH:
            raise UnreadableError("too-deep", limit=MAX_BRACKET_DEPTH)
        before = self.tokens[-1] if self.tokens else Token("end", "")
        is_call = before.kind == "function" and before.text in ARGUMENT_COUNTS
        is_latex = before.text in ("/", "binomial") and self.text[self.position - 1] == "{"
        # The ends of a sum, as Python and sympy write them.
        is_range = before.text == "range" or (
            before.text == "," and re.match(r"[^\W\d]+ ?,", self.text[self.position :])
        )
        has_arguments = (is_call and not is_latex) or bool(is_range)
        self.comma_separates.append(self.key or (has_arguments and self.commas_separate()))

    def commas_separate(self) -> bool:
        """In the arguments that begin here: `max(0,5)` has two, and so has `max(0,5; 1)`."""
        depth, end = 1, self.position
        while end < len(self.text) and depth:
            depth += (self.text[end] in "([{") - (self.text[end] in ")]}")
            end += 1
        inside = self.text[self.position : end - 1]
        if len(split_outside_brackets(inside, ";")) > 1:
            return False
        separate = split_outside_brackets(inside, ",")
        decimal = split_outside_brackets(re.sub("(?<=[0-9]),(?=[0-9])", ".", inside), ",")
        is_open_ended = self.tokens[-1].text in ("min", "max")
        # In min(0,5, x) and min(x,0,05), some commas look different from the others.
        is_mixed = len(decimal) < len(separate) and re.search(", |,0[0-9]", inside)
        if is_open_ended and is_mixed:
            raise UnreadableError(
                "ambiguous-comma", decimal="; ".join(decimal), separate="; ".join(separate)
            )
        return True


def unknown_name(name: str, allowed: Collection[str]) -> UnreadableError:
    if not allowed:
        return UnreadableError("no-names", name=name).under("unknown-name")
    return UnreadableError("unknown-name", name=name, names=", ".join(allowed))
