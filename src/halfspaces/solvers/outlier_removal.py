"""Figure 2: localized soft outlier removal.

Find q in [0, 1]^S with (b) mean q >= 1 - xi and (c) mean q (w . x)^2 <= cap on the lens.
Weights are returned only after the exact separation oracle finds no violated constraint.
"""

from math import log

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.core.learning import Infeasible, Stalled
from halfspaces.solvers.lens import Lens
from halfspaces.solvers.packing import Packing
from halfspaces.solvers.separation import Separator

OVERSHOOT = 0.95  # a violated direction is brought to this share of the cap
MAX_CUTS = 2_000


def remove_outliers(x: Array, lens: Lens, cap: float, xi: float, suspect: Array) -> Array:
    """Any feasible q that is zero where `suspect` is 1. Raises Infeasible if there is none."""
    oracle = Separator(x, lens, cap)
    q, cuts = 1 - suspect, []
    # Downweighting along each violated direction is quick, and nearly always enough.
    while q.sum() / len(q) >= 1 - xi:
        cut = oracle.violated(q)
        if cut is None:
            return q
        cuts.append(cut)
        q = _downweight(q, cut)
    return _cutting_planes(oracle, xi, 1 - suspect, cuts)


def _downweight(q: Array, cut: Array) -> Array:
    """q exp(-t cut), with t from Newton's method on the logarithm of the second moment."""
    squares = cut**2
    while (total := float(q @ cut)) > OVERSHOOT * 1.001 * len(q):
        t = log(total / len(q) / OVERSHOOT) * total / (q @ squares)
        q = q * np.exp(-t * cut)
    return q


def _cutting_planes(oracle: Separator, xi: float, most: Array, cuts: list[Array]) -> Array:
    """The linear program itself: keep as much weight as the cuts so far allow."""
    program = Packing(most, OVERSHOOT)
    program.add(np.reshape(cuts, (len(cuts), len(most))))
    while len(program.cuts) < MAX_CUTS:
        q = program.solve()
        if q.mean() < 1 - xi:
            if (kept := program.bound(1.0)) < 1 - xi:
                raise Infeasible(f"at most {kept:.3f} of the weight can be kept")
            if program.level > 1 - 1e-9:
                raise Stalled("Figure 2 is within rounding of being infeasible")
            program.relax((program.level + 3) / 4)  # too tight: move towards the cap itself
            continue
        cut = oracle.violated(q)
        if cut is None:
            return q
        program.add(cut[None])
    raise Stalled(f"Figure 2 is undecided after {MAX_CUTS} cuts")
