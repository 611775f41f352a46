# snakemake --profile profiles/slurm --configfile config/full.yaml. See docs/cluster.md.
executor: slurm
jobs: 400
latency-wait: 60 # seconds for a shared file system to show a new file
