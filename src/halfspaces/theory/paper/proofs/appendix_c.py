"""The opening of Appendix C: Eqs. 1 to 3, on the masses of the unit sphere.

Throughout, t = sqrt(d) u . x and g is the density of t.
"""

from collections.abc import Iterator
from itertools import product
from math import asin, exp, log, pi, sin, sqrt

import numpy as np
import z3
from flint import arb, fmpq
from numpy.random import Generator
from scipy.integrate import quad

from halfspaces.theory import closed_forms as exact
from halfspaces.theory.paper.proofs import _balls
from halfspaces.theory.proof import Attempt, Case, Comparisons, close, proof, step
from halfspaces.theory.provers import Exact, every, implies, positive, throughout, witness

DIMENSIONS = (3, 4, 5, 10, 100, 10**4, 10**6)


def g(d: int, t: float) -> float:
    return exact.density(d, t / sqrt(d)) / sqrt(d)


def _heights(d: int) -> Iterator[float]:
    return (t for t in (0.01, 0.3, 1, 1.7, 3, 6) if t**2 < d)


@step
def sphere_density(rng: Generator) -> Comparisons:
    """The density of t = sqrt(d) u . x on the unit sphere is g(0) (1 - t^2/d)^((d-3)/2), so that
    the mass of a band is a regularized incomplete beta function."""
    for d in DIMENSIONS:
        for t in _heights(d):
            shape = quad(lambda s, d=d: (1 - s**2 / d) ** ((d - 3) / 2), -t, t)[0]
            yield close(g(d, 0) * shape, exact.band_mass(d, t / sqrt(d)), within=1e-7)
    x = rng.standard_normal((100_000, 5))
    inside = np.abs(x[:, 0]) <= 0.3 * np.linalg.norm(x, axis=1)
    yield close(inside.mean(), exact.band_mass(5, 0.3), within=0.03)


@step
def peak_density(rng: Generator) -> Comparisons:
    """By Wendel's bounds on a ratio of Gamma functions, (1 - 1/d)^2 <= 2 pi g(0)^2 <= 1 - 1/d."""
    for d in (*range(2, 200), 10**4, 10**6):
        yield (1 - 1 / d) ** 2, 2 * pi * g(d, 0) ** 2
        yield 2 * pi * g(d, 0) ** 2, 1 - 1 / d


@step
def logarithm_bounds(rng: Generator) -> Comparisons:
    """For 0 <= x < 1, -x/(1 - x) <= ln(1 - x) <= -x - x^2/2."""
    x = np.linspace(0, 0.999, 1_000)
    yield -x / (1 - x), np.log1p(-x)
    yield np.log1p(-x), -x - x**2 / 2


@proof(
    "interval-off-the-sphere",
    "Eq. 1 = Lemma F.1(a)",
    trusts=[sphere_density],
    printed=Case("every interval within C/sqrt(d) of 0 has positive mass", d=4),
    weaker=Case("every such interval has positive mass if d > C^2", d=10),
)
def interval_off_the_sphere(d: int) -> Attempt:
    C = 3
    a, b = (fmpq(end, 10) / arb(d).sqrt() for end in (25, 29))
    mass = (_balls.band_mass(d, b) - _balls.band_mass(d, a)) / 2
    # Where the mass is exactly 0, it is below this bound for every positive constant alike.
    some_constant = fmpq(1, 10**6)
    given = [a > 0, a < b, b < C / arb(d).sqrt()]
    at = {"C": C, "d": d, "a": a, "b": b}
    return witness(at, given, mass, at_least=some_constant * (b - a) * arb(d).sqrt())


@proof(
    "interval-mass",
    "Eq. 1 = Lemma F.1(a)",
    trusts=[sphere_density, peak_density, logarithm_bounds],
    stated=Case(
        "for all d >= d0 > C^2 with d >= 4, sqrt(2 pi) g lies between 1 and "
        "(3/4) exp(-C^2 / (2 - 2 C^2/d0)) on [-C, C]",
        ceiling=1,
    ),
    stronger=Case("the same holds with 0.99 for the upper bound", ceiling=0.99),
)
def interval_mass(ceiling: float) -> Attempt:
    d, d0, C, t, x, logarithm, peak = z3.Reals("d d0 C t x logarithm peak")
    hypotheses = [d >= 4, d >= d0, d0 > C**2, C > 0, t**2 <= C**2, x * d == t**2]
    # `logarithm` is ln(1 - x), and `peak` is sqrt(2 pi) g(0).
    hypotheses += [logarithm * (1 - x) >= -x, logarithm <= 0]
    hypotheses += [peak * d >= d - 1, peak**2 * d <= d - 1]
    exponent = (d - 3) / 2 * logarithm
    below = z3.And(4 * peak >= 3, exponent * (2 * d0 - 2 * C**2) >= -(C**2) * d0)
    return implies(hypotheses, z3.And(below, peak <= ceiling, exponent <= 0))


@step
def cap_from_the_centre(rng: Generator) -> Comparisons:
    """The cap beyond t has mass at most 1/2 - t g(t) if d >= 3, as g falls, and 1/2 - t g(0) if
    d = 2, as g rises. There g(0) = 1 / (pi sqrt(2))."""
    yield close(g(2, 0), 1 / (pi * sqrt(2)))
    for d in (2, *DIMENSIONS):
        for t in _heights(d):
            yield exact.cap_mass(d, t / sqrt(d)), 1 / 2 - t * g(d, t if d > 2 else 0)


