"""From a count of fresh points to limits on a probability."""

from math import log, sqrt

from scipy.special import gammainccinv, gammaincinv

from halfspaces.core.tables import Row

LEVEL = 1e-9  # the chance that one limit is wrong; a tier sets some tens of thousands
QUADRATURE = 0.03  # the relative error allowed to a computed mass


def points(d: int) -> int:
    """How many to draw: more where they are cheap."""
    return min(max(200_000 // d, 5_000), 20_000)


def poisson_limits(hits: int, trials: float) -> tuple[float, float]:
    """Limits on the chance of a hit. They are wider than the binomial ones, and so also serve when
    the trials are draws that were counted until a band had filled."""
    low = float(gammaincinv(hits, LEVEL)) if hits else 0.0
    return low / trials, float(gammainccinv(hits + 1, LEVEL)) / trials


def count_limits(mean: float) -> tuple[float, float]:
    """Chernoff's and Bernstein's limits on a sum of independent hits that has this mean."""
    exponent = log(1 / LEVEL)
    spread = sqrt(2 * exponent * mean)
    return max(mean - spread, 0), mean + spread + 2 * exponent / 3 if mean else 0


def for_an_estimate(limits: tuple[float, float], size: float) -> tuple[float, float]:
    """From limits on a probability to limits on its estimate from a sample of this size."""
    low, high = limits
    return count_limits(low * size)[0] / size, count_limits(high * size)[1] / size


def columns(name: str, limits: tuple[float, float]) -> Row:
    return {f"{name}_low": limits[0], f"{name}_high": limits[1]}
