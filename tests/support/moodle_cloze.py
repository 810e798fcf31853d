"""Reads and marks cloze questions by Moodle's rules, in floats. It shares no code with the export.

The rules are those of question/type/{multianswer,numerical,shortanswer} in Moodle's source.
"""

import html
import re
from dataclasses import dataclass

NUMBER = r"-?(?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)(?:[eE][-+]?[0-9]+)?"
OPENING = re.compile(r"\{([0-9]*):(NUMERICAL|NM|SHORTANSWER|SA|MULTICHOICE(?:_[HV])?|MC):")


@dataclass
class Alternative:
    share: float
    answer: str
    feedback: str


@dataclass
class Gap:
    weight: int
    kind: str
    alternatives: list

    def match(self, response):
        """The first alternative that fits. A choice is made by its visible text."""
        return next((one for one in self.alternatives if self._fits(one.answer, response)), None)

    def _fits(self, answer, response):
        if self.kind.startswith("MULTICHOICE"):
            return html.unescape(re.sub("<[^>]*>", "", answer)) == response
        if self.kind == "SHORTANSWER":
            pattern = ".*".join(map(re.escape, answer.split("*")))
            return bool(re.fullmatch(pattern, response.strip(), re.IGNORECASE))
        centre, margin = map(float, re.fullmatch(f"({NUMBER}):({NUMBER})", answer).groups())
        margin += 1e-14 * max(abs(margin), abs(centre), 1e-14)
        text = response.replace(" ", "")
        text = text.replace(",", "" if "." in text or text.count(",") > 1 else ".")
        return bool(re.fullmatch(NUMBER, text)) and abs(float(text) - centre) <= margin


def _up_to(text, start, stops):
    """The text before the first of `stops` that follows no backslash, and that stop's position."""
    end = start
    while text[end] not in stops or text[end - 1] == "\\":
        end += 1
    return html.unescape(text[start:end]).replace("\\}", "}").replace("\\#", "#"), end


def read_gaps(text):
    gaps, position = [], 0
    while opening := OPENING.search(text, position):
        gap, position = Gap(int(opening[1] or 1), opening[2], []), opening.end() - 1
        while text[position] != "}":
            mark = re.compile(r"=|%(-?[0-9]+)%|").match(text, position + 1)
            share = 1 if mark[0] == "=" else int(mark[1] or 0) / 100
            answer, position = _up_to(text, mark.end(), "~#}")
            feedback = ""
            if text[position] == "#":
                feedback, position = _up_to(text, position + 1, "~}")
            gap.alternatives.append(Alternative(share, answer, feedback))
        assert any(one.share == 1 for one in gap.alternatives), "Moodle refuses such a gap"
        gaps.append(gap)
    return gaps


def mark(gaps, responses):
    """The share of the marks, and the feedback that is shown."""
    matches = [(gap, gap.match(text)) for gap, text in zip(gaps, responses, strict=True)]
    earned = sum(gap.weight * match.share for gap, match in matches if match)
    feedback = " ".join(match.feedback for _, match in matches if match)
    return earned / sum(gap.weight for gap in gaps), feedback
