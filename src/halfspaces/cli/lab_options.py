"""What `halfspaces trial` and `halfspaces tolerance` share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from halfspaces.core.user_code import BrokenContract
from halfspaces.pipeline.reading import BadInput


def spelt_out(options: dict[str, Any]) -> dict[str, Any]:
    """The command's options as the function's arguments. A dot in a key nests it: n.plus=800."""
    constants: dict[str, Any] = {}
    for setting in options["constants"] or []:
        key, _, value = setting.partition("=")
        *parents, last = key.split(".")
        inner = constants
        for parent in parents:
            inner = inner.setdefault(parent, {})
        if not value or not isinstance(inner, dict):
            raise BadInput(f"--constants takes KEY=VALUE once a key, as in xi=0.2; got {setting!r}")
        try:
            inner[last] = YAML(typ="safe", pure=True).load(value)
        except YAMLError:
            raise BadInput(f"--constants: cannot read the value in {setting!r}") from None
    attack = " ".join(options["attack"]) if options["attack"] else None
    return options | {"constants": constants, "attack": attack}


@contextmanager
def reported() -> Iterator[None]:
    try:
        yield
    except BrokenContract as error:
        raise BadInput(error.explained()) from None
    except ValueError as error:
        raise BadInput(str(error)) from None
