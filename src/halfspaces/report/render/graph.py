"""The layout of a graph of statements, which `latex_map` and `svg_map` draw.

Each statement has a row to itself, below everything that uses it. A line runs down from its box, in
a lane of its own, and a dot on that line leads across to each statement that it uses. So a graph
grows downwards and stays narrow, and its labels keep their size on a page or a telephone.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

Uses = dict[str, list[str]]  # by each statement's id, the ids of those that it uses


@dataclass(frozen=True)
class Tag:
    text: str
    colour: str  # as #RRGGBB
    anchor: str  # of the reading that it is about


@dataclass(frozen=True)
class Box:
    label: str
    verdict: Tag  # the whole box has its colour
    severity: str | None
    repair: Tag | None


@dataclass(frozen=True)
class Row:
    box: Box
    lane: int  # where the box starts, and where its own line runs in the rows below
    users: list[int]  # the lanes of the statements that use it, from left to right
    above: list[int]  # the lanes whose lines come into this row
    below: list[int]  # those among them that go on to the next


Graph = list[Row]


def laid_out(top: str, uses: Uses, boxes: Mapping[str, Box]) -> Graph:
    """`uses` has no cycle, and holds just `top` and what lies beneath it."""
    rows = []
    awaited: dict[int, set[str]] = {}  # by lane, the statements that its line has yet to reach
    for claim in _in_order(top, uses):
        above = sorted(awaited)
        users = [lane for lane in above if claim in awaited[lane]]
        awaited = {lane: rest for lane in above if (rest := awaited[lane] - {claim})}
        own_lane = max(above, default=-1) + 1  # so that no line runs behind a box
        rows.append(Row(boxes[claim], own_lane, users, above, sorted(awaited)))
        if uses[claim]:
            awaited[own_lane] = set(uses[claim])
    return rows


def _in_order(top: str, uses: Uses) -> list[str]:
    """Depth first, but each statement after all its users. Those that use nothing come soonest."""
    users_left = Counter(claim for own in uses.values() for claim in own)
    order, ready = [], [top]
    while ready:
        order.append(claim := ready.pop())
        users_left.subtract(uses[claim])
        freed = [used for used in uses[claim] if users_left[used] == 0]
        freed.sort(key=lambda used: bool(uses[used]))
        ready += reversed(freed)
    return order
