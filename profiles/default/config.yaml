# Snakemake reads this by itself. Flags on the command line win.
keep-going: true
rerun-incomplete: true
show-failed-logs: true
scheduler: greedy
quiet: [reason, host]
