rule verify:
    """One claim's verdicts, from just the shards that it is about."""
    input:
        lambda wildcards: plan.evidence(wildcards.claim),
    output:
        "results/claims/{claim}.json",
        directory("results/rows/{claim}"),
    log:
        "results/logs/verify/{claim}.log",
    wildcard_constraints:
        claim="|".join(map(re.escape, plan.claims)),
    resources:
        **LIGHT,
    params:
        request=lambda wildcards: encode(plan.verify_request(wildcards.claim)),
        source=fingerprint(["halfspaces.audit.verdicts"]),
    message:
        "Verifying {wildcards.claim}"
    shell:
        step("verify")


rule ledger:
    input:
        VERDICTS,
    output:
        report("results/audit.csv", category="Audit"),
    log:
        "results/logs/ledger.log",
    localrule: True
    resources:
        **LIGHT,
    params:
        request=encode({}),
    message:
        "Collecting the verdicts in {output}"
    shell:
        step("audit")
