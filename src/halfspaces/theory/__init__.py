"""What the documents' statements are about, computed: filed by document, and then by appendix.

A quantity is the true value of something that a statement bounds, on a grid that includes the
extreme cases. The bound itself is written in the claim, where a reader can hold it to its source.
"""

from halfspaces.theory.quantity import Quantity
from halfspaces.theory.topics import declared, topics


def quantities() -> list[Quantity]:
    """Every declared quantity, the paper's first."""
    return [one for topic in topics() for one in declared(Quantity, topic)]
