"""A user's table as numbers and two labels. pandas reads the dialect; this reads the cells."""

import csv
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
import pandas as pd
from pydantic import BeforeValidator, Field

from halfspaces.core.geometry import Array
from halfspaces.core.schema import OneOrMore, Schema, Whole

LARGEST_FILE, MOST_VALUES, MOST_COLUMNS, MOST_CATEGORIES = 50_000_000, 20_000_000, 2_000, 200
MISSING = ("", "?", "na", "n/a", "#n/a", "nan", "null")  # in either case
# A number, perhaps with a currency, separators, a percent sign or a short unit.
NUMBERLIKE = r"[^\w]{0,3}\d[\d.,'’\s]*(?:[eE][-+]?\d+)?(?:[^\w\s]|[^\W\d]{1,3})?"
HEADER = (
    "The first line must name the columns: set skip-rows to pass a title or blank lines above "
    "it, or delimiter if the columns are split wrongly"
)

Word = Annotated[str, BeforeValidator(lambda v: _tidy(str(v)) if type(v) in (int, str) else v)]
Words = Annotated[list[Word], OneOrMore]


class DataFile(Schema):
    """A file, and what a reader cannot know about it. docs/data.md explains each option."""

    file: str
    label: Word
    delimiter: Annotated[str, Field(pattern=r"^([^\r\n]|\\t)$")] | None = None
    decimal: Literal[".", ","] = "."
    encoding: str = "utf-8-sig"
    skip_rows: Annotated[Whole, Field(ge=0, le=1_000, alias="skip-rows")] = 0
    header: bool = True
    missing: Words = Field(default_factory=list)
    text: Words = Field(default_factory=list)
    drop: Words = Field(default_factory=list)


@dataclass(frozen=True)
class Data:
    x: Array  # NaN where a number is missing
    y: Array  # ±1
    notes: list[str]  # all that reading did to the table, for the user to see


def read(source: DataFile) -> Data:
    """Raises ValueError, with the cause and its cure, for a file that cannot be trusted."""
    cells, notes = _named(_cells(source), source)
    absent = [*MISSING, *(word.strip().casefold() for word in source.missing)]
    cells = cells.mask(cells.map(str.casefold).isin(absent))
    if unlabelled := cells[source.label].isna().sum():
        notes.append(f"Rows left out for a missing label: {unlabelled:,}.")
    cells = cells.dropna(subset=source.label)
    y = _labels(cells.pop(source.label), source.decimal)
    if cells.columns.empty:
        raise ValueError("there is no column to learn from, besides the label")

    numbers = {
        name: None if name in source.text else _numbers(cells[name], source.decimal)
        for name in cells.columns
    }
    text = [name for name, values in numbers.items() if values is None]
    categories = cells[text].nunique()
    for name, count in categories[categories > MOST_CATEGORIES].items():
        raise ValueError(
            f"column {name!r} is text with {count:,} different values, and the limit is "
            f"{MOST_CATEGORIES}; name it under drop"
        )
    _check_size(len(cells), len(numbers) - len(text) + int(categories.sum()))
    parts = [pd.get_dummies(cells[n]) if v is None else v for n, v in numbers.items()]

    if text:
        notes.append(f"Text columns, one-hot encoded: {', '.join(text)}.")
    if cased := [n for n in text if cells[n].dropna().map(str.casefold).nunique() < categories[n]]:
        notes.append(f"Values that differ only in case are kept apart in: {', '.join(cased)}.")
    gaps = cells.isna().sum()
    where = ", ".join(f"{name} {count:,}" for name, count in gaps[gaps > 0].items())
    filled = f" ({where}); a number takes its column's training median, and text no category"
    notes.append(f"Missing values: {gaps.sum():,}{filled if where else ''}.")
    return Data(np.column_stack(parts).astype(float), y, notes)


def _cells(source: DataFile) -> pd.DataFrame:
    """Every row that is not blank, the header among them, as stripped text."""
    path = Path(source.file)
    if path.stat().st_size > LARGEST_FILE:
        raise ValueError(f"larger than the limit of {LARGEST_FILE // 10**6} MB")
    if path.suffix.lower() in (".xls", ".xlsx", ".ods"):
        raise ValueError("this is a workbook; save the sheet as CSV")
    cells = _parquet(path) if path.suffix.lower() in (".parquet", ".pq") else _csv(path, source)
    short = cells.isna().any(axis="columns")
    cells = cells.fillna("").map(_tidy)
    filled = cells.ne("").any(axis="columns")
    for _, row in cells[short & filled].iterrows():
        raise ValueError(f"the row that starts {row.iloc[0]!r:.40} has too few fields. {HEADER}")
    if filled.sum() < 2:
        raise ValueError("the file has no rows of data")
    return cells[filled].reset_index(drop=True)


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text).strip()


