"""Put together the proof of the Vapnik–Chervonenkis inequality."""

from shatterproof.exercises.proofs import proof_exercise
from shatterproof.instances.proofs import VcProof

EXERCISE = proof_exercise("vc-proof", "bounds", __file__, VcProof)
