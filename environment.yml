name: halfspaces
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.11
  - pip
  # Snakemake is not on conda-forge, and both routes should share one set of pins.
  - pip:
      - --constraint constraints.txt
      - --editable .
