"""Sample sizes, as the configuration gives them."""

from typing import Annotated

from pydantic import Field

from halfspaces.core.schema import Schema, Whole


class Size(Schema):
    """A sample size, linear in the dimension."""

    per_dimension: Annotated[Whole, Field(ge=0, le=1_000)]
    plus: Annotated[Whole, Field(ge=10, le=1_000_000)]

    def __call__(self, d: int) -> int:
        return self.per_dimension * d + self.plus
