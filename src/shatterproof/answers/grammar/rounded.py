"""The operations whose result is not rational, to a number of significant digits."""

from decimal import Context, Decimal, DivisionByZero, InvalidOperation, Overflow, Underflow
from fractions import Fraction
from functools import cache

from shatterproof.answers.grammar.exact import NoRealValueError, exact_root
from shatterproof.answers.plain import MAX_DIGITS

_LARGEST_ANGLE = 10**12


@cache
def _pi_to(digits: int) -> Fraction:
    """By Machin's formula."""
    unit = 10 ** (digits + 10)

    def arc_cotangent(x: int) -> int:
        return sum(
            (-1) ** k * (unit // ((2 * k + 1) * x ** (2 * k + 1))) for k in range(digits + 10)
        )

    return Fraction(16 * arc_cotangent(5) - 4 * arc_cotangent(239), unit)


def _sine_and_cosine(angle: Fraction, digits: int) -> tuple[Decimal, Decimal]:
    if abs(angle) > _LARGEST_ANGLE:
        raise OverflowError
    angle -= 2 * _pi_to(digits + 20) * round(angle / (2 * _pi_to(digits + 20)))
    context = Context(digits + 10)
    x = context.divide(angle.numerator, angle.denominator)
    sums, term = [Decimal(0), Decimal(0)], Decimal(1)
    for power in range(2 * digits):
        sums[power % 2] = (context.add if power % 4 < 2 else context.subtract)(
            sums[power % 2], term
        )
        term = context.divide(context.multiply(term, x), power + 1)
    return sums[1], sums[0]


def rounded_result(op: str, args: tuple[Fraction, ...], digits: int) -> Fraction:
    traps = [Overflow, Underflow, InvalidOperation, DivisionByZero]
    context = Context(digits, Emin=-MAX_DIGITS, Emax=MAX_DIGITS, traps=traps)
    try:
        return Fraction(_decimal_result(op, args, context))
    except (Overflow, Underflow):
        raise OverflowError from None
    except InvalidOperation:
        raise NoRealValueError from None


def _decimal_result(op: str, args: tuple[Fraction, ...], context: Context) -> Decimal | Fraction:
    def decimal(value: Fraction) -> Decimal:
        return context.divide(value.numerator, value.denominator)

    if op in ("e", "pi"):
        return context.exp(1) if op == "e" else decimal(_pi_to(context.prec))
    if op == "^" and args[1] == Fraction(1, 2):
        root = exact_root(args[0])
        return context.sqrt(decimal(args[0])) if root is None else root
    x = decimal(args[0])
    if op == "^":
        return context.power(x, decimal(args[1]))
    if op == "root":
        return context.power(x.copy_abs(), decimal(1 / args[1])).copy_sign(x)
    if op in ("sqrt", "exp"):
        return context.sqrt(x) if op == "sqrt" else context.exp(x)
    if op in ("ln", "log", "log2", "log10"):
        if min(args) <= 0 or 1 in args[1:]:
            raise NoRealValueError
        if op == "ln":
            return context.ln(x)
        base = decimal(args[1]) if op == "log" else int(op[3:])
        # Two digits fewer, so that log2(8) comes out as exactly 3.
        return Context(context.prec - 2).divide(context.ln(x), context.ln(base))
    if op in ("sin", "cos", "tan"):
        sine, cosine = _sine_and_cosine(args[0], context.prec)
        return context.divide(cosine if op == "cos" else sine, cosine if op == "tan" else 1)
    if op == "tanh":
        if abs(x) > 2 * context.prec or x.adjusted() < -context.prec:
            return x if abs(x) < 1 else Decimal(1).copy_sign(x)
        grown = Fraction(Context(2 * context.prec).exp(context.multiply(2, x)))
        return decimal((grown - 1) / (grown + 1))
    raise OverflowError  # The rest is rational, so it was too long.
