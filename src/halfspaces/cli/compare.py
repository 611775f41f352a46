"""`halfspaces compare`: the learners and the usual baselines, on a user's file."""

import io
import sys
import textwrap
from typing import Any

import pandas as pd
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from halfspaces.data.classifiers import LINEUP
from halfspaces.data.comparison import CLEAN, FOLDS, check_classes, cross_validate
from halfspaces.data.reading import DataFile, read
from halfspaces.pipeline.reading import BadInput, blaming
from halfspaces.report import accuracy


def compare(noise: list[str], eta: float | None, seed: int, **options: Any) -> None:
    if eta is not None and not noise:
        raise BadInput("--eta needs --noise, to say which kind to plant")
    eta = 0.1 if eta is None else eta
    if not 0 < eta < 0.5:
        raise BadInput(f"--eta must be a share above 0 and under 0.5, such as 0.1; got {eta:g}")
    conditions = [CLEAN, *((kind, eta) for kind in dict.fromkeys(noise))]
    given = {key.replace("_", "-"): value for key, value in options.items() if value is not None}

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal has ±
    with blaming(options["file"]), threadpool_limits(1):  # one thread, as in the pipeline
        data = read(DataFile.model_validate(given))
        check_classes(data)
        size = f"{len(data.y):,} rows, {data.x.shape[1]:,} columns, {FOLDS} folds, seed {seed}."
        print(size, *data.notes, "", sep="\n", flush=True)
        fits = cross_validate(data, LINEUP, conditions, seed)
        total = len(conditions) * FOLDS * len(LINEUP)
        folds = pd.DataFrame(list(tqdm(fits, total=total, unit="fit", leave=False)))

    table = accuracy.summary(folds)
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        print("   ".join(map(str.ljust, row, widths)).rstrip())
    print("", textwrap.fill(accuracy.METHOD, 100), sep="\n")
