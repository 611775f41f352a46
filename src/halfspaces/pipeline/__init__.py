"""What the Snakefile needs to know: validated settings, and the jobs that they imply."""
