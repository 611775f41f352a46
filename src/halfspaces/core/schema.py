"""The base of everything that users write in YAML."""

import difflib
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator


def one_of(name: object, allowed: Iterable[str], what: str) -> str:
    """`name`, or an error that lists what is allowed."""
    allowed = sorted(allowed)
    if isinstance(name, str) and name in allowed:
        return name
    close = difflib.get_close_matches(str(name), allowed, n=1)
    hint = f" (did you mean {close[0]!r}?)" if close else ""
    raise ValueError(f"unknown {what} {name!r}{hint}; allowed: {', '.join(allowed) or 'none'}")


def _numeric(value: object) -> object:
    """Snakemake reads YAML 1.1, in which 1e-3 is text and `yes` is not."""
    if isinstance(value, bool):
        raise ValueError(f"expected a number, got {str(value).lower()}")
    if isinstance(value, str) and not value.isdigit():
        try:
            return float(value)
        except ValueError:
            raise ValueError(f"expected a number such as 20, 0.01 or 1e-3, got {value!r}") from None
    return value


def listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


Number = Annotated[float, BeforeValidator(_numeric), Field(allow_inf_nan=False)]
Whole = Annotated[int, BeforeValidator(_numeric)]
Positive = Annotated[Number, Field(gt=0)]
Share = Annotated[Number, Field(gt=0, lt=1)]
Count = Annotated[Whole, Field(ge=1)]
OneOrMore = BeforeValidator(listed)


class Schema(BaseModel):
    """Immutable, and strict about keys."""

    model_config = ConfigDict(frozen=True, serialize_by_alias=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        if isinstance(given, dict):
            allowed = [field.alias or name for name, field in cls.model_fields.items()]
            for key in given:
                one_of(key, allowed, "key")
        return given
