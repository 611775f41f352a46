rule generate:
    """The targets and seeds of one problem, shared by every learner that meets it."""
    output:
        "results/instances/{name}.json",
    log:
        "results/logs/generate/{name}.log",
    priority: 10**9  # first, so that the longest experiments can start first
    localrule: True
    resources:
        **LIGHT,
    params:
        request=lambda wildcards: encode(plan.instances[wildcards.name]),
    message:
        "Generating {wildcards.name}"
    shell:
        step("generate")
