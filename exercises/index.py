"""The built-in exercises in teaching order. Reading this imports none of them, so it is quick."""

from pathlib import Path

from shatterproof.core.texts import Texts

TOPICS = {
    "halfspaces": (
        "classify-points",
        "separation-lp",
        "lp-outcome",
        "separating-hyperplane",
        "rescale-separator",
        "separable-or-not",
        "homogeneous-lift",
        "fewest-errors",
    ),
    "hardness": (
        "max-e2-sat",
        "reduction-sample",
        "clause-cases",
        "repair-zero-weights",
        "reduction-round-trip",
        "break-gadget",
        "hardness-proof",
    ),
    "vc-dimension": (
        "count-dichotomies",
        "growth-function",
        "sauer-bound",
        "shatter-points",
        "unrealisable-labelling",
    ),
    "bounds": (
        "failure-probability",
        "generalization-bound",
        "sample-size",
        "choose-model",
        "ghost-sample",
        "split-deviation",
        "vc-proof",
    ),
}
TOPIC_OF = {name: topic for topic, names in TOPICS.items() for name in names}


def module_path(name: str) -> tuple[str, str]:
    """The package and the module that bind a built-in exercise."""
    return TOPIC_OF[name].replace("-", "_"), name.replace("-", "_")


def built_in_title(name: str, language: str) -> str:
    texts = Texts.beside(str(Path(__file__).parent.joinpath(*module_path(name))))
    return texts.sections(language)["title"].strip()
