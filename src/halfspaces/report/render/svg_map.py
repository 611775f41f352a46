"""A graph as inline SVG, in which each box links to its claim."""

from markupsafe import Markup

from halfspaces.report.render.graph import Graph, Row

# In the picture's own units, which are about a pixel on a telephone.
WIDTH, ROW, BOX, LANE = 400, 35, 32, 8
SEVERITY_WIDTH, REPAIR_WIDTH, TAG_HEIGHT = 34, 146, 14
LABEL_SIZE, TAG_SIZE = 12, 10.5
CHARACTER = 0.56  # the width that a character is allowed, as a share of the font's size


def graph(rows: Graph) -> Markup:
    drawn = Markup("\n").join(
        Markup('<g transform="translate(0 {})">{}{}</g>').format(n * ROW, _lines(row), _box(row))
        for n, row in enumerate(rows)
    )
    return Markup('<svg viewBox="0 0 {} {}">{}</svg>').format(WIDTH, len(rows) * ROW, drawn)


def _lines(row: Row) -> Markup:
    if not row.users:
        return Markup()
    middle, top = BOX / 2, BOX - ROW  # each line reaches up to the box above
    down = (f"M{_centre(n)} {top}V{BOX if n in row.below else middle}" for n in row.above)
    across = f"M{_centre(row.users[0])} {middle}H{row.lane * LANE}"
    path = Markup('<path d="{}" stroke="#444" fill="none"/>').format("".join(down) + across)
    dot = Markup('<circle cx="{}" cy="{}" r="2.4"/>')
    return path + Markup().join(dot.format(_centre(lane), middle) for lane in row.users)


def _centre(lane: int) -> float:
    return lane * LANE + 3


def _box(row: Row) -> Markup:
    box, left = row.box, row.lane * LANE
    repair_at = WIDTH - REPAIR_WIDTH - 2
    severity_at = repair_at - SEVERITY_WIDTH
    tags_y, baseline = BOX - TAG_HEIGHT - 1.5, BOX - 5
    parts = [
        _rectangle(left, 0, WIDTH - left, BOX, box.verdict.colour, "node"),
        _text(left + 5, 13, box.label, LABEL_SIZE, WIDTH - left - 8),
        _text(left + 5, baseline, box.verdict.text, TAG_SIZE, severity_at - left - 7),
    ]
    if box.severity:
        parts.append(
            _rectangle(severity_at, tags_y, SEVERITY_WIDTH, TAG_HEIGHT, "#000", "severity")
        )
        parts.append(_text(severity_at + 4, baseline, box.severity, TAG_SIZE, 30, "#fff"))
    drawn = _link(box.verdict.anchor, parts)
    if repair := box.repair:
        frame = _rectangle(repair_at, tags_y, REPAIR_WIDTH, TAG_HEIGHT, repair.colour, "repair")
        words = _text(repair_at + 3, baseline, repair.text, TAG_SIZE, REPAIR_WIDTH - 6)
        drawn += _link(repair.anchor, [frame, words])
    return drawn


def _link(anchor: str, parts: list[Markup]) -> Markup:
    return Markup('<a href="#{}">{}</a>').format(anchor, Markup().join(parts))


def _rectangle(x: float, y: float, width: float, height: float, fill: str, kind: str) -> Markup:
    shape = Markup('<rect class="{}" x="{}" y="{}" width="{}" height="{}" rx="2" fill="{}"/>')
    return shape.format(kind, x, y, width, height, fill)


def _text(x: float, y: float, text: str, size: float, room: float, fill: str = "#000") -> Markup:
    """The reader's font is unknown, so a text that might not fit is set to the width it has."""
    fitted = Markup()
    if len(text) * CHARACTER * size > room:
        fitted = Markup(' textLength="{}" lengthAdjust="spacingAndGlyphs"').format(room)
    words = Markup('<text x="{}" y="{}" font-size="{}" fill="{}"{}>{}</text>')
    return words.format(x, y, size, fill, fitted, text)
