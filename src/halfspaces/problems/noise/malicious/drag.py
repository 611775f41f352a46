"""The point that cancels a smooth booster's pull when its error is epsilon."""

from math import atan2, pi

from halfspaces.core.geometry import Array
from halfspaces.core.schema import Positive
from halfspaces.problems.noise.malicious import MaliciousAttack, View


class Attack(MaliciousAttack):
    scale: Positive = 0.99  # of the greatest length that passes the filters with unlimited data

    def points(self, view: View) -> Array:
        from halfspaces.problems.boosting import malicious_optimum

        filters = view.disclosed.get("variance", 1e12), view.disclosed.get("norm", 1e6)
        _, clean = malicious_optimum(view.problem.epsilon, *filters)
        direction, across = view.beyond(atan2(-clean.g[1], -clean.g[0]) - pi / 2)
        return view.place(direction, self.scale * clean.longest(view.share, *filters), across, 0)
