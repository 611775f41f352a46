"""A table that can be written as booktabs LaTeX or as Markdown."""

import re
from dataclasses import dataclass

from halfspaces.report.text import escape, unescape

Row = list[str | list[str]]


@dataclass(frozen=True)
class Table:
    """Cells are LaTeX; a cell that is a list is set as stacked lines."""

    title: str
    columns: str  # the column specification
    header: list[str]
    groups: list[list[Row]]  # rows, in groups that a rule separates
    source: str  # the result table behind it
    long: bool = False  # may break across pages, and so needs the longtable package

    def latex(self) -> str:
        environment = "longtable" if self.long else "tabular"
        head = _latex_row(list(self.header)) + "\n\\midrule" + ("\n\\endhead" if self.long else "")
        body = "\n\\midrule\n".join(
            "\n".join(map(_latex_row, rows)) for rows in self.groups if rows
        )
        return (
            f"% {self.title}. Generated from {escape(self.source)}; needs booktabs.\n"
            "\\begingroup\\footnotesize\\setlength{\\tabcolsep}{4pt}\n"
            f"\\begin{{{environment}}}{{@{{}}{self.columns}@{{}}}}\n\\toprule\n{head}\n{body}\n"
            f"\\bottomrule\n\\end{{{environment}}}\\endgroup\n"
        )

    def markdown(self) -> str:
        rows: list[Row] = [list(self.header), ["---"] * len(self.header)]
        rows += [row for group in self.groups for row in group]
        return "".join("| " + " | ".join(map(_markdown_cell, row)) + " |\n" for row in rows)


def _latex_row(row: Row) -> str:
    def cell(lines: str | list[str]) -> str:
        if isinstance(lines, str):
            return lines
        return r"\begin{tabular}[t]{@{}l@{}}" + r"\\{}".join(lines) + r"\end{tabular}"

    return "{}" + " & ".join(map(cell, row)) + r" \\"


def _markdown_cell(lines: str | list[str]) -> str:
    text = unescape(lines if isinstance(lines, str) else "<br>".join(lines))
    braced = r"\{((?:[^{}]|\{[^{}]*\})*)\}"
    text = re.sub(r"\\ensuremath" + braced, _markdown_math, text)
    text = re.sub(r"\\textbf" + braced, r"**\1**", text)
    text = re.sub(r"\\text(?:tt|it)" + braced, r"\1", text)
    text = re.sub(r"(?<!\\)\|", r"\\vert ", text)
    return text if text == "---" else text.replace("--", "–")


def _markdown_math(match: re.Match[str]) -> str:
    body = match[1].replace("{,}", ",")
    return body if re.fullmatch(r"[-\d.,]+", body) else f"${body}$"
