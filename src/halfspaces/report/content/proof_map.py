"""A map of the proof: which statements each theorem uses, and how far each is established."""

from collections.abc import Collection

from halfspaces.core import colours
from halfspaces.core.documents import USER
from halfspaces.report.content.wording import judged, reading_key
from halfspaces.report.render.graph import Box, Graph, Tag, Uses, laid_out
from halfspaces.report.results import Entry, Results

MAIN_THEOREMS = ("abl-thm-1.1", "abl-thm-1.2", "abl-thm-1.3", "abl-thm-1.4")
OTHERS = "Other claims, down to the statements above"
LONGEST_LABEL = 52  # characters

HUES = {
    "confirmed": colours.TEAL,
    "consistent": colours.CYAN,
    "refuted": colours.ROSE,
    "not-reproduced": colours.SAND,
    "inconclusive": colours.PURPLE,
    "not-testable": colours.GREY,
}
STRENGTHS = {"proof": 0.75, "grid": 0.55, "sampled": 0.3, "none": 0.2}  # the rest is white


def maps(results: Results) -> dict[str, list[Graph]]:
    """Under its title, a graph for each main theorem; then one for each claim that nothing uses."""
    uses, boxes = _uses(results), _boxes(results)
    theorems = _theorems(uses)
    drawn = {boxes[top].label: [laid_out(top, _beneath(top, uses), boxes)] for top in theorems}

    mapped = {claim for theorem in theorems for claim in _beneath(theorem, uses)}
    used = {claim for own in uses.values() for claim in own}
    tops = [claim for claim, own in uses.items() if own and claim not in used | mapped]
    if tops:
        drawn[OTHERS] = [laid_out(top, _beneath(top, uses, mapped), boxes) for top in tops]
    return drawn


def main_theorems(results: Results) -> dict[str, set[str]]:
    """By each main theorem's location, its id and those of all that it uses, however indirectly."""
    uses = _uses(results)
    return {results.entry(top)["location"]: set(_beneath(top, uses)) for top in _theorems(uses)}


def colour(entry: Entry) -> str:
    """The verdict's hue, which is paler as the evidence is weaker. Black text stands on each."""
    strength = STRENGTHS[entry["evidence"]]
    channels = bytes.fromhex(HUES[entry["verdict"]].removeprefix("#"))
    return "#" + bytes(round(255 - strength * (255 - one)) for one in channels).hex().upper()


def label(entry: Entry) -> str:
    """A user's claims all have their file for a location, so they go by their ids."""
    text: str = entry["id" if entry["source"] == USER.key else "location"]
    return text if len(text) <= LONGEST_LABEL else text[: LONGEST_LABEL - 3].rstrip() + "..."


def _theorems(uses: Uses) -> list[str]:
    return [theorem for theorem in MAIN_THEOREMS if uses.get(theorem)]


def _uses(results: Results) -> Uses:
    """What either reading of each claim uses, among the claims that have a verdict here."""
    uses: Uses = {entry["id"]: [] for entry in results.entries}
    for entry in results.entries:
        own = [*uses[entry["id"]], *(claim for claim in entry["uses"] if claim in uses)]
        uses[entry["id"]] = list(dict.fromkeys(own))
    return uses


def _beneath(top: str, uses: Uses, ends: Collection[str] = ()) -> Uses:
    """The part of the graph that `top` rests on. What the `ends` use is left out."""
    part: Uses = {}
    waiting = [top]
    while waiting:
        claim = waiting.pop()
        if claim not in part:
            part[claim] = [] if claim in ends else uses[claim]
            waiting += part[claim]
    return part


def _boxes(results: Results) -> dict[str, Box]:
    """Each claim's printed reading, or its repaired one if it has no other."""
    repairs = results.repairs()
    boxes = {}
    for entry in sorted(results.entries, key=lambda entry: entry["reading"] == "printed"):
        claim, repair = entry["id"], repairs.get(entry["id"])
        tag = (
            Tag(f"repair: {judged(repair)}", colour(repair), reading_key(repair))
            if repair
            else None
        )
        verdict = Tag(judged(entry), colour(entry), reading_key(entry))
        boxes[claim] = Box(label(entry), verdict, entry["severity"], tag)
    return boxes
