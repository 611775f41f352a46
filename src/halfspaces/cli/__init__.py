"""The `halfspaces` command. Its subcommands import what they need only when called."""

import argparse
import sys
from pathlib import Path


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="halfspaces", description="Halfspaces under noise.")
    commands = parser.add_subparsers(dest="command", required=True)

    sample = commands.add_parser("sample", help="export examples of an instance as CSV")
    sample.add_argument("instances", type=Path, help="a file in results/instances")
    sample.add_argument("output", type=Path, help="the CSV file to create")
    sample.add_argument("--trial", type=int, default=0, help="which fresh instance (default 0)")
    sample.add_argument("--size", type=int, default=1_000, help="examples (default 1000)")
    sample.add_argument("--eta", type=float, default=0.0, help="the noise rate (default 0)")
    sample.add_argument(
        "--attack",
        nargs="+",
        metavar=("NAME", "KEY=VALUE"),
        help="an attack and its parameters, as in the tables: pin scale=1.05 depth=0.1",
    )

    options = vars(parser.parse_args(arguments))
    command = options.pop("command")

    from importlib import import_module

    from halfspaces.pipeline.reading import BadInput

    try:
        getattr(import_module(f"halfspaces.cli.{command}"), command)(**options)
    except (BadInput, OSError) as error:
        sys.exit(f"halfspaces {command}: {error}")
