"""A replication and audit of results on learning halfspaces under heavy noise.

Every submodule is internal; the supported interface is listed in docs/running.md.
"""

__version__ = "0.1.0"
__all__ = ["__version__"]