@step
def cap_from_the_tail(rng: Generator) -> Comparisons:
    """As in Mills's inequality, that cap has mass at most g(0) (1 - t^2/d)^((d-1)/2) d/((d-1) t).
    By the upper bound on the logarithm, the power is at most exp(1/(4d - 4) - t^2/2)."""
    for d in DIMENSIONS:
        for t in _heights(d):
            power = (1 - t**2 / d) ** ((d - 1) / 2)
            yield exact.cap_mass(d, t / sqrt(d)), g(d, 0) * power * d / ((d - 1) * t)
            yield power, exp(1 / (4 * d - 4) - t**2 / 2)


@step
def exponential_above_its_tangent(rng: Generator) -> Comparisons:
    """For every y, 1 - exp(-y) <= y."""
    y = np.linspace(-5, 5, 101)
    yield -np.expm1(-y), y


@proof(
    "cap-mass",
    "Eq. 2 = Lemma F.1(b)",
    trusts=[
        *(sphere_density, peak_density, logarithm_bounds),
        *(cap_from_the_centre, cap_from_the_tail, exponential_above_its_tangent),
    ],
    stated=Case("a cap has mass at most exp(-d b^2/2)/2, for all d >= 2 and b", rate=fmpq(1, 2)),
    stronger=Case("a cap has mass at most exp(-0.51 d b^2)/2", rate=fmpq(51, 100)),
)
def cap_mass(rate: Exact) -> Attempt:
    """With h = 1/d and s = 1/t, all dimensions and heights fit in three boxes."""
    root = (2 * arb.pi()).sqrt()

    def from_the_centre(density: Exact, t: Exact) -> list[Exact]:
        return [2 * density - rate * t, 2 * density + (-rate * t * t).expm1() / t]

    def from_the_tail(h: Exact, s: Exact) -> list[Exact]:
        growth = 1 if rate == fmpq(1, 2) else ((rate - fmpq(1, 2)) / (s * s)).exp()
        return [1 - 2 * s * growth * (h / (4 - 4 * h)).exp() / (root * (1 - h).sqrt())]

    def from_either(h: Exact, t: Exact) -> list[Exact]:
        x = h * t * t  # below 1 in the whole box
        density = (1 - h) / root * (-(1 - 3 * h) * t * t / (2 - 2 * x)).exp()
        return [*from_the_centre(density, t), *from_the_tail(h, 1 / t)]

    def on_the_circle(b: Exact) -> list[Exact]:
        return from_the_centre(1 / (arb.pi() * arb(2).sqrt()), b * arb(2).sqrt())

    return every(
        throughout(from_either, h=(0, fmpq(1, 3)), t=(0, fmpq(3, 2))),
        throughout(from_the_tail, h=(0, fmpq(1, 3)), s=(0, fmpq(2, 3))),
        throughout(on_the_circle, b=(0, 1)),
    )


@step
def wedge_in_polar_form(rng: Generator) -> Comparisons:
    """Halfspaces at angle theta <= pi/2 differ beyond margin b on mass 1/pi times the integral of
    (1 - b^2/sin^2 s)^((d-2)/2), over the s <= theta with sin s > b. And sin s <= s."""
    for d, theta, b in product((4, 10), (0.5, pi / 2), (0.05, 0.2)):
        x = rng.standard_normal((50_000, d))
        along, across = (x[:, :2] / np.linalg.norm(x, axis=1, keepdims=True)).T
        differ = along * (along * np.cos(theta) + across * sin(theta)) < 0
        sampled = np.mean(differ & (np.abs(along) >= b))
        yield abs(sampled - exact.disagreement_outside(d, b, theta)), 5 * sqrt(sampled / len(x))
        yield b, asin(b)


@step
def wedge_below_its_peak(rng: Generator) -> Comparisons:
    """So if the integrand's logarithm is at most -y throughout, that mass is at most
    theta exp(-y) / pi."""
    for d, theta, c7 in product(DIMENSIONS[1:], (1e-4, 0.3, pi / 2), (0.1, 1)):
        b = c7 * theta / sqrt(d)
        peak = (d - 2) / 2 * log(1 - (b / sin(theta)) ** 2)
        yield exact.disagreement_outside(d, b, theta), theta * exp(peak) / pi


@proof(
    "mass-beyond-the-margin",
    "Eq. 3 = Lemma F.3",
    trusts=[wedge_in_polar_form, wedge_below_its_peak, logarithm_bounds],
    stated=Case(
        "for all d >= 4, halfspaces at angle theta differ beyond margin c7 theta/sqrt(d) on mass "
        "at most theta exp(-c7^2/4)/pi",
        divisor=4,
    ),
    stronger=Case("that mass is at most theta exp(-c7^2/3.9)/pi", divisor=3.9),
)
def mass_beyond_the_margin(divisor: float) -> Attempt:
    d, c7, theta, sine, x, logarithm = z3.Reals("d c7 theta sine x logarithm")
    hypotheses = [d >= 4, positive(c7, sine), sine <= theta]
    # x is b^2 / sin^2 s, and `logarithm` is ln(1 - x).
    hypotheses += [x * sine**2 * d == (c7 * theta) ** 2, x < 1, logarithm <= -x]
    return implies(hypotheses, (d - 2) / 2 * logarithm * divisor <= -(c7**2))
