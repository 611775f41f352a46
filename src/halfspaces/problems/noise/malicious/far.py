"""Points as long as the model allows: the attack on learners without outlier removal."""

from math import log, sqrt
from typing import Annotated, Literal

from pydantic import Field

from halfspaces.core.geometry import Array
from halfspaces.core.schema import Number
from halfspaces.problems.noise.malicious import MaliciousAttack, View


class Attack(MaliciousAttack):
    # On the sphere both are its radius. Elsewhere "huge" is 1e6, and "plausible" stays just
    # under sqrt(d) ln n, the norm above which learners drop a point on sight.
    norm: Literal["huge", "plausible"] = "huge"
    depth: Annotated[Number, Field(ge=0, lt=1)] = 0.999

    def points(self, view: View) -> Array:
        if self.norm == "huge":
            return view.push(1e6, self.depth)
        return view.push(0.98 * sqrt(view.problem.marginal.d) * log(view.n), self.depth)
