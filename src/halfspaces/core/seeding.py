"""Seeds and file keys that depend on what a thing is, never on where it stands in a list."""

import hashlib
import json

import numpy as np


def digest(*identity: object) -> str:
    return hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()


def derive_seed(*identity: object) -> int:
    """48 bits, so that a seed survives a spreadsheet's floating point."""
    return int(digest(*identity)[:12], 16)


def generator(*identity: object) -> np.random.Generator:
    """SFC64 is numpy's quickest generator, and drawing examples is a third of a run."""
    return np.random.Generator(np.random.SFC64(derive_seed(*identity)))
