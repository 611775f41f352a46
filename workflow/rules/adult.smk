# `./run adult`. The default run needs none of this, and so no network.


rule fetch:
    """From the configured folder, or else from UCI; either way with a checksum."""
    output:
        "results/data/adult/{file}",
    log:
        "results/logs/fetch/{file}.log",
    localrule: True
    resources:
        **LIGHT,
    params:
        request=encode({"folder": plan.config["folders"]["adult"]}),
    message:
        "Fetching {wildcards.file}"
    shell:
        step("fetch")


rule adult:
    input:
        expand("results/claims/{claim}.json", claim=filter(plan.on_adult, plan.claims)),
        "results/tables/adult.csv",
    output:
        "results/adult.md",
    log:
        "results/logs/adult.log",
    resources:
        **LIGHT,
    params:
        request=about,
        source=fingerprint(["halfspaces.report.markdown"]),
    message:
        "Writing {output}"
    shell:
        step("adult_page")
