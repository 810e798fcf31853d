"""Put together the proof that minimising the training error of halfspaces is NP-hard."""

from shatterproof.exercises._proofs import proof_exercise
from shatterproof.generators.hardness.hardness_proof import HardnessProof

PLACE = 70
EXERCISE = proof_exercise(__file__, HardnessProof)
