"""The flips that cancel a smooth booster's pull when its error is epsilon."""

from halfspaces.problems.noise.label import LabelAttack, Region
from halfspaces.problems.noise.label._planar import planar_region
from halfspaces.problems.problem import Problem


class Attack(LabelAttack):
    def region(self, problem: Problem) -> Region:
        from halfspaces.problems.boosting import label_optimum

        _, lean, h = label_optimum(problem.epsilon)
        return planar_region(problem, lean, h)
