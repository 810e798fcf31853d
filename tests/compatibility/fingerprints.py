"""Prints a digest of each exercise's first variants, to compare environments."""

import hashlib
import json

import shatterproof as sp

if __name__ == "__main__":
    for exercise in sp.catalogue():
        instances = [exercise.generate(seed).instance for seed in range(50)]
        print(exercise.name, hashlib.sha256(json.dumps(instances).encode()).hexdigest())
