"""The generated LaTeX that paper/report.tex reads."""

from pathlib import Path

from halfspaces.core.files import write_text
from halfspaces.report import accuracy, comparison, constants, measurements, prior_work, slides
from halfspaces.report.ledger import errata, ledger
from halfspaces.report.numbers import numbers
from halfspaces.report.results import Results
from halfspaces.report.table import Table


def all_tables(results: Results) -> dict[str, Table]:
    return {
        "verdicts": measurements.verdict_counts(results),
        "table1": comparison.table_1(results),
        "table2": comparison.table_2(results),
        "crossover": prior_work.crossover(results),
        "agreement": prior_work.agreement(results),
        "admissibility": constants.admissibility(results),
        "certified": constants.certified(results),
        "noise-models": slides.by_noise_model(results),
        "other-problems": slides.other_problems(results),
        "equal-draws": slides.equal_draws(results),
        "well-behaved": slides.well_behaved(results),
        "synthetic": accuracy.published(results.rows("synthetic"), "synthetic"),
        **accuracy.comparisons(results),
        "your-classifiers": accuracy.your_tolerances(results),
        "cells": measurements.cells(results),
    }


def write_fragments(folder: Path, results: Results) -> None:
    fragments = {name: table.latex() for name, table in all_tables(results).items()}
    fragments |= {"numbers": numbers(results), "ledger": ledger(results)}
    fragments |= {f"errata-{source}": errata(results, source) for source in ("paper", "slides")}
    fragments["comparisons"] = "".join(
        f"\\resulttable{{{name}}}{{{table.source}}}{{{table.title}.}}\n"
        for name, table in accuracy.comparisons(results).items()
    )
    for name, text in fragments.items():
        write_text(folder / f"{name}.tex", text)
