"""One long point, many times over: the attack on averaging, one-shot hinge and subsampling."""

from typing import Annotated

from pydantic import Field

from halfspaces.core.geometry import Array
from halfspaces.core.schema import Number
from halfspaces.problems.noise.malicious import MaliciousAttack, View


class Attack(MaliciousAttack):
    # Radians past the boundary of a hypothesis of error epsilon. Zero is optimal against
    # averaging; about 1.3 is opposite to the target, and spoils any subsample that it enters.
    tilt: Annotated[Number, Field(ge=-1.6, le=1.6)] = 0

    def points(self, view: View) -> Array:
        direction, across = view.beyond(self.tilt)
        return view.place(direction, view.problem.marginal.d**0.5, across, 0)
