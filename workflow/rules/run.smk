def inputs_of(wildcards):
    # A shard's name already changes with its instances, so their age is no reason to rerun.
    job = plan.jobs[wildcards.job]
    if "adult" in job.writes:
        return ancient(["results/data/adult/adult.data", "results/data/adult/adult.test"])
    return [ancient(f"results/instances/{job.instances}.json")] if job.instances else []


rule experiment:
    """One cell of one experiment. Its name holds a digest of its parameters and source."""
    input:
        inputs_of,
    output:
        directory("results/shards/{job}"),
    log:
        "results/logs/experiment/{job}.log",
    priority: lambda wildcards: int(plan.jobs[wildcards.job].seconds)
    resources:
        mem_mb=lambda wildcards, attempt: attempt * plan.jobs[wildcards.job].megabytes,
        runtime=lambda wildcards, attempt: attempt * plan.jobs[wildcards.job].minutes,
    params:
        request=lambda wildcards: encode(plan.jobs[wildcards.job].request),
    message:
        "Running {wildcards.job}"
    shell:
        step("run")


rule merge:
    """A view of all the shards of one table."""
    input:
        lambda wildcards: plan.shards(wildcards.table),
    output:
        report("results/tables/{table}.csv", category="Tables", labels={"table": "{table}"}),
    log:
        "results/logs/merge/{table}.log",
    wildcard_constraints:
        table="|".join(COLUMNS),
    resources:
        **LIGHT,
    params:
        request=encode({}),
    message:
        "Merging {output}"
    shell:
        step("merge")
