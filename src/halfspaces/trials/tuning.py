"""How the constants of the paper's algorithm were chosen: tuning and attack, in turn.

    python -m halfspaces.cli.tune

Each round searches for attacks on the present constants, and then tunes the constants against every
attack found so far. It ends on a search, once neither step moves a tolerance by 5%. No verdict
sees any of its instances.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from cmaes import CMA

from halfspaces.problems.attacks import Candidate
from halfspaces.problems.setting import Setting
from halfspaces.trials import entrants
from halfspaces.trials.attack_search import AttackSearch
from halfspaces.trials.duel import PRACTICE, Duel
from halfspaces.trials.heats import Heats, score, steered
from halfspaces.trials.tolerance import measure

TUNED = ("c1", "c2", "c4", "c")
# The cap stays this far above the clean points' second moment, as it does in the proof. Under it,
# Figure 2 trims clean data in every round, which is slow and voids the malicious floor.
LEAST_SLACK = 1.15
SETTLED = 0.05
SEARCH_RUNS, TRIALS, RUNGS = 3_000, 100, 12
GENERATIONS, POPULATION, INSTANCES = 16, 8, 3
RIVALS = 5  # the strongest attacks, against which the constants are tuned


@dataclass
class Front:
    """A problem on which the constants must do well, with the attacks on it, strongest first."""

    setting: Setting
    attacks: list[Candidate]
    ratio: float = field(init=False)

    def attacked(self, constants: dict[str, Any], runs: int) -> float:
        """The tolerance over epsilon, after this many runs of search for a new attack."""
        search = AttackSearch(_duel(constants), self.setting, self.attacks, heat_size=4)
        ranked = search.strongest(runs)
        self.attacks = ranked + [one for one in self.attacks if one not in ranked]
        unseen = [self.setting.instance("tuning", trial) for trial in range(TRIALS)]
        (row,) = measure(search.duel, ranked, search.ratio, unseen, RUNGS)["tolerance"]
        self.ratio = float(row["tolerance" if "tolerance" in row else "low"]) / self.setting.epsilon
        return self.ratio


def alternate(
    constants: dict[str, Any], fronts: list[Front], most_rounds: int
) -> Iterator[tuple[str, dict[str, Any], list[float]]]:
    """Each step's name, with the constants and the tolerances after it."""
    history = [[front.attacked(constants, SEARCH_RUNS) for front in fronts]]
    yield "search", constants, history[-1]
    for number in range(most_rounds):
        constants = tune(constants, fronts, seed=number)
        for step, runs in (("tuning", 0), ("search", SEARCH_RUNS)):
            history.append([front.attacked(constants, runs) for front in fronts])
            yield step, constants, history[-1]
        if np.abs(np.diff(np.log(history[-3:]), axis=0)).max() < SETTLED:
            return


def tune(constants: dict[str, Any], fronts: list[Front], seed: int) -> dict[str, Any]:
    """CMA-ES on the logarithms, against the worst of each front's strongest attacks."""

    def at(position: np.ndarray) -> dict[str, Any]:
        c1, c2, c4, c = np.exp(position)
        r, b = np.pi * c2, 2 * c1  # in units of the round's scale
        c = max(c, LEAST_SLACK * (r**2 + b**2 / 3) / (r**2 + b**2))
        values = (float(f"{value:.3g}") for value in (c1, c2, c4, c))
        return constants | dict(zip(TUNED, values, strict=True))

    start = np.log([constants[key] for key in TUNED])
    strategy = CMA(start, 0.1, seed=seed, population_size=POPULATION)
    for generation in range(GENERATIONS):
        positions, losses = [strategy.ask() for _ in range(POPULATION)], np.zeros(POPULATION)
        role = f"{PRACTICE} {seed} {generation}"
        for front in fronts:
            worst = []
            for position in positions:
                heats = Heats(_duel(at(position)), front.setting, role)
                harms = heats.run(front.attacks[:RIVALS], front.ratio, INSTANCES)
                worst.append(harms[score(harms).argmax()])
            losses += score(np.array(worst))
            better = np.array(worst)[np.argsort(score(np.array(worst)))[: POPULATION // 2]]
            front.ratio = steered(front.ratio, better, front.setting.epsilon)
        strategy.tell(list(zip(positions, losses, strict=True)))
    return at(strategy.mean)


def _duel(constants: dict[str, Any]) -> Duel:
    return Duel(entrants.built_in("abl", constants))
