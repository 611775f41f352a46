"""Steps of Lemmas C.9 and D.4 and Theorem D.3 that matter once the constants are explicit."""

from itertools import product
from math import sqrt

import numpy as np
import z3
from flint import fmpq
from numpy.random import Generator

from halfspaces.theory import closed_forms as exact
from halfspaces.theory.paper.proofs.appendix_e import loss_bounds_the_error
from halfspaces.theory.proof import Attempt, Case, Comparisons, proof, step
from halfspaces.theory.provers import Exact, implies, least, positive, witness


@proof(
    "xi-under-the-root",
    "Lemma C.9, the proof of Eq. 15",
    trusts=[],
    printed=Case(
        "a weight P <= D + xi has P + sqrt(8 P) z/tau <= D + xi + sqrt(8 D) z/tau", keeps_xi=False
    ),
    weaker=Case("that is so with D + xi under the root", keeps_xi=True),
)
def xi_under_the_root(keeps_xi: bool) -> Attempt:
    """D is Eq. 8's dirty share. The roots are chosen first, so that they are rational."""
    root_of_share, root_of_weight, spread = fmpq(1, 10**6), fmpq(5, 10**6), 500
    share, weight = root_of_share**2 / 8, root_of_weight**2 / 8
    xi = weight - share
    bound = share + xi + (root_of_weight if keeps_xi else root_of_share) * spread
    at = {"D": share, "xi": xi, "P": weight, "z/tau": spread}
    return witness(at, [xi > 2 * share], weight + root_of_weight * spread, at_most=bound)


@step
def normalizing_the_weights(rng: Generator) -> Comparisons:
    """If q keeps 1 - xi, then p(x) <= q(x)/((1 - xi) |W|). By the Cauchy-Schwarz inequality, points
    of weight P then lose at most P + sqrt(P m)/tau, where m is the second moment under p."""
    for power, dirty in product((0.01, 0.3), (1, 10, 50)):
        q, margins = rng.random(100) ** power, -np.sort(rng.exponential(5, 100))[::-1]
        p = q / q.sum()
        weight = p[:dirty].sum()
        yield weight, dirty / 100 / q.mean()
        yield p[:dirty] @ (1 - margins[:dirty]), weight + sqrt(weight * (p @ margins**2))


@proof(
    "loss-of-the-dirty-points",
    "Lemma C.9, the proof of Eq. 15",
    trusts=[normalizing_the_weights],
    stated=Case(
        "with Theorem C.1's cap of 2 z^2 and D <= xi <= 1/4, the dirty points lose at most "
        "D + xi + sqrt(4 D) z/tau",
        largest_xi=0.25,
    ),
    stronger=Case("that is so for xi <= 0.3", largest_xi=0.3),
)
def loss_of_the_dirty_points(largest_xi: float) -> Attempt:
    share, xi, weight, moment = z3.Reals("D xi P m/z^2")
    facts = [share >= 0, share <= xi, xi <= largest_xi, weight >= 0, moment >= 0]
    facts += [weight * (1 - xi) <= share, moment * (1 - xi) <= 2]
    return implies(facts, z3.And(weight <= share + xi, weight * moment <= 4 * share))


@proof(
    "slack-of-the-minimizer",
    "Theorem D.3, the chain in its proof",
    trusts=[loss_bounds_the_error],
    stated=Case(
        "with step 2(c)'s kappa/8 counted, the error is at most l(w*, T) + kappa/4 plus Eq. 21's "
        "term for the noise",
        share=z3.Q(1, 4),
    ),
    stronger=Case("kappa/5 would do", share=z3.Q(1, 5)),
)
def slack_of_the_minimizer(share: Exact) -> Attempt:
    kappa, noise, error, true, clean, weighted, labelled, target = z3.Reals(
        "kappa noise error L(v) clean(v) weighted(v) labelled(v) labelled(w*)"
    )
    facts = [kappa > 0, noise >= 0, target >= 0, error <= true]
    facts += [true <= clean + kappa / 32]  # Eq. 29
    facts += [clean <= weighted + noise + kappa / 32]  # Eq. 21
    facts += [weighted <= labelled + kappa / 32]  # Eq. 30
    facts += [labelled <= target + kappa / 8]  # step 2(c)
    return implies(facts, error <= target + noise + share * kappa)


@step
def hinge_is_a_triangle(rng: Generator) -> Comparisons:
    """As a function of w* . x, the target's loss is a triangle of area tau. So L(w*) is at most tau
    times the largest density, divided by the mass of the band."""
    for d, t, share, theta in product((10, 100), (0.1, 2), (0.01, 0.5), (0, 0.05, 1)):
        b = t / sqrt(d)
        bound = share * b * exact.density(d) / exact.band_mass(d, b)
        yield exact.target_loss(d, b, share * b, theta), bound


@proof(
    "half-the-target-loss",
    "Lemma D.4",
    trusts=[hinge_is_a_triangle],
    stated=Case("Appendix D.1's tau_k gives L(w*) <= kappa/12 in every round", divisor=12),
    stronger=Case("it gives L(w*) <= kappa/12.1", divisor=12.1),
)
def half_the_target_loss(divisor: float) -> Attempt:
    c1, c2, c3, kappa, b, band, loss = z3.Reals("c1 c2 c3 kappa b band_mass loss")
    tau = c2 * least(b, c1) * kappa / (6 * c3)
    facts = [positive(c1, c2, c3, kappa, b), band >= 2 * c2 * least(b, c1), loss * band <= c3 * tau]
    return implies(facts, loss * divisor <= kappa)
