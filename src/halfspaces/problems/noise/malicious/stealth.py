"""Points at the wrong edge of the band, as long as they can be and still pass Figure 2."""

from halfspaces.core.geometry import Array
from halfspaces.core.schema import Positive
from halfspaces.problems.noise.malicious import MaliciousAttack, View


class Attack(MaliciousAttack):
    scale: Positive = 1.1

    def points(self, view: View) -> Array:
        return view.push(self.scale * max(view.hidden_length - 1, 0), depth=0.999)
