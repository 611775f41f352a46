"""Masses and probabilities in ball arithmetic: each result is sure to contain the true number."""

from flint import arb, fmpq

from halfspaces.theory.provers import Exact


def density(d: int, t: Exact) -> Exact:
    """The density of sqrt(d) u . x on the unit sphere, at a t with t^2 < d."""
    peak = arb(fmpq(d, 2)).gamma() / arb(fmpq(d - 1, 2)).gamma() / (arb.pi() * d).sqrt()
    return peak * (1 - arb(t) * t / d) ** arb(fmpq(d - 3, 2))


def band_mass(d: int, b: Exact) -> Exact:
    """The probability that |u . x| <= b on the unit sphere."""
    if b >= 1:
        return arb(1)
    return (arb(b) * b).beta_lower(fmpq(1, 2), fmpq(d - 1, 2), regularized=True)


def gaussian_band_mass(b: Exact) -> Exact:
    return (b / arb(2).sqrt()).erf()


def binomial_tail(n: int, p: Exact, bound: Exact) -> Exact:
    """The probability of more than `bound` successes in n trials."""
    term = below = (n * (-arb(p)).log1p()).exp()
    for count in range(1, int(arb(bound).floor().unique_fmpz()) + 1):
        term *= p * (n - count + 1) / ((1 - p) * count)
        below += term
    return (1 - below).nonnegative_part()
