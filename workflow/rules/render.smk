# A notebook's inputs are the tables that it names in calls to plots.table.
READS = {
    notebook.stem: sorted(set(re.findall(r'table\("(\w+)"\)', notebook.read_text("utf-8"))))
    for notebook in NOTEBOOKS
}
ABOUT = encode({"config": plan.config, "figures": READS, **provenance()})


rule figure:
    """A jupytext notebook is also a script, so it runs without a kernel."""
    input:
        "figures/{figure}.py",
        lambda wildcards: expand("results/tables/{name}.csv", name=READS[wildcards.figure]),
    output:
        "figures/{figure}.pdf",
        "figures/{figure}.png",
    log:
        "results/logs/figure/{figure}.log",
    params:
        source=fingerprint(["halfspaces.report.plots"]),
    message:
        "Drawing {output[0]}"
    shell:
        "MPLBACKEND=agg {PYTHON} {input[0]:q} > {log:q} 2>&1"


rule typeset:
    """The report's numbers and tables, as LaTeX."""
    input:
        VERDICTS,
        TABLES,
    output:
        directory("results/report"),
    log:
        "results/logs/typeset.log",
    params:
        request=ABOUT,
        source=fingerprint(["halfspaces.report.fragments"]),
    message:
        "Typesetting numbers and tables into {output}"
    shell:
        step("typeset")


rule page:
    """The same tables as Markdown; `./run docs` copies it to docs/."""
    input:
        VERDICTS,
        TABLES,
    output:
        "results/results.md",
    log:
        "results/logs/page.log",
    params:
        request=ABOUT,
        source=fingerprint(["halfspaces.report.markdown"]),
    message:
        "Writing {output}"
    shell:
        step("page")


rule html:
    """The audit as one page that works offline."""
    input:
        VERDICTS,
        expand("figures/{name}.png", name=plan.figures()),
    output:
        "results/audit.html",
    log:
        "results/logs/html.log",
    params:
        request=ABOUT,
        source=fingerprint(["halfspaces.report.html"], "report/audit.html"),
    message:
        "Writing {output}"
    shell:
        step("html")


rule pdf:
    input:
        "paper/report.tex",
        "paper/references.bib",
        sorted(Path("paper/sections").glob("*.tex")),
        "results/report",
        FIGURES,
    output:
        "paper/report.pdf",
    log:
        "results/logs/pdf.log",
    params:
        request=encode({}),
    message:
        "Compiling {output}"
    shell:
        step("pdf")
