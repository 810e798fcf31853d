"""Cutting typed text into pieces, with an eye on brackets."""

import re


def split_entries(text: str) -> list[str]:
    """Split at the strongest separator that occurs: semicolon, comma, then white space."""
    for separator in ";,":
        pieces = split_outside_brackets(text, separator)
        if pieces != [text]:
            return pieces
    text = re.sub(r" ?([*/^]) ?", r"\1", text).replace(" %", "%")
    text = re.sub(r" ?([+-]) ", r"\1", text)
    return split_outside_brackets(text, " \n")


def split_signs(text: str, signs: str) -> list[str]:
    """As `split_entries`, for entries that need no separator if each is one of these signs."""
    if set(text) <= {*signs, " "}:
        return list(text.replace(" ", ""))
    return split_entries(text.replace(";", ","))


def split_outside_brackets(text: str, separators: str) -> list[str]:
    pieces, depth, start = [], 0, 0
    for position, character in enumerate(text):
        depth += (character in "([{") - (character in ")]}")
        if depth == 0 and character in separators:
            pieces.append(text[start:position].strip())
            start = position + 1
    pieces.append(text[start:].strip())
    # Spaces may repeat and a separator may trail; any other gap is an entry left out.
    if separators.isspace():
        return [piece for piece in pieces if piece]
    return pieces if pieces[-1] else pieces[:-1]


def inside_brackets(text: str) -> str | None:
    """What one pair of brackets around all of `text` holds, if there is such a pair."""
    if len(text) < 2 or text[0] not in "([{" or text[-1] not in ")]}":
        return None
    depth = 0
    for character in text[:-1]:
        depth += (character in "([{") - (character in ")]}")
        if depth == 0:
            return None
    return text[1:-1].strip()


_LONGEST_LABEL = 200
_RELATION_SIGN = re.compile(r"[<>:]?=|[<>≤≥≈~⩽⩾]|\\(?:[lg]eq?|approx)(?![a-z])")

_DECORATION = r"\\(?:bar|hat|tilde|vec|overline|widehat|widetilde|mathbf|mathbb|mathcal) "
_NORM = r"^(\\?\|\|?|‖|\\l[vV]ert ?)([^|‖]+?)(?:\1|\\r[vV]ert)"


def split_label(text: str) -> tuple[str, str]:
    """The relation and the right side of `m(N) = …` or `N >= …`. Else nothing, and all of it."""
    for relation in _RELATION_SIGN.finditer(text, 0, _LONGEST_LABEL):
        label = text[: relation.start()]
        if sum(map(label.count, "([{")) > sum(map(label.count, ")]}")):
            continue
        label = re.sub(_NORM, r"\2", re.sub(_DECORATION, "", label))
        for _ in range(4):
            label = re.sub(r"[(\[{][^()\[\]{}]*[)\]}]", "", label)
        is_series = re.match(r"(?i)\\?(?:sum|prod|σ|∑)_", label)
        if not is_series and re.fullmatch(r"(?:\\?[^\W\d][\w\\'^\u0302\u0304]*\*? ?)?", label):
            return relation[0], text[relation.end() :].removeprefix(" ")
        break
    return "", text


def named(text: str) -> tuple[str, str]:
    """The name and the value in `alpha = 2`. Without a name, nothing and all of it."""
    relation, value = split_label(text)
    return text[
        : text.rfind(relation, 0, len(text) - len(value))
    ].strip() if relation else "", value


def without_and(text: str) -> str:
    """In `3, 7 and 9`, the word stands for whatever parts the other entries."""
    is_spaced = "," not in text and re.search("[0-9] [-+]?[0-9]", text)
    separator = "; " if ";" in text else " " if is_spaced else ", "
    return re.sub(r"[,;]? (?:and|und) ", separator, text)
