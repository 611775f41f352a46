"""Appendices F and H: steps in the proofs of admissibility, and the labels of one round."""

from itertools import product
from math import exp, inf, log, sqrt

import numpy as np
import z3
from flint import arb, fmpq
from numpy.random import Generator
from scipy.integrate import quad

from halfspaces.theory.planes import sphere_density
from halfspaces.theory.proof import Attempt, Case, Comparisons, close, proof, step
from halfspaces.theory.provers import (
    implies,
    monotone_integral,
    outgrows,
    positive,
    vanishes,
    witness,
)


@step
def curvature_along_a_line(rng: Generator) -> Comparisons:
    """Two coordinates on the sphere of radius sqrt(d) have a density proportional to
    (d - t^2 - s^2)^((d-4)/2) on a disc. Along any line, say that of t, its logarithm has the
    second derivative -(d - 4) (d - s^2 + t^2)/(d - s^2 - t^2)^2."""
    for d, t, s in product((3, 5, 50), (0, 0.8), (0.3, 1)):
        logarithm = np.log(sphere_density(d)(t + np.array([-1e-3, 0, 1e-3]), np.full(3, s)))
        formula = -(d - 4) * (d - s**2 + t**2) / (d - s**2 - t**2) ** 2
        yield close(np.diff(logarithm, 2) / 1e-6, formula, within=1e-4)
    x = rng.standard_normal((100_000, 6))
    inside = (x[:, :2] ** 2).sum(axis=1) <= (x**2).sum(axis=1) / 6
    disc = quad(lambda r: 2 * np.pi * r * sphere_density(6)(np.array(r), np.array(0.0)), 0, 1)[0]
    yield close(inside.mean(), disc, within=0.03)


@proof(
    "planar-log-concavity",
    "Lemma F.3",
    trusts=[curvature_along_a_line],
    stated=Case("the sphere's projection on a plane is log-concave for all d >= 4", least_d=4),
    stronger=Case("it is log-concave for d >= 3", least_d=3),
)
def planar_log_concavity(least_d: int) -> Attempt:
    d, t, s = z3.Reals("d t s")
    curvature = -(d - 4) * (d - s**2 + t**2) / (d - s**2 - t**2) ** 2
    return implies([d >= least_d, t**2 + s**2 < d], curvature <= 0)


@proof(
    "tail-exponent",
    "Lemma F.5",
    trusts=[],
    printed=Case("Lemma F.4's bound exp(1 - t) at t = K - 1 is at most exp(-(K - 1))", less=1),
    weaker=Case("it is at most exp(-(K - 2))", less=2),
)
def tail_exponent(less: int) -> Attempt:
    """The exponents are compared."""
    K = 4
    return witness({"K": K}, [K >= 4], 1 - (K - 1), at_most=-(K - less))


@step
def parts_of_a_margin(rng: Generator) -> Comparisons:
    """In the band, |a . x| <= gamma + r t, where t is the size of x along the unit vector in the
    direction of a's part across u."""
    for a, x in rng.standard_normal((100, 2, 4)):
        a /= max(1, np.linalg.norm(a))
        r, t = np.linalg.norm(a - np.eye(4)[0]), abs(a[1:] @ x[1:]) / np.linalg.norm(a[1:])
        yield abs(a @ x), abs(x[0]) + r * t


@proof(
    "tail-in-the-band",
    "Lemma F.5",
    trusts=[parts_of_a_margin],
    stated=Case(
        "in the band |a . x| > K sqrt(r^2 + gamma^2) needs a t at which Lemma F.4's exponent "
        "1 - t is below -(K - 2)",
        less=2,
    ),
    stronger=Case("that exponent is below -(K - 1)", less=1),
)
def tail_in_the_band(less: int) -> Attempt:
    K, r, gamma, z, t = z3.Reals("K r gamma z t")
    hypotheses = [K >= 4, positive(r, gamma, z), z**2 == r**2 + gamma**2, gamma + r * t > K * z]
    return implies(hypotheses, 1 - t < -(K - less))


