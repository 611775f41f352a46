"""A cluster whose second moment sits just under the threshold of a PCA filter."""

from math import inf, sqrt

from halfspaces.core.geometry import Array
from halfspaces.core.schema import Positive
from halfspaces.problems.noise.malicious import MaliciousAttack, View


class Attack(MaliciousAttack):
    scale: Positive = 0.98

    def points(self, view: View) -> Array:
        direction, across = view.beyond(0)
        limit = view.disclosed.get("variance", inf)
        length = self.scale * sqrt((limit - 1 + view.share) / view.share)
        return view.place(direction, min(length, 1e6), across, 0)
