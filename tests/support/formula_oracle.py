"""Random formulas, made and rewritten by sympy, which shares no code with our grammar."""

import sympy

N = sympy.Symbol("N", integer=True, positive=True)
X = sympy.Symbol("x", positive=True)
INDEX = sympy.Symbol("i", integer=True)


def random_formula(source, variable, depth):
    """It is positive wherever the variable is, so it is defined on the whole domain."""
    if not depth:
        constant = sympy.Rational(source.randint(1, 9), source.randint(1, 4))
        return source.choice([variable, variable, variable + source.randint(1, 5), constant])
    a, b = (random_formula(source, variable, source.randrange(depth)) for _ in range(2))
    k = source.randint(2, 4)
    forms = [
        lambda: a + b,
        lambda: a * (b + k),
        lambda: a / (b + 1),
        lambda: (a + b) ** k,
        lambda: a * sympy.sqrt(b),
        lambda: a * sympy.exp(-k * variable),
        lambda: sympy.log(k * (a + 1) * (b + 1)),
        lambda: sympy.Max(a, k * variable, evaluate=False),
        lambda: sympy.Min(a + k, k * variable, evaluate=False),
        lambda: sympy.Abs(variable - 3 * k) + a,
        lambda: sympy.floor(variable / k) + a,
        lambda: sympy.ceiling(variable / k) * a,
        lambda: a * k**variable,
    ]
    if variable is N:
        forms += [
            lambda: sympy.binomial(N + k, k) * a,
            lambda: sympy.factorial(N + 1) / sympy.factorial(N) + a,
            lambda: sympy.Sum(INDEX**k, (INDEX, 1, N)) + a,
        ]
    return source.choice(forms)()


def rewritten(source, formula):
    """The same function in another form."""
    formula = formula.doit()
    form = source.choice([sympy.expand, sympy.together, sympy.factor_terms, sympy.expand_log])
    other = form(
        formula.replace(sympy.binomial, lambda n, k: sympy.expand_func(sympy.binomial(n, k)))
    )
    return other.replace(sympy.Max, lambda *args: -sympy.Min(*(-a for a in args), evaluate=False))


def nudged(source, formula, variable):
    """Nearly the same function. Where it is off, it is off by at least one part in 10^30."""
    place = source.randint(2, 29)
    spike = sympy.Max(0, 1 - 50 * sympy.Abs(variable - place), evaluate=False)
    late = sympy.Max(0, variable - sympy.Rational(299, 10), evaluate=False)
    change = source.choice([1, spike, late, 1 / variable, sympy.floor(variable / 29)])
    return formula * (1 + change * sympy.Integer(10) ** -source.choice([1, 4, 8, 20]))


def typed(source, formula):
    """As sympy prints it, in plain text or in LaTeX."""
    if source.random() < 0.5:
        return sympy.latex(formula, ln_notation=True)
    return str(formula).replace("log(", "ln(")


def value_at(formula, variable, point):
    return formula.subs(variable, sympy.Rational(*point.as_integer_ratio())).doit().evalf(60)
