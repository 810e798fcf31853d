"""Put together the proof that minimising the training error of halfspaces is NP-hard."""

from shatterproof.exercises.proofs import proof_exercise
from shatterproof.instances.proofs import HardnessProof

EXERCISE = proof_exercise("hardness-proof", "hardness", __file__, HardnessProof)
