"""Figure 2: localized soft outlier removal.

Find q in [0, 1]^S with (b) mean q >= 1 - xi and (c) mean q (w . x)^2 <= cap on the lens.
Weights are returned only after the exact separation oracle finds no violated constraint.
"""

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.core.learning import Infeasible, Stalled
from halfspaces.solvers.lens import Lens
from halfspaces.solvers.separation import Separator

OVERSHOOT = 0.95  # a violated direction is brought to this share of the cap
MAX_CUTS = 2_000


def remove_outliers(x: Array, lens: Lens, cap: float, xi: float, suspect: Array) -> Array:
    """Any feasible q that is zero where `suspect` is 1. Raises Infeasible if there is none."""
    oracle = Separator(x, lens, cap)
    q, cuts = 1 - suspect, []
    # Downweighting along each violated direction is quick, and nearly always enough.
    while q.mean() >= 1 - xi:
        cut = oracle.violated(q)
        if cut is None:
            return q
        cuts.append(cut)
        q = _downweight(q, cut)
    return _cutting_planes(oracle, xi, 1 - suspect, cuts)


def _downweight(q: Array, cut: Array) -> Array:
    """q exp(-t cut), with t from Newton's method on the logarithm of the second moment."""
    while (moment := q @ cut / len(q)) > OVERSHOOT * 1.001:
        t = np.log(moment / OVERSHOOT) * (q @ cut) / (q @ cut**2)
        q = q * np.exp(-t * cut)
    return q


def _cutting_planes(oracle: Separator, xi: float, most: Array, cuts: list[Array]) -> Array:
    """The linear program itself: keep as much weight as the cuts so far allow."""
    from scipy.optimize import linprog

    n, level = len(most), OVERSHOOT
    q = most
    while len(cuts) < MAX_CUTS:
        if cuts:
            bounds = np.column_stack([np.zeros(n), most])
            solved = linprog(-np.ones(n), np.array(cuts), [level * n] * len(cuts), bounds=bounds)
            if not solved.success:
                raise Stalled(f"Figure 2's linear program: {solved.message}")
            q = np.clip(solved.x, 0, most)
        if q.mean() < 1 - xi:
            if level > 1 - 1e-6:
                raise Infeasible(f"at most {q.mean():.3f} of the weight can be kept")
            level = (level + 3) / 4  # too tight: move towards the cap itself
            continue
        cut = oracle.violated(q)
        if cut is None:
            return q
        cuts.append(cut)
    raise Stalled(f"Figure 2 is undecided after {MAX_CUTS} cuts")
