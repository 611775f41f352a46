"""Points close to the current boundary and just passing Figure 2.

They make any step towards the target costly, and so preserve the last round's error.
"""

from typing import Annotated

from pydantic import Field

from halfspaces.core.geometry import Array
from halfspaces.core.schema import Number, Positive
from halfspaces.problems.noise.malicious import MaliciousAttack, View


class Attack(MaliciousAttack):
    scale: Positive = 1.05
    depth: Annotated[Number, Field(ge=0, lt=1)] = 0.1

    def points(self, view: View) -> Array:
        return view.push(self.scale * max(view.hidden_length - self.depth, 0), self.depth)
