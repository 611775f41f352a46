"""A problem's coordinates, from which any number of its instances can be generated."""

from dataclasses import asdict, dataclass

from halfspaces.problems.instances import Instance


@dataclass(frozen=True)
class Setting:
    root_seed: int
    marginal: str
    noise: str
    d: int
    epsilon: float

    def instance(self, role: str, trial: int) -> Instance:
        return Instance.generate(**asdict(self), role=role, trial=trial)
