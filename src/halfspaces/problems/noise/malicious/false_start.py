"""An attack on Appendix B alone: spoil its two short runs, and the test that chooses one.

In the run proper, its points are harmless ones that lie along the target.
"""

from halfspaces.core.geometry import Array
from halfspaces.core.schema import Number
from halfspaces.problems.families import Family, searched
from halfspaces.problems.noise.malicious import MaliciousAttack, View


class Attack(MaliciousAttack, Family):
    against = ()  # only a search that names it: other learners have no Appendix B

    length: Number = searched(1, 0.05, 10, logarithmic=True)  # over what just passes Figure 2
    psi: Number = searched(0.1, 0, 3.14)
    depth: Number = searched(0.9, 0, 0.999)

    def points(self, view: View) -> Array:
        stage, target, side = view.stage, view.problem.target, view.problem.side
        ordinary = len(target) ** 0.5
        if stage.phase == "main":
            return view.place(target, ordinary, side, 0)
        if view.band is None and stage.left == 0:  # the test, where these favour the worse start
            return view.place(-target, ordinary, side, 0)
        return view.push(self.length * view.hidden_length, self.depth, view.heading(self.psi, 0))
