"""Graphs as LaTeX that needs xcolor and graphicx. Each row is a picture of its own."""

from halfspaces.report.render.graph import Graph, Row
from halfspaces.report.render.latex import command, escape

# In points, the unit of a picture.
WIDTH, ROW, BOX, LANE = 450, 12, 10.6, 7
VERDICT_AT, SEVERITY_AT, REPAIR_AT = 252, 331, 355
MARGIN = (ROW - BOX) / 2
ROWS_ON_A_PAGE = 54  # a graph breaks across pages only if it has more


def maps(titled: dict[str, list[Graph]]) -> str:
    lines = ["% Generated from results/claims; needs xcolor and graphicx."]
    lines.append(r"\par\begingroup\unitlength=1pt")
    for title, graphs in titled.items():
        lines.append(rf"\bigskip\noindent{command('textbf', escape(title))}\par\nobreak")
        for graph in graphs:
            lines.append(r"\smallskip")
            for start in range(0, len(graph), ROWS_ON_A_PAGE):
                rows = (rf"\hbox{{{_picture(row)}}}" for row in graph[start:][:ROWS_ON_A_PAGE])
                lines += [r"\nointerlineskip\vbox{\offinterlineskip", *rows, r"}\penalty0"]
    return "\n".join([*lines, r"\endgroup", ""])


def _picture(row: Row) -> str:
    box, left = row.box, row.lane * LANE
    parts = [
        *_lines(row),
        _rectangle(left, MARGIN, WIDTH - left, BOX, box.verdict.colour),
        _text(left + 3, box.label, room=VERDICT_AT - left - 6),
        _text(VERDICT_AT, box.verdict.text, room=SEVERITY_AT - VERDICT_AT - 2),
    ]
    if box.severity:
        parts.append(_rectangle(SEVERITY_AT, MARGIN, REPAIR_AT - SEVERITY_AT, BOX, "#000000"))
        parts.append(_text(SEVERITY_AT + 4, box.severity, room=18, colour="white"))
    if box.repair:
        width = WIDTH - REPAIR_AT
        parts.append(_rectangle(REPAIR_AT, MARGIN, width, BOX, "#000000"))
        inside = (REPAIR_AT + 0.5, MARGIN + 0.5, width - 1, BOX - 1)
        parts.append(_rectangle(*inside, box.repair.colour))
        parts.append(_text(REPAIR_AT + 3, box.repair.text, room=width - 6))
    return rf"\begin{{picture}}({WIDTH},{ROW}){''.join(parts)}\end{{picture}}"


def _lines(row: Row) -> list[str]:
    middle, parts = ROW / 2, []
    for lane in row.above:
        # Each reaches up to the box above, from which it may start.
        length = MARGIN + (ROW if lane in row.below else middle)
        parts.append(_put(_centre(lane), ROW + MARGIN, rf"\line(0,-1){{{length:g}}}"))
    if row.users:
        start = _centre(row.users[0])
        parts.append(_put(start, middle, rf"\line(1,0){{{row.lane * LANE - start:g}}}"))
    return parts + [_put(_centre(lane), middle, r"\circle*{3}") for lane in row.users]


def _centre(lane: int) -> float:
    return (lane + 0.4) * LANE


def _rectangle(x: float, y: float, width: float, height: float, colour: str) -> str:
    return _put(x, y, rf"\color[HTML]{{{colour[1:]}}}\rule{{{width:g}pt}}{{{height:g}pt}}")


def _text(x: float, text: str, room: float, colour: str = "black") -> str:
    """A text that is wider than its room is squeezed, and keeps its height."""
    words = rf"\scriptsize\sffamily\color{{{colour}}}{escape(text)}"
    width = rf"\ifdim\width>{room:g}pt {room:g}pt\else\width\fi"
    return _put(x, 3.8, rf"\resizebox{{{width}}}{{\height}}{{{words}}}")


def _put(x: float, y: float, content: str) -> str:
    return rf"\put({x:g},{y:g}){{{content}}}"
