"""The sphere, for a learner that keeps the points that lie off it, as Figure 1 does as printed.

On `sphere` every learner is credited with dropping them, so the adversary stays on it. Here it may
put its points anywhere, as the malicious model allows.
"""

from halfspaces.problems.marginals import sphere


class Marginal(sphere.Marginal):
    @property
    def required_norm(self) -> None:
        return None
