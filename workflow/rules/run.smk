def instances_of(wildcards):
    name = plan.jobs[wildcards.job].instances
    # A shard's name already changes with its instances, so their age is no reason to rerun.
    return [ancient(f"results/instances/{name}.json")] if name else []


rule experiment:
    """One cell of one experiment. Its name holds a digest of its parameters and source."""
    input:
        instances_of,
    output:
        directory("results/shards/{job}"),
    log:
        "results/logs/experiment/{job}.log",
    priority: lambda wildcards: int(plan.jobs[wildcards.job].seconds)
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
        "results/tables/{table}.csv",
    log:
        "results/logs/merge/{table}.log",
    wildcard_constraints:
        table="|".join(COLUMNS),
    params:
        request=encode({}),
    message:
        "Merging {output}"
    shell:
        step("merge")


rule speed:
    """Timings, which no report reads. It takes every core so that nothing runs beside it."""
    output:
        "results/tables/speed.csv",
    log:
        "results/logs/speed.log",
    threads: 4096
    params:
        request=encode({key: plan.config[key] for key in ("seed", "learners")}),
    message:
        "Timing the solvers against their references (a few minutes)"
    shell:
        step("benchmark")
