"""Everything that a report may show: verdicts, tables, and what they were made from."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

from halfspaces.core import tables
from halfspaces.report import names

Entry = dict[str, Any]


@dataclass(frozen=True)
class Results:
    entries: list[Entry]
    tables: dict[str, pd.DataFrame]
    config: dict[str, Any]
    commit: str
    versions: str
    figures: dict[str, list[str]]  # the tables that each notebook reads
    looks: dict[str, list[str]] = field(default_factory=dict)  # label, colour and marker by learner

    @classmethod
    def load(cls, files: list[Path], about: dict[str, Any]) -> "Results":
        verdicts = [file for file in files if file.suffix == ".json"]
        entries = [entry for file in verdicts for entry in json.loads(file.read_bytes())]
        read = {f.stem: tables.read(f.stem, f.parent) for f in files if f.suffix == ".csv"}
        return cls(entries, read, **about)

    def entry(self, claim: str, reading: str = "printed") -> Entry:
        for entry in self.entries:
            if (entry["id"], entry["reading"]) == (claim, reading):
                return entry
        raise LookupError(f"the report shows {claim} ({reading}), which workflow/claims lacks")

    def rows(self, table: str, **wanted: Any) -> pd.DataFrame:
        frame = self.tables[table]
        for column, values in wanted.items():
            frame = frame[frame[column].isin(values if isinstance(values, tuple) else [values])]
        return frame

    def label(self, key: str) -> str:
        """What the report calls the learner that the tables name `key`."""
        return {**names.PUBLISHED, **self.looks}.get(key, [key])[0]

    def counts(self, source: str | None = None) -> dict[str, int]:
        verdicts = [e["verdict"] for e in self.entries if source in (None, e["source"])]
        return {verdict: verdicts.count(verdict) for verdict in tables.VERDICTS}
