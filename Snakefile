# generate -> run -> verify -> render: instances, tables, verdicts, report.


configfile: "config/config.yaml"


include: "workflow/rules/common.smk"
include: "workflow/rules/generate.smk"
include: "workflow/rules/run.smk"
include: "workflow/rules/verify.smk"
include: "workflow/rules/render.smk"
include: "workflow/rules/search.smk"
include: "workflow/rules/adult.smk"
include: "workflow/rules/benchmark.smk"


rule all:
    default_target: True
    input:
        TABLES,
        FIGURES,
        "results/audit.csv",
        "results/audit.html",
        "results/results.md",
        "results/report",
        ["paper/report.pdf"] if tex.engine() else [],
    message:
        "Everything is up to date"
