"""A statement in Markdown, as the LaTeX that a Kattis package must have."""
# mypy: allow-untyped-calls

from __future__ import annotations

from typing import Any

from mistletoe.block_token import Document
from mistletoe.latex_renderer import LaTeXRenderer
from pylatexenc.latexencode import unicode_to_latex  # type: ignore[import-untyped]

from judge.model import JudgeError

_NARROW = 24  # letters; a table's column with more has its lines broken


def as_latex(title: str, markdown: str) -> str:
    with _Renderer() as renderer:
        body = renderer.render_inner(Document(markdown))
    return f"%% plainproblemname: {title}\n\\problemname{{{_escaped(title)}}}\n{body}"


def _escaped(text: str) -> str:
    return str(unicode_to_latex(text, unknown_char_warning=False))


class _Renderer(LaTeXRenderer):
    """It keeps to the LaTeX packages that Kattis loads."""

    def render_raw_text(self, token: Any, escape: bool = True) -> str:
        return _escaped(token.content) if escape else token.content

    def render_inline_code(self, token: Any) -> str:
        return f"\\texttt{{{self.render_inner(token)}}}"

    def render_block_code(self, token: Any) -> str:
        return f"\n\\begin{{verbatim}}\n{token.content}\\end{{verbatim}}\n"

    def render_heading(self, token: Any) -> str:
        return f"\n\\{'sub' * (token.level > 2)}section*{{{self.render_inner(token)}}}\n"

    def render_quote(self, token: Any) -> str:
        return f"\\begin{{quote}}\n{self.render_inner(token)}\\end{{quote}}\n"

    def render_image(self, token: Any) -> str:
        raise JudgeError(f"the statement's image {token.src} cannot be exported")

    def render_table(self, token: Any) -> str:
        rows = [[self.render(cell) for cell in row.children] for row in (token.header, *token.children)]
        lengths = [min(max(map(len, column)), 3 * _NARROW) for column in zip(*rows)]
        columns = (f"p{{{14 * length / sum(lengths):.1f}cm}}" if length > _NARROW else "l" for length in lengths)
        lines = "".join(" & ".join(row) + " \\\\ \\hline\n" for row in rows)
        table = f"\\begin{{tabular}}{{|{'|'.join(columns)}|}}\\hline\n{lines}\\end{{tabular}}"
        return f"\n\\begin{{center}}{table}\\end{{center}}\n"
