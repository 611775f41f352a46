"""Points at the wrong edge of the band, no longer than many clean ones."""

from halfspaces.core.geometry import Array
from halfspaces.core.schema import Positive
from halfspaces.problems.noise.malicious import MaliciousAttack, View


class Attack(MaliciousAttack):
    length: Positive = 2

    def points(self, view: View) -> Array:
        return view.push(self.length, depth=0.999)
