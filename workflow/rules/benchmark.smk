# `./run benchmark`. No report reads these files. A rule that times things takes every core, so
# that nothing runs beside it.
ABSENT = [name for name, folder in plan.config["folders"].items() if not folder]
REAL = [name for name in ("breast-cancer", "digits", *plan.config["folders"]) if name not in ABSENT]
SETTINGS = {key: plan.config[key] for key in ("seed", "learners", "attacks", "trials")} | {
    "rungs_per_doubling": 1
}
ESTIMATOR = fingerprint(["halfspaces.benchmark.estimator", "halfspaces.estimators.localized"])


rule speed:
    output:
        "results/tables/speed.csv",
    log:
        "results/logs/benchmark/speed.log",
    threads: 4096
    resources:
        mem_mb=4000,
        runtime=60,
    params:
        request=encode(SETTINGS),
    message:
        "Timing the solvers against their references (a few minutes)"
    shell:
        step("speed")


rule gaussian:
    output:
        "results/benchmark/{measure}.csv",
    log:
        "results/logs/benchmark/{measure}.log",
    wildcard_constraints:
        measure="attacked|scaling",
    threads: lambda wildcards: 4096 if wildcards.measure == "scaling" else 1
    resources:
        mem_mb=2000,
        runtime=60,
    params:
        request=lambda wildcards: encode({"measure": wildcards.measure, "config": SETTINGS}),
        source=ESTIMATOR,
    message:
        "Measuring {output}"
    shell:
        step("estimator")


rule real:
    output:
        "results/benchmark/real/{dataset}.csv",
    log:
        "results/logs/benchmark/{dataset}.log",
    resources:
        mem_mb=2000,
        runtime=60,
    params:
        request=lambda wildcards: encode(
            {
                "measure": "real",
                "seed": plan.config["seed"],
                "dataset": wildcards.dataset,
                "folder": plan.config["folders"].get(wildcards.dataset, ""),
            }
        ),
        source=ESTIMATOR,
    message:
        "Comparing with cleanlab on {wildcards.dataset}"
    shell:
        step("estimator")


rule benchmark_page:
    input:
        "results/tables/speed.csv",
        "results/benchmark/attacked.csv",
        "results/benchmark/scaling.csv",
        expand("results/benchmark/real/{dataset}.csv", dataset=REAL),
    output:
        "results/benchmark.md",
    log:
        "results/logs/benchmark/page.log",
    resources:
        **LIGHT,
    params:
        request=lambda _: encode({"absent": ABSENT, "machine": machine(), "versions": versions()}),
        source=fingerprint(["halfspaces.report.benchmark"]),
    message:
        "Writing {output}"
    shell:
        step("benchmark_page")
