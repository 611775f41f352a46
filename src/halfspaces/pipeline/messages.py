"""What a run says at its start and at its end."""

import csv
import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from halfspaces.core.tables import VERDICTS
from halfspaces.pipeline import tex
from halfspaces.pipeline.plan import Plan

AUDIT, REPORT = Path("results/audit.csv"), Path("paper/report.pdf")
STARTUP = 1.2  # seconds that a job spends on imports
RENDERING = 60  # seconds for the figures and the PDF


def estimate(plan: Plan, cores: int) -> str:
    costs = [job.seconds + STARTUP for job in plan.jobs.values() if not Path(job.shard).exists()]
    seconds = max([(sum(costs) + len(plan.claims) * STARTUP + RENDERING) / cores, *costs])
    minutes = max(1, round(seconds / 60))
    span = f"{minutes} minute{'s' * (minutes > 1)}" if minutes < 120 else f"{minutes // 60} hours"
    return (
        f"The {plan.config['tier']} tier has {len(costs)} experiment jobs left. The whole report "
        f"takes roughly {span} on {cores} core{'s' * (cores > 1)}; a single target takes less."
    )


def closing(claims: Iterable[str], since: float) -> str:
    """Only what this run brought up to date: older files may be of another tier."""

    def fresh(path: Path) -> bool:
        return path.exists() and path.stat().st_mtime >= since

    if fresh(AUDIT) or fresh(REPORT):
        return summary(with_report=fresh(REPORT))
    entries = [
        e for path in map(Path, claims) if fresh(path) for e in json.loads(path.read_bytes())
    ]
    return "".join(f"{e['id']} ({e['reading']}): {e['verdict']}; {e['reason']}\n" for e in entries)


def summary(with_report: bool = True) -> str:
    with AUDIT.open(encoding="utf-8", newline="") as file:
        counts = Counter(row["verdict"] for row in csv.DictReader(file))
    tally = ", ".join(f"{counts[verdict]} {verdict}" for verdict in VERDICTS if counts[verdict])
    lines = [f"Verdicts: {tally} ({AUDIT})"]
    if not tex.engine():
        lines.append(tex.advice())
    elif with_report:
        lines.append(f"Report: {REPORT}")
    return "\n".join(lines) + "\n"
