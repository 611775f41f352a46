"""Two facts about Massart noise that hold point by point, and so for every distribution."""

import numpy as np
import z3
from numpy.random import Generator

from halfspaces.problems import finite
from halfspaces.theory.proof import Attempt, Case, Comparisons, close, proof, step
from halfspaces.theory.provers import implies


@step
def error_as_a_mean(rng: Generator) -> Comparisons:
    """A classifier's error is the mean of eta(x) where it agrees with the target and 1 - eta(x)
    where it does not. An inequality that holds at every point holds for the means."""
    for _ in range(20):
        law, w = finite.at_random(8, 3, 0.4, rng), rng.standard_normal(3)
        joint, differs = law.law(), np.sign(law.x @ w) != law.f
        error = joint.p @ (np.sign(joint.x @ w) != joint.y)
        yield close(error, law.mass @ np.where(differs, 1 - law.flip, law.flip))


@proof(
    "excess-error",
    "Prior Work on Distribution-Specific Massart Learning",
    trusts=[error_as_a_mean],
    stated=Case("the excess error is between 1 - 2 eta and 1 times the disagreement", factor=2),
    stronger=Case("it is at least 1 - 1.9 eta times the disagreement", factor=1.9),
)
def excess_error(factor: float) -> Attempt:
    (eta, flip), differs = z3.Reals("eta eta(x)"), z3.Bool("differs")
    excess, disagreement = z3.If(differs, 1 - flip, flip) - flip, z3.If(differs, 1.0, 0.0)
    between = z3.And((1 - factor * eta) * disagreement <= excess, excess <= disagreement)
    return implies([flip >= 0, flip <= eta, 2 * eta < 1], between)


@proof(
    "least-error",
    "Main Algorithmic Result, Remarks",
    trusts=[error_as_a_mean],
    stated=Case("no classifier errs less than the target, whose error is E[eta(x)]", ceiling=0.5),
    stronger=Case("that is so for flip rates up to 0.51", ceiling=0.51),
)
def least_error(ceiling: float) -> Attempt:
    flip, differs = z3.Real("eta(x)"), z3.Bool("differs")
    return implies([flip >= 0, flip < ceiling], z3.If(differs, 1 - flip, flip) >= flip)
