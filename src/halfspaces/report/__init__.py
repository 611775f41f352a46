"""From tables and verdicts to LaTeX, Markdown and plots. Nothing here computes a result."""
