# Snakemake reads this by itself. Flags on the command line win.
keep-going: true
rerun-incomplete: true
scheduler: greedy
quiet: [reason, host]
