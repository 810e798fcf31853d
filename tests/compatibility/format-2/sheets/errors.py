def case(rng):
    return {"y": rng.choice([-1, 1], 9), "guess": rng.choice([-1, 1], 9)}


def errors(y, guess):
    return int((y != guess).sum())
