"""Finding the worst attack, on search instances that no verdict sees."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from halfspaces import learners
from halfspaces.core.tables import Row
from halfspaces.problems.attacks import Candidate
from halfspaces.problems.instances import Instance
from halfspaces.trials.duel import Duel
from halfspaces.trials.runner import harm

SCREEN = 2  # instances on which every attack still in the race is tried
FINALISTS = 3  # attacks that go on to all the search instances


def meeting(
    config: Mapping[str, Any], learner: str, marginal: str, noise: str
) -> list[dict[str, Any]]:
    """The configured attacks that this learner meets on this marginal. One that is not ours may
    be passive, so it also meets those that are built for one-shot hinge."""
    names = {learner} if learner in learners.every() else {learner, "hinge"}
    return [
        {key: value for key, value in attack.items() if key != "only"}
        for attack in config["attacks"][noise]
        if names & set(attack["only"].get("learner", names))
        and marginal in attack["only"].get("marginal", [marginal])
    ]


def candidates(settings: Mapping[str, Any]) -> list[Candidate]:
    return [
        Candidate(attack["name"], attack["parameters"], attack.get("function"))
        for attack in settings["attacks"]
    ]


class AttackSearch:
    def __init__(
        self, duel: Duel, candidates: list[Candidate], instances: list[Instance], purpose: str
    ) -> None:
        self.duel, self.candidates, self.purpose = duel, candidates, purpose
        self.instances = [instance for instance in instances if instance.role == "search"]
        self._tried: dict[tuple[float, str, int], Row] = {}

    @property
    def rows(self) -> list[Row]:
        return [row | {"purpose": self.purpose} for row in self._tried.values()]

    def worst(self, ratio: float) -> Candidate:
        """The attack with the largest mean error at eta = ratio * epsilon."""
        if ratio == 0:
            return self.candidates[0]
        finalists = self._ranked(self.candidates, ratio, SCREEN)[:FINALISTS]
        if len(finalists) == 1:
            return finalists[0]
        return self._ranked(finalists, ratio, len(self.instances))[0]

    def breaks(self, ratio: float) -> bool:
        """Whether some attack succeeds here. If so, the race drops those that do not."""
        ranked = self._ranked(self.candidates, ratio, SCREEN)
        winners = [attack for attack in ranked if max(self._harms(attack, ratio, SCREEN)) > 1]
        if winners:
            self.candidates = [a for a in ranked if a in winners or a in ranked[:FINALISTS]]
        return bool(winners)

    def _ranked(self, attacks: Sequence[Candidate], ratio: float, count: int) -> list[Candidate]:
        # Harm is cut at 2, so that one ruinous run does not outrank steady failure.
        return sorted(
            attacks, key=lambda a: -fmean(min(h, 2) for h in self._harms(a, ratio, count))
        )

    def _harms(self, attack: Candidate, ratio: float, count: int) -> list[float]:
        harms = []
        for instance in self.instances[:count]:
            key = (ratio, repr(attack), instance.trial)
            if key not in self._tried:
                self._tried[key], _ = self.duel.trial(instance, ratio, attack)
            harms.append(harm(self._tried[key]))
        return harms
