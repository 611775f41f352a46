"""What the report shows, one module a section, as typed cells. The only LaTeX is mathematics."""
