"""What a student would write with numpy and scipy. It shares no code with the exercises."""

from fractions import Fraction
from itertools import combinations

import numpy as np
from scipy.optimize import linprog

FREE = (None, None)


def arrays(task, *names):
    return [np.array(task.instance[name], dtype=float) for name in names or ("points", "labels")]


def exact_errors(instance, w, u):
    def exact(number):
        return Fraction(str(number))

    return sum(
        (sum(exact(a) * exact(b) for a, b in zip(w, x, strict=True)) >= exact(u)) != (y > 0)
        for x, y in zip(instance["points"], instance["labels"], strict=True)
    )


def separation_lp(points, labels):
    rows = labels[:, None] * np.c_[points, -np.ones(len(points))]
    return {"A": rows, "b": np.ones(len(rows)), "c": np.zeros(rows.shape[1])}


def feasible_v(points, labels):
    lp = separation_lp(points, labels)
    return linprog(lp["c"], A_ub=-lp["A"], b_ub=-lp["b"], bounds=FREE).x


def separate(points, labels):
    """The lecture's recipe: solve, normalise, and put the lowest positive point on the boundary."""
    v = feasible_v(points, labels)
    if len(set(labels)) == 1:
        return {"w": v[:-1], "u": v[-1]}
    w = v[:-1] / np.linalg.norm(v[:-1])
    return {"w": w, "u": (points[labels > 0] @ w).min()}


def decide(points, labels):
    if feasible_v(points, labels) is not None:
        return {"separable": True, **separate(points, labels)}
    equations = np.c_[separation_lp(points, labels)["A"], np.ones(len(points))].T
    found = linprog(np.zeros(len(points)), A_eq=equations, b_eq=np.eye(len(equations))[-1])
    return {"separable": False, "weights": found.x}


def solve_lp(A, b, c):
    start = linprog(0 * c, A_ub=-A, b_ub=-b, bounds=FREE).x
    if start is None:
        y = linprog(0 * b, A_eq=np.c_[A, b].T, b_eq=np.eye(len(c) + 1)[-1]).x
        return {"outcome": "infeasible", "y": y / np.linalg.norm(y)}
    ray = linprog(-c, A_ub=-A, b_ub=0 * b, bounds=(-1, 1)).x
    if c @ ray > 1e-9:
        return {"outcome": "unbounded", "v": start, "r": ray / np.linalg.norm(ray)}
    return {"outcome": "optimal", "v": linprog(-c, A_ub=-A, b_ub=-b, bounds=FREE).x}


def fewest_errors(points, labels):
    """Leave out ever more points until the rest is separable."""
    for count in range(len(points)):
        for dropped in map(list, combinations(range(len(points)), count)):
            v = feasible_v(np.delete(points, dropped, axis=0), np.delete(labels, dropped))
            if v is not None:
                return {"w": v[:-1], "u": v[-1]}
    raise AssertionError("one point is always separable")


def evaluate(points, labels, w, u):
    predictions = np.where(points @ w >= u, 1, -1)
    return {"predictions": predictions, "error": np.mean(predictions != labels)}


def rescale(points, labels, w, u):
    values = points @ w
    u_prime = (values[labels < 0].max() + values[labels > 0].min()) / 2
    gamma = (labels * (values - u_prime)).min()
    v = np.append(w, u_prime) / gamma
    w_hat = v[:-1] / np.linalg.norm(v[:-1])
    u_hat = (points[labels > 0] @ w_hat).min()
    return {"u_prime": u_prime, "gamma": gamma, "v": v, "w_hat": w_hat, "u_hat": u_hat}


def lift(points, w, u):
    return {"lifted": np.c_[np.full(len(points), 3.0), points], "w_lifted": np.append(-u / 3, w)}