@proof(
    "tail-integral-display",
    "Lemma F.6",
    trusts=[],
    printed=Case("the integral is 2 z^2 (sqrt(t) + 1) exp(-sqrt(t)/z)", repaired=False),
    weaker=Case("it is 2 z (sqrt(t) + z) exp(-sqrt(t)/z)", repaired=True),
)
def tail_integral_display(repaired: bool) -> Attempt:
    """This is the proof's t where ln(1 + 1/gamma) = 3. Even the part of the integral up to 2 is
    larger than the printed value."""
    z, root = fmpq(1, 10), fmpq(9, 10)
    part = monotone_integral(lambda alpha: (-alpha.sqrt() / z).exp(), root**2, 2)
    factor = 2 * z * (root + z) if repaired else 2 * z**2 * (root + 1)
    at = {"z": z, "t": root**2}
    return witness(at, [root >= 4 * z], part, at_most=factor * arb(-root / z).exp())


@step
def fundamental_theorem(rng: Generator) -> Comparisons:
    """A function of t that vanishes at infinity and has the derivative -f(t) is the integral of f
    from t on."""
    for z, t in product((0.3, 2), (0.1, 5)):
        integral = quad(lambda alpha, z=z: exp(-sqrt(alpha) / z), t, inf)[0]
        yield close(integral, 2 * z * (sqrt(t) + z) * exp(-sqrt(t) / z), within=1e-6)


@proof(
    "tail-integral",
    "Lemma F.6",
    trusts=[fundamental_theorem],
    stated=Case("the integral is 2 z (sqrt(t) + z) exp(-sqrt(t)/z) for all z and t", weight=1),
    stronger=Case("it is 2 z sqrt(t) exp(-sqrt(t)/z)", weight=0),
)
def tail_integral(weight: int) -> Attempt:
    import sympy

    z, t = sympy.symbols("z t", positive=True)
    integrand = sympy.exp(-sympy.sqrt(t) / z)
    integral = 2 * z * (sympy.sqrt(t) + weight * z) * integrand
    return vanishes(integral.diff(t) + integrand, sympy.limit(integral, t, sympy.oo))


@proof(
    "labels-of-one-round",
    "Lemmas D.6, D.7 and H.2",
    trusts=[],
    printed=Case(
        "the square of the largest loss, 1 + sqrt(d) ln(n/delta), is O(d ln(d/(epsilon delta)))",
        power=1,
    ),
    weaker=Case("it is O(d ln^2(d/(epsilon delta)))", power=2),
)
def labels_of_one_round(power: int) -> Attempt:
    import sympy

    d, n, epsilon, delta = sympy.symbols("d n epsilon delta", positive=True)
    squared_range = (1 + sympy.sqrt(d) * sympy.log(n / delta)) ** 2
    return outgrows(squared_range, d * sympy.log(d / (epsilon * delta)) ** power, delta, 0)


@step
def logarithm_of_a_polynomial(rng: Generator) -> Comparisons:
    """If n k is at most a power g of d/(epsilon delta), then Lemma D.7's ln(n k/delta) is at most
    (g + 1) ln(d/(epsilon delta))."""
    for d, epsilon, delta, g in product((4, 10**3), (0.5, 1e-6), (0.5, 1e-6), (1, 7)):
        size = d / (epsilon * delta)
        yield log(size**g / delta), (g + 1) * log(size)


@proof(
    "labels-with-squared-logarithm",
    "Lemmas D.6, D.7 and H.2",
    trusts=[logarithm_of_a_polynomial],
    stated=Case(
        "the square of the largest loss is at most c^2 (1 + c')^2 d ln^2(d/(epsilon delta))",
        offset=1,
    ),
    stronger=Case("c' would do for 1 + c'", offset=0),
)
def labels_with_squared_logarithm(offset: int) -> Attempt:
    c, c_norm, root, logarithm, norm, loss = z3.Reals("c c' sqrt_d logarithm norm loss")
    hypotheses = [positive(c, c_norm), root >= 2, logarithm >= 1, loss >= 0]
    hypotheses += [loss <= c * (1 + norm), norm <= c_norm * root * logarithm]  # Lemmas D.6, D.7
    return implies(hypotheses, loss <= c * (offset + c_norm) * root * logarithm)
