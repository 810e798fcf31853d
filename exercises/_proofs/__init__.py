"""What the proof exercises share. A step's words are the section `part <its name>`."""

from collections.abc import Sequence
from functools import partial

from shatterproof.authoring import Answer, Exercise, Field, Mistake, RandomSource, Shortcut
from shatterproof.generators.proofs import TWIN, ProofSettings, ShuffledProof, shuffled_proof
from shatterproof.graders.proofs import grade_proof


def _fields(proof: ShuffledProof) -> list[Field]:
    return [Field("steps", "choice", (None,), options=tuple(proof.step_of))]


def _answer(proof: ShuffledProof, names: Sequence[str]) -> Answer:
    number_of = proof.number_of
    return {"steps": [number_of[name] for name in names]}


def _false_steps(proof: ShuffledProof) -> list[str]:
    return [name for name in proof.number_of if name not in proof.outline.needs]


def _with_false_step(proof: ShuffledProof) -> Answer | None:
    *body, last = proof.outline.needs
    false = _false_steps(proof)
    return _answer(proof, [*body, false[0], last]) if false else None


def _with_gap(proof: ShuffledProof) -> Answer:
    first, _, *rest = proof.outline.needs
    return _answer(proof, [first, *rest])


def _conclusion_first(proof: ShuffledProof) -> Answer:
    *body, last = proof.outline.needs
    return _answer(proof, [last, *body])


def _from_a_friend(guess: bool, proof: ShuffledProof) -> Answer | None:
    """The steps of another variant's proof. Where none here has its numbers, give up or guess."""
    source = RandomSource("".join(proof.offered))
    names = list(proof.outline.needs)
    if source.choice(proof.choices) == proof.own_constants and not guess:
        return _answer(proof, names)
    alike = ([one for one in (name, name + TWIN) if one in proof.number_of] for name in names)
    return _answer(proof, [source.choice(some) for some in alike]) if guess else None


def _facts(proof: ShuffledProof) -> Answer:
    """A step's texts take its numbers from `v`, and those of the variant from `own`."""
    own = proof.numbers(proof.own_constants)
    wording = {
        number: ("part " + name.removesuffix(TWIN), proof.numbers(proof.constants_in(name)))
        for number, name in proof.step_of.items()
    }
    false_count = len(_false_steps(proof))
    return {
        "step_of": proof.step_of,
        "false_count": false_count,
        "wording": wording,
        "own": own,
        "v": own,
    }


def _working(proof: ShuffledProof) -> Answer:
    number_of = proof.number_of
    needs = proof.outline.needs
    return {
        "uses": {number_of[step]: sorted(int(number_of[n]) for n in needs[step]) for step in needs},
        "false_numbers": [number_of[name] for name in _false_steps(proof)],
    }


def proof_exercise(file: str, kind: type[ShuffledProof]) -> Exercise[ShuffledProof, ProofSettings]:
    return Exercise(
        file=file,
        shared=["../_proofs"],
        instance=kind,
        settings=ProofSettings,
        generator=partial(shuffled_proof, kind),
        fields=_fields,
        solver=lambda proof: _answer(proof, list(proof.outline.needs)),
        grader=grade_proof,
        mistakes=(
            Mistake("false-step", _with_false_step),
            Mistake("step-missing", _with_gap),
            Mistake("step-too-early", _conclusion_first),
        ),
        shortcuts=(
            Shortcut("a friend's steps, word for word", partial(_from_a_friend, False)),
            Shortcut("a friend's steps, with the numbers guessed", partial(_from_a_friend, True)),
        ),
        facts=_facts,
        working=_working,
    )
