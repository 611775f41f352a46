"""What each round of the Massart booster did, on the true distribution."""

from collections.abc import Iterator

import numpy as np

from halfspaces.core.tables import Row
from halfspaces.learners.boosting.massart_boost import Boosted
from halfspaces.problems.finite import Finite


def replay(boosted: Boosted, law: Finite) -> Iterator[Row]:
    """The weak hypothesis's advantage, and the largest flip rate, under each round's measure."""
    rounds = zip(boosted.rounds, boosted.scores(law.x), strict=False)
    for k, ((h, _), G) in enumerate(rounds, start=1):
        right = (1 - law.flip) * boosted.measure(G, law.f)
        flipped = law.flip * boosted.measure(G, -law.f)
        measure = float(law.mass @ (right + flipped))
        yield {
            "k": k,
            "advantage": float(law.mass @ ((right - flipped) * law.f * h(law.x))) / (2 * measure),
            "flip_rate": float((flipped / np.maximum(right + flipped, 1e-300)).max()),
            "measure": measure,
            "error": float(law.mass @ law.mistakes(np.where(G >= 0, 1.0, -1.0))),
        }
