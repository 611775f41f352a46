"""What a run says at its start, and says or takes back at its end."""

import csv
import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from halfspaces.core.tables import ON_REQUEST, UPHELD, VERDICTS
from halfspaces.pipeline import tex
from halfspaces.pipeline.plan import Plan

AUDIT, REPORT = Path("results/audit.csv"), Path("paper/report.pdf")
STARTUP = 1.2  # seconds that a job spends on imports
NO_CLAIMS = "You have no claims of your own; name a file under `claims` in the configuration."
RENDERING = 60  # seconds for the figures and the PDF


def estimate(plan: Plan, cores: int) -> str:
    jobs = (job for job in plan.jobs.values() if not set(ON_REQUEST) & set(job.writes))
    costs = [job.seconds + STARTUP for job in jobs if not Path(job.shard).exists()]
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


def withdraw_stale(plan: Plan) -> None:
    """After a failed run, no verdict of an earlier one may stand on rows that are now missing."""
    for claim in plan.claims:
        if not all(Path(shard).exists() for shard in plan.evidence(claim)):
            Path(f"results/claims/{claim}.json").unlink(missing_ok=True)
            if not plan.on_adult(claim):
                AUDIT.unlink(missing_ok=True)
                AUDIT.with_suffix(".html").unlink(missing_ok=True)


def gate() -> int:
    """Print the verdicts on the user's own claims; the exit status is 1 unless all are upheld."""
    with AUDIT.open(encoding="utf-8", newline="") as file:
        own = [row for row in csv.DictReader(file) if row["source"] == "user"]
    for row in own:
        print(f"{row['id']}: {row['verdict']}; {row['reason']}")
    upheld = sum(row["verdict"] in UPHELD for row in own)
    print(f"{upheld} of your {len(own)} claims upheld." if own else NO_CLAIMS)
    return int(upheld < len(own))


def summary(with_report: bool = True) -> str:
    with AUDIT.open(encoding="utf-8", newline="") as file:
        counts = Counter(row["verdict"] for row in csv.DictReader(file))
    tally = ", ".join(f"{counts[verdict]} {verdict}" for verdict in VERDICTS if counts[verdict])
    lines = [f"Verdicts: {tally} ({AUDIT}, {AUDIT.with_suffix('.html')})"]
    if not tex.engine():
        lines.append(tex.advice())
    elif with_report:
        lines.append(f"Report: {REPORT}")
    return "\n".join(lines) + "\n"
