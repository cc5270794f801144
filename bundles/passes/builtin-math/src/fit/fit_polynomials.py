"""Prints the coefficients of Polynomial.java. Needs mpmath.

Each is a weighted least-squares fit at Chebyshev nodes, of the lowest degree that meets its
tolerance. Coefficients are rounded one by one, and the later ones make up for the earlier.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any

from mpmath import mp

Function = Callable[[Any], Any]
NODES = 120


@dataclass(frozen=True)
class Fit:
    name: str
    low: float
    high: float
    target: Function
    # The relative change of the final result for a unit change of the polynomial.
    weight: Function
    # The relative error allowed in the final result, in units of 2^-precision.
    tolerance: float = 0.2


def odd_tail(name: str, function: Function, limit: float) -> Fit:
    """P in function(x) = x + x^3 P(x^2), for x up to the limit."""
    return Fit(
        name,
        0,
        limit**2,
        lambda z: (function(mp.sqrt(z)) / mp.sqrt(z) - 1) / z,
        lambda z: z * mp.sqrt(z) / function(mp.sqrt(z)),
    )


def scaled_erfc(t: Any) -> Any:
    x = 3 * (1 + t) / (1 - t)
    return (1 + 2 * x) * mp.exp(x * x) * mp.erfc(x) - 1


def fits(precision: int) -> list[Fit]:
    unit = 2.0**-precision
    erf_limit, erfc_limit = (4, 10.5) if precision == 24 else (6, 27.5)
    return [
        Fit(
            "EXP",
            -0.35,
            0.35,
            lambda r: (mp.expm1(r) - r) / r**2,
            lambda r: r**2 / mp.expm1(r),
        ),
        Fit(
            "LOG",
            -0.293,
            0.415,
            lambda f: (mp.log1p(f) - f) / f**2,
            lambda f: f**2 / mp.log1p(f),
        ),
        Fit(
            "LOG_OF_RATIO",
            0,
            0.0295,
            lambda z: (mp.atanh(mp.sqrt(z)) / mp.sqrt(z) - 1 - z / 3) / z**2,
            lambda z: z**2,
            tolerance=0.001 if precision == 24 else 0.0001,
        ),
        Fit(
            "INVERSE_CBRT",
            0,
            1,
            lambda f: 1 / mp.cbrt(1 + f),
            lambda f: mp.cbrt(1 + f),
            tolerance=unit**-0.5 / 16,
        ),
        odd_tail("SIN", mp.sin, 0.79),
        Fit("COS", 0, 0.79**2, lambda z: (mp.cos(mp.sqrt(z)) - 1) / z, lambda z: z),
        odd_tail("ASIN", mp.asin, 0.5),
        odd_tail("ATAN", mp.atan, 1),
        odd_tail("TANH", mp.tanh, 0.8),
        Fit(
            "ERF",
            0,
            1,
            lambda z: mp.erf(mp.sqrt(z)) / mp.sqrt(z) - 1,
            lambda z: 1,
            tolerance=0.3,
        ),
        Fit(
            "LOG_ERFC",
            0,
            erf_limit - 1,
            lambda u: mp.log(mp.erfc(1 + u)),
            lambda u: mp.erfc(1 + u) + 16 * unit,
            tolerance=0.3,
        ),
        Fit(
            "ERFC",
            -1,
            (erfc_limit - 3) / (erfc_limit + 3),
            scaled_erfc,
            lambda t: 1,
            tolerance=0.4,
        ),
    ]


def solve(fit: Fit, precision: int) -> list[float]:
    middle, radius = (fit.high + fit.low) / 2, (fit.high - fit.low) / 2
    nodes = [middle + radius * mp.cospi((i + 0.5) / NODES) for i in range(NODES)]
    samples = [(x, fit.target(x), abs(fit.weight(x))) for x in nodes]
    gram = [mp.fsum(w * w * x**k for x, _, w in samples) for k in range(64)]
    moments = [mp.fsum(w * w * y * x**k for x, y, w in samples) for k in range(32)]

    def best_rest(fixed: list[Any], terms: int) -> list[Any]:
        free = range(len(fixed), terms)
        left = mp.matrix([[gram[i + j] for j in free] for i in free])
        right = [moments[i] - mp.fdot(fixed, gram[i:]) for i in free]
        return list(mp.lu_solve(left, right))

    def error(coefficients: list[Any]) -> Any:
        return max(w * abs(mp.polyval(coefficients[::-1], x) - y) for x, y, w in samples)

    terms = next(n for n in count(2) if error(best_rest([], n)) < fit.tolerance * 2.0**-precision)
    rounded: list[Any] = []
    while len(rounded) < terms:
        rounded.append(mp.fadd(best_rest(rounded, terms)[0], 0, prec=precision))
    return [float(coefficient) for coefficient in rounded]


def main() -> None:
    mp.dps = 120
    for single, double in zip(fits(24), fits(53), strict=True):
        floats = ", ".join(f"{c:.9g}f" for c in solve(single, 24))
        doubles = ", ".join(repr(c) for c in solve(double, 53))
        print(f"{single.name}(new float[] {{{floats}}}, new double[] {{{doubles}}}),")


if __name__ == "__main__":
    main()
