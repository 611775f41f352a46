"""From tables and verdicts to pages and plots. Nothing here computes a result.

`content` says what each section shows, as typed cells, and `render` writes cells in each format.
The modules `fragments`, `markdown`, `html`, `benchmark` and `accuracy` put the two together, each
for one kind of output.
"""
