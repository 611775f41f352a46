"""`halfspaces sample`: an instance as a file of examples."""

import json
from dataclasses import replace
from pathlib import Path

from halfspaces.core import plugins
from halfspaces.core.files import write_csv
from halfspaces.pipeline.reading import BadInput, blaming
from halfspaces.problems.attacks import Candidate
from halfspaces.problems.instances import Instance, finite_dimension
from halfspaces.problems.problem import Source

MOST_VALUES = 10_000_000


def sample(
    instances: Path,
    output: Path,
    trial: int,
    size: int,
    eta: float,
    attack: list[str] | None,
    bits: int,
) -> None:
    if output.exists():
        raise BadInput(f"{output} exists; remove it or choose another name")
    try:
        listed = [Instance(**entry) for entry in json.loads(instances.read_bytes())]
    except (ValueError, TypeError):
        raise BadInput(f"{instances} is not a file from results/instances") from None
    fresh = [instance for instance in listed if instance.role == "fresh"]
    if not 0 <= trial < len(fresh):
        raise BadInput(f"--trial must be from 0 to {len(fresh) - 1}, got {trial}")
    instance = fresh[trial]
    if not 1 <= size <= MOST_VALUES // instance.d:
        raise BadInput(f"--size must be from 1 to {MOST_VALUES // instance.d:,}, got {size}")
    if not 0 <= eta < 0.5:
        raise BadInput(f"--eta must be at least 0 and under 0.5, got {eta}")
    if not 0 <= bits <= 36:
        raise BadInput(f"--bits must be from 0 to 36, got {bits}")

    source = _source(instance, eta, attack, bits)
    batch = source.draw(size, None)
    columns = [*(f"x{i}" for i in range(1, batch.x.shape[1] + 1)), "y", "dirty"]
    examples = zip(batch.x.tolist(), batch.y, source.dirty, strict=True)
    rows = (dict(zip(columns, [*x, int(y), int(dirty)], strict=True)) for x, y, dirty in examples)
    write_csv(output, columns, rows)


def _source(instance: Instance, eta: float, attack: list[str] | None, bits: int) -> Source:
    if finite_dimension(instance.marginal):
        if attack:
            raise BadInput(f"{instance.marginal} has its own pattern of noise, so no --attack")
        return instance.finite(eta, bits)

    if not attack:
        if eta > 0:
            attacks = plugins.names(f"problems.noise.{instance.noise}")
            raise BadInput(f"--eta needs an --attack, one of {', '.join(attacks)}")
        return replace(instance, noise="label").source(0, "wedge", {})  # which never gets a turn
    with blaming("--attack"):
        return instance.attacked(eta, Candidate.parse(" ".join(attack), instance.noise))
