"""What claims say of one another: which statements they use, and which errata they share."""

from graphlib import CycleError, TopologicalSorter

from halfspaces.audit.claims import Claim, Erratum
from halfspaces.core.schema import one_of
from halfspaces.pipeline.reading import BadInput, blaming


def linked(claims: dict[str, list[Claim]]) -> dict[str, list[Claim]]:
    """The claims, with each erratum that is given by its key written out."""
    readings = [claim for own in claims.values() for claim in own]
    errata: dict[str, Erratum] = {}
    for claim in readings:
        with blaming(f"claim {claim.id}"):
            for used in claim.uses:
                one_of(used, claims, "claim in `uses`")
            erratum = claim.erratum
            if isinstance(erratum, Erratum) and errata.setdefault(erratum.key, erratum) != erratum:
                raise ValueError(f"another erratum has the key {erratum.key}")
    try:
        uses = {name: [used for one in own for used in one.uses] for name, own in claims.items()}
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        raise BadInput(f"these claims use one another: {', '.join(error.args[1][1:])}") from None

    def written_out(claim: Claim) -> Claim:
        if not isinstance(claim.erratum, str):
            return claim
        with blaming(f"claim {claim.id}"):
            erratum = errata[one_of(claim.erratum, errata, "erratum")]
        return claim.model_copy(update={"erratum": erratum})

    return {name: [written_out(claim) for claim in own] for name, own in claims.items()}
