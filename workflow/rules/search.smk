# `./run search`. The default run replays workflow/pool.yaml, and needs none of this.


rule pool:
    """The pool as it would be with what the deep searches found. The project's own is not touched."""
    input:
        "results/tables/found.csv",
    output:
        "results/search.txt",
        "results/pool.yaml",
    log:
        "results/logs/pool.log",
    localrule: True
    resources:
        **LIGHT,
    params:
        request=encode({"pool": plan.config["pool"]}),
        source=fingerprint(["halfspaces.pipeline.pooling"]),
    message:
        "Writing {output}"
    shell:
        step("pool")
