"""Typed cells in every format. Whatever a user wrote stays text in each of them."""

import random
import shutil
import string
import subprocess
from html import unescape
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from halfspaces.report.content.wording import sentence, stated
from halfspaces.report.render import html, latex, markdown, plain
from halfspaces.report.render.cells import (
    Bold,
    Code,
    Interval,
    Lines,
    Math,
    Number,
    Phrase,
    fixed,
    grid_value,
    number,
    span,
)
from halfspaces.report.render.table import Table

AWKWARD = [
    r"R&D 10% of my_svm <b>$5</b> \input{x} #1 ~ ^",
    r"\textbf{a} \ensuremath{1{,}000} {[}U+0041{]}",
    "*a* **b** _c_ `d` ~~e~~ [f](g) ![h](i) <http://j> &amp;",
    r"a | b \| c \\| d \ ",
    "--label --- 1--2 ``a'' ,, !` ?`",
]


def random_texts(count):
    rng = random.Random(0)
    return ["".join(rng.choices(string.punctuation + "ab", k=12)) for _ in range(count)]


class Parsed(HTMLParser):
    """The tags of a page, and the text of each cell of its tables."""

    def __init__(self, page):
        super().__init__()
        self.tags, self.cells = set(), []
        self.feed(page.replace("\n", ""))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        if tag in ("th", "td"):
            self.cells.append("")

    def handle_data(self, data):
        self.cells[-1] += data


def parsed_markdown(cells):
    table = Table("", "l", ["head"], [[[cell] for cell in cells]])
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    return Parsed(parser.render(markdown.table(table)))


@pytest.mark.parametrize(
    ("cell", "in_latex", "in_markdown", "in_plain"),
    [
        (number(12345.0), r"\ensuremath{12{,}345}", "12,345", "12,345"),
        (number(0.04049), r"\ensuremath{0.040}", "0.040", "0.040"),
        (number(2.54e-7), r"\ensuremath{2.5\times10^{-7}}", r"$2.5\times10^{-7}$", "2.5e-07"),
        (grid_value(1e-8), r"\ensuremath{10^{-8}}", "$10^{-8}$", "1.00e-08"),
        (fixed(-0.001), r"\ensuremath{0.00}", "0.00", "0.00"),
        (number(float("nan")), "--", "–", "–"),
        (fixed(float("inf")), "--", "–", "–"),
        (Math("|x|"), "$|x|$", r"$\vert x\vert $", "|x|"),
        (Interval(Number(1), Number(None)), r"[\ensuremath{1}, --]", "[1, –]", "[1, –]"),
        (Bold(Number(2)), r"\textbf{\boldmath \ensuremath{2}}", "**2**", "2"),
        (Code("a_b"), r"\texttt{a\_b}", "`a_b`", "a_b"),
        (Phrase(Math("d"), " & e"), r"$d$ \& e", r"$d$ \& e", "d & e"),
        (Lines("a", "b"), r"\begin{tabular}[t]{@{}l@{}}a\\{}b\end{tabular}", "a<br>b", "a; b"),
    ],
)
def test_each_type_of_cell_in_each_format(cell, in_latex, in_markdown, in_plain):
    assert latex.cell(cell) == in_latex
    assert markdown.cell(cell) == in_markdown
    assert plain.cell(cell) == in_plain


def test_ends_of_a_span_that_look_alike_are_shown_once():
    assert span(fixed(0.521), fixed(0.524)) == Phrase(fixed(0.521))
    assert span(fixed(0.52), fixed(0.53)) == Phrase(fixed(0.52), " to ", fixed(0.53))


def test_each_type_of_cell_in_html():
    cell = Lines(Bold(Interval(fixed(1), number(None))), Phrase(Code("<"), Math("x")))
    assert html.cell(cell).startswith("<b>[1.00, –]</b><br><code>&lt;</code><math")


def test_text_stays_text_in_markdown():
    texts = [text.strip() for text in AWKWARD + random_texts(500)]
    page = parsed_markdown(texts)
    assert page.cells == ["head", *texts]
    assert page.tags == {"table", "thead", "tbody", "tr", "th", "td"}
    assert parsed_markdown(map(Code, texts)).cells == ["head", *texts]
    assert parsed_markdown(["a\nb\rc"]).cells == ["head", "a b c"]
    assert markdown.cell("$5 or $6") == r"\$5 or \$6"  # this parser has no mathematics


def test_text_stays_text_in_html_and_in_plain_text():
    for text in AWKWARD + random_texts(100):
        assert "<" not in html.cell(text) and unescape(html.cell(text)) == text
        assert plain.cell(text) == text
    assert plain.cell("a\nb\x1b[0m") == "a b [0m"


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_text_stays_text_in_latex(tmp_path):
    """TeX's log lists the glyphs that it set, which must be the text's own characters."""
    texts = AWKWARD + random_texts(50)
    boxes = "".join(rf"\setbox0\hbox{{{latex.cell(text)}}}\showbox0 " + "\n" for text in texts)
    (tmp_path / "text.tex").write_text(
        r"\documentclass{article}\usepackage[T1]{fontenc}\usepackage{lmodern}\begin{document}"
        rf"\showboxbreadth=999 \showboxdepth=9 {boxes}\end{{document}}"
    )
    command = ["pdflatex", "-interaction=batchmode", "text.tex"]
    subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
    shown = (tmp_path / "text.log").read_text(errors="replace").split(r"> \box0=")[1:]
    for text, box in zip(texts, shown, strict=True):
        glyphs = [line.split(" ", 1)[1] for line in box.splitlines() if line.startswith(r".\T1/")]
        assert "".join(glyphs) == text.replace(" ", "")


def test_only_our_own_statements_hold_mathematics():
    assert stated("Let~$x$ be", {"source": "paper"}) == Phrase("Let\xa0", Math("x"), " be")
    assert stated("Let~$x$ be", {"source": "user"}) == "Let~$x$ be"


def test_a_reason_is_set_with_mathematics():
    assert latex.cell(sentence("eta**2 <= 1e-05")) == r"$\eta {}^{2}$ $\le$ $10^{-5}$"
    assert latex.cell(sentence("in $eta")) == r"in \$$\eta$"


def test_a_row_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="Sizes: expected 2 cells"):
        Table("Sizes", "lr", ["a", "b"], [[["only one"]]])
