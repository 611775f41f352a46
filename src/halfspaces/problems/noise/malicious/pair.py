"""Two clusters in the plane of the target: the general attack on a learner with one sample."""

from math import sqrt
from typing import ClassVar

from halfspaces.core.geometry import Array
from halfspaces.core.schema import Number
from halfspaces.problems.families import Family, searched
from halfspaces.problems.noise.malicious import MaliciousAttack, View


class Attack(MaliciousAttack, Family):
    against = ("passive",)
    starts: ClassVar = [{}, {"tilt": 0.7, "second_tilt": 1.2}]

    # Tilts are as in `cluster`. Lengths are over the one that a disclosed filter on the second
    # moment just lets pass, or else over sqrt(d).
    tilt: Number = searched(0.1, -0.5, 1.6)
    length: Number = searched(0.95, 0.1, 30, logarithmic=True)
    second_tilt: Number = searched(0.3, -0.5, 1.6)
    second_length: Number = searched(0.95, 0.1, 30, logarithmic=True)
    second_share: Number = searched(0.2, 0, 0.5)

    def points(self, view: View) -> Array:
        scale = sqrt(view.problem.marginal.d)
        if limit := view.disclosed.get("variance"):
            scale = sqrt((limit - 1 + view.share) / view.share)

        def cluster(tilt: float, length: float) -> Array:
            direction, across = view.beyond(tilt)
            return view.place(direction, length * scale, across, 0)

        second = cluster(self.second_tilt, self.second_length)
        return view.mixed(cluster(self.tilt, self.length), second, self.second_share)
