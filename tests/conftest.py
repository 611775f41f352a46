import os

os.environ.setdefault("OMP_NUM_THREADS", "1")  # tests run in parallel processes instead

import numpy as np
import pytest
from helpers import ROOT
from hypothesis import settings

from halfspaces.pipeline.configuration import validated
from halfspaces.pipeline.reading import read_yaml

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def raw_config():
    return read_yaml(ROOT / "config/config.yaml")


@pytest.fixture
def config(raw_config):
    return validated(raw_config)
