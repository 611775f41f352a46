# A notebook's inputs are the tables that it names in calls to plots.table.
READS = {
    notebook.stem: sorted(set(re.findall(r'table\("(\w+)"\)', notebook.read_text("utf-8"))))
    for notebook in NOTEBOOKS
}
# The report's figures are PDF and the audit page's PNG, whichever other format is asked for.
FORMATS = list(dict.fromkeys(["pdf", "png", plan.config["figures"]["format"]]))
LOOKS = {"learners": plan.looks(), "own": list(plan.config["own_learners"])}


def about(_):
    """What a page says of how it was made."""
    shown = {key: value for key, value in plan.config.items() if key not in ("folders", "pool")}
    return encode({"config": shown, "figures": READS, "looks": plan.looks(), **provenance()})


rule style:
    """In a file, so that a notebook opened in Jupyter draws the same figure as its rule."""
    output:
        "results/style.json",
    log:
        "results/logs/style.log",
    localrule: True
    resources:
        **LIGHT,
    params:
        request=encode(plan.config["figures"] | LOOKS),
    message:
        "Noting the figures' size, format and colours"
    shell:
        step("style")


rule figure:
    """A jupytext notebook is also a script, so it runs without a kernel."""
    input:
        "figures/{figure}.py",
        "results/style.json",
        lambda wildcards: expand("results/tables/{name}.csv", name=READS[wildcards.figure]),
    output:
        "figures/{figure}.pdf",
        report("figures/{figure}.png", category="Figures", labels={"figure": "{figure}"}),
        ["figures/{figure}." + suffix for suffix in FORMATS[2:]],
    log:
        "results/logs/figure/{figure}.log",
    resources:
        **LIGHT,
    params:
        request=encode({}),
        source=fingerprint(["halfspaces.report.plots"]),
    message:
        "Drawing {output[0]}"
    shell:
        "MPLBACKEND=agg " + step("figure")


rule typeset:
    """The report's numbers and tables, as LaTeX."""
    input:
        VERDICTS,
        TABLES,
    output:
        directory("results/report"),
    log:
        "results/logs/typeset.log",
    localrule: True
    resources:
        **LIGHT,
    params:
        request=about,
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
    localrule: True
    resources:
        **LIGHT,
    params:
        request=about,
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
        report("results/audit.html", category="Audit"),
    log:
        "results/logs/html.log",
    localrule: True
    resources:
        **LIGHT,
    params:
        request=about,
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
        report("paper/report.pdf", category="Audit"),
    log:
        "results/logs/pdf.log",
    localrule: True
    resources:
        **LIGHT,
    params:
        request=encode({}),
    message:
        "Compiling {output}"
    shell:
        step("pdf")
