"""Reading what users wrote, and turning every mistake into one plain message."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

LARGEST_FILE = 1_000_000  # bytes
MOST_COMBINATIONS = 10_000


class BadInput(Exception):
    """A mistake in the configuration, an experiment or a claim."""


@contextmanager
def blaming(where: object) -> Iterator[None]:
    """Report a failed validation as BadInput at `where`."""
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        message = first["msg"].removeprefix("Value error, ")
        if first["type"] == "missing":
            message = "this key is required"
        elif first["type"] not in ("value_error", "check"):
            message = f"{message[0].lower()}{message[1:]}, got {first['input']!r:.80}"
        path = ".".join(str(part) for part in first["loc"] if "[" not in str(part))
        raise BadInput(": ".join(filter(None, (str(where), path, message)))) from None
    except ValueError as error:
        raise BadInput(f"{where}: {error}") from None
    except OSError as error:
        raise BadInput(f"{where}: {error.strerror or error}") from None


def read_yaml(path: Path) -> Any:
    """YAML 1.2, in which 1e-3 is a number and a repeated key is an error."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise BadInput(f"{path}: larger than the limit of {LARGEST_FILE:,} bytes")
        return YAML(typ="safe", pure=True).load(path.read_bytes())
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or "not text in UTF-8; save it as UTF-8"
        raise BadInput(f"{path}{f', line {mark.line + 1}' if mark else ''}: {problem}") from None


def combinations(axes: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Every way to pick one value from each axis that is a list."""
    lists = [values if isinstance(values, list) else [values] for values in axes.values()]
    for count, picked in enumerate(product(*lists)):
        if count == MOST_COMBINATIONS:
            raise ValueError(f"more than {MOST_COMBINATIONS:,} combinations of values")
        yield dict(zip(axes, picked, strict=True))
