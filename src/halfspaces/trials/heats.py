"""Comparing attacks by how near they bring a learner to failing, on search instances."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.core.tables import Row
from halfspaces.problems.attacks import Candidate
from halfspaces.problems.setting import Setting
from halfspaces.trials.duel import Duel
from halfspaces.trials.runner import harm

LOWEST = 2.0**-10  # the least eta / epsilon that is tried
RUIN = 1.3  # harm is cut here, so that one ruinous run does not outrank steady failure


def highest(epsilon: float) -> float:
    return min(4.0, 0.45 / epsilon)


def score(harms: Array) -> Array:
    """Nearly the failure rate of each row, plus a slope that leads there when nothing fails.

    The mean error would not do: a strong attack can leave it low while one run in eight fails.
    """
    return np.asarray((1 / (1 + np.exp((1 - harms) / 0.06)) + 0.3 * harms).mean(axis=-1))


def steered(ratio: float, harms: Array, epsilon: float, gain: float = 0.6) -> float:
    """A rate nearer to the one at which the better half of these attacks fail one run in six."""
    better = harms[np.argsort(-score(harms))[: ceil(len(harms) / 2)]]
    step = float(np.clip(np.quantile(better, 5 / 6), 1 / RUIN, RUIN) ** -gain)
    return min(max(ratio * step, LOWEST), highest(epsilon))


@dataclass
class Heats:
    """Every heat has instances that no other has seen, and the same ones for all its attacks."""

    duel: Duel
    setting: Setting
    role: str = "search"
    rows: list[Row] = field(default_factory=list)
    _used: int = 0

    def run(self, attacks: Sequence[Candidate], ratio: float, size: int) -> Array:
        """Error over epsilon at eta = ratio epsilon: a row an attack, a column an instance."""
        harms = np.empty((len(attacks), size))
        for column in range(size):
            instance = self.setting.instance(self.role, self._used + column)
            for row, attack in enumerate(attacks):
                self.rows.append(self.duel.trial(instance, ratio, attack)[0])
                harms[row, column] = min(harm(self.rows[-1]), RUIN)
        self._used += size
        return harms