def _csv(path: Path, source: DataFile) -> pd.DataFrame:
    delimiter = source.delimiter or ("\t" if path.suffix.lower() == ".tsv" else None)
    try:
        return pd.read_csv(
            path,
            sep="\t" if delimiter == r"\t" else delimiter,
            engine="python",
            header=None,
            dtype=str,
            keep_default_na=False,
            skipinitialspace=True,
            skiprows=source.skip_rows,
            encoding=source.encoding,
            compression=None,
        )
    except (UnicodeError, LookupError):
        raise ValueError(
            f"not text in the encoding {source.encoding}; save it as UTF-8, or set encoding "
            "(Excel writes cp1252 or utf-16)"
        ) from None
    except (csv.Error, pd.errors.ParserError, pd.errors.EmptyDataError) as error:
        cause = str(error).partition(". ")[0] if path.stat().st_size else "the file is empty"
        raise ValueError(f"{cause}. {HEADER}") from None


def _parquet(path: Path) -> pd.DataFrame:
    from pyarrow import parquet

    about = parquet.read_metadata(path)
    _check_size(about.num_rows, about.num_columns)
    frame = pd.read_parquet(path)
    body = frame.astype("string").fillna("").to_numpy()
    return pd.DataFrame(np.vstack([list(map(str, frame.columns)), body]), dtype=object)


def _named(cells: pd.DataFrame, source: DataFile) -> tuple[pd.DataFrame, list[str]]:
    """The columns that are to be used, under their names, in rows numbered from 1."""
    _check_size(*cells.shape)
    if source.header:
        names, body = cells.iloc[0].tolist(), cells.iloc[1:]
    else:
        names, body = [str(i + 1) for i in range(cells.shape[1])], cells.rename(lambda i: i + 1)
    for name in (source.label, *source.text, *source.drop):
        if name not in names:
            found = ", ".join(map(repr, names[:30])) + ", …" * (len(names) > 30)
            raise ValueError(f"no column is named {name!r}; found {found}. {HEADER}")
    body = body.set_axis(names, axis="columns")
    body = body.drop(columns=[n for n in ("", *source.drop) if n in names and n != source.label])
    for name in body.columns[body.columns.duplicated()]:
        raise ValueError(f"two columns are named {name!r}")
    unnamed = names.count("")
    return body, [f"Columns left out for having no name: {unnamed}."] * bool(unnamed)


def _parsed(column: "pd.Series[str]", decimal: str) -> "pd.Series[float]":
    swap = str.maketrans({"−": "-"} | ({",": ".", ".": ","} if decimal == "," else {}))
    plain = column.astype("string").str.translate(swap)
    return pd.to_numeric(plain, errors="coerce").astype(float)


def _numbers(column: "pd.Series[str]", decimal: str) -> "pd.Series[float] | None":
    """None for a text column. One that is mostly numbers must be all numbers."""
    values, given = _parsed(column, decimal), column.dropna().astype("string")
    bad = given[~np.isfinite(values[given.index])]
    if bad.empty:
        return values
    if (given.str.fullmatch(NUMBERLIKE) | values[given.index].notna()).mean() < 0.5:
        return None
    other = "," if decimal == "." else "."
    cure = "Correct it, name it under missing, or name the column under text"
    if _parsed(bad, other).notna().all() and other in bad.iloc[0]:
        cure = (
            f"If {other!r} is the decimal mark, set decimal to it; if it groups digits, remove it"
        )
    raise ValueError(
        f"column {column.name!r} holds numbers, but data row {bad.index[0]} has "
        f"{bad.iloc[0]!r:.40}. {cure}"
    )


def _labels(column: "pd.Series[str]", decimal: str) -> Array:
    """Yes and yes are one label, and so are 1 and 1.0, unless that leaves no second one."""
    numbers = _parsed(column, decimal)
    merged = numbers if numbers.notna().all() else column.map(str.casefold)
    labels = merged if merged.nunique() > 1 else column
    counts = labels.value_counts()
    if len(counts) != 2:
        shown = column.groupby(labels).first().to_dict()
        found = ", ".join(f"{shown[key]!r:.30} ({n:,})" for key, n in counts.head(6).items())
        raise ValueError(
            f"the label column {column.name!r} must have two classes, and has {len(counts):,}"
            f"{': ' * bool(found)}{found}{', …' * (len(counts) > 6)}"
        )
    return np.where(labels == counts.index.max(), 1.0, -1.0)


def _check_size(rows: int, columns: int) -> None:
    if columns > MOST_COLUMNS or rows * columns > MOST_VALUES:
        raise ValueError(
            f"{rows:,} rows of {columns:,} columns are over the limit of {MOST_COLUMNS:,} columns "
            f"and {MOST_VALUES:,} values, counted after one-hot encoding"
        )
