"""Put together the proof of the Vapnik–Chervonenkis inequality."""

from shatterproof.exercises._proofs import proof_exercise
from shatterproof.generators.bounds.vc_proof import VcProof

PLACE = 70
EXERCISE = proof_exercise(__file__, VcProof)
