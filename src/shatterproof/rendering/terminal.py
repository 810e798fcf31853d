"""Markdown with maths, and figures, as something that rich prints."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from markdown_it.tree import SyntaxTreeNode
from rich import box
from rich.console import Console, ConsoleOptions, Group, JustifyMethod, RenderableType
from rich.padding import Padding
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

from shatterproof.rendering.figures import Plane
from shatterproof.rendering.markdown import parser
from shatterproof.rendering.unicode_maths import formula_text, matrix_lines
from shatterproof.rendering.viewport import LEFT, TOP, Viewport, finite

_STYLES = {"strong": "bold", "em": "italic", "link": "underline"}
_SIDES: dict[object, JustifyMethod] = {"text-align:right": "right", "text-align:center": "center"}
_CELL_WIDTH, _CELL_HEIGHT = 10, 20  # A character's size, in the pixels of a viewport.
_WIDEST_UNWRAPPED = 24
_TIE = "\ue000"  # Stands for a space at which no line may end. rich also breaks at U+00A0.


def to_terminal(markdown: str) -> RenderableType:
    """Paragraphs, lists and tables for `Console.print`. Nothing in them is read as markup."""
    return _Untied(_blocks(SyntaxTreeNode(parser().parse(markdown)).children))


def to_terminal_line(markdown: str) -> Text:
    """One line, such as a label."""
    line = _inline(SyntaxTreeNode(parser().parseInline(markdown)))
    line.plain = line.plain.replace(_TIE, " ")
    return line


def plane_text(plane: Plane) -> Text:
    """A rough sketch of the points, the axes and the boundaries."""
    view = Viewport.around(plane)
    columns, rows = int(view.width // _CELL_WIDTH) + 1, int(view.height // _CELL_HEIGHT) + 1
    cells = [[(" ", "")] * columns for _ in range(rows)]

    def put(x: float, y: float, mark: str, style: str) -> None:
        column, row = int((x - LEFT) // _CELL_WIDTH), int((y - TOP) // _CELL_HEIGHT)
        if 0 <= column < columns and 0 <= row < rows:
            shared = {cells[row][column][0], mark} in ({"+", "−"}, {"±", "+"}, {"±", "−"})
            cells[row][column] = ("±" if shared else mark, style)

    if 0 in view.ticks(False):
        for column in range(columns):
            put(LEFT + column * _CELL_WIDTH, view.y(0), "┈", "dim")
    if 0 in view.ticks(True) and not plane.number_line:
        for row in range(rows):
            put(view.x(0), TOP + row * _CELL_HEIGHT, "┊", "dim")
    borders = [view.cut(side)[1] for side in plane.halfplanes if finite(*side.w, side.u)]
    borders += [list(edge) for shape in plane.shapes for edge in view.trace(shape)[1]]
    for (x0, y0), (x1, y1) in (ends for ends in borders if len(ends) == 2):
        count = int(max(abs(x1 - x0) / _CELL_WIDTH, abs(y1 - y0) / _CELL_HEIGHT)) + 1
        for t in (step / count for step in range(count + 1)):
            put(x0 + t * (x1 - x0), y0 + t * (y1 - y0), "·", "bold magenta")
    for point in plane.points:
        if finite(point.x, point.y):
            mark, colour = {1: ("+", "blue"), -1: ("−", "yellow")}.get(point.label or 0, ("•", ""))
            style = "bold reverse red" if point.flagged else f"bold {colour}"
            put(view.x(point.x), view.y(0 if plane.number_line else point.y), mark, style)
    lines = [Text.assemble("  ", *row, no_wrap=True) for row in cells]
    for line in lines:
        line.rstrip()
    return Text("\n", no_wrap=True, overflow="crop").join(lines)


def _harmless(text: str) -> str:
    """Without control characters, with which typed text could command the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text)


def _blocks(nodes: Sequence[SyntaxTreeNode], spaced: bool = True) -> Group:
    shown: list[RenderableType] = []
    for node in nodes:
        shown += [Text(), _block(node)] if shown and spaced else [_block(node)]
    return Group(*shown)


def _block(node: SyntaxTreeNode) -> RenderableType:
    if node.type in ("bullet_list", "ordered_list"):
        grid = Table.grid(padding=(0, 1))
        grid.add_column(justify="right", no_wrap=True)
        grid.add_column(overflow="fold")
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            mark = " •" if node.type == "bullet_list" else f" {number}."
            grid.add_row(Text(mark), _blocks(item.children, spaced=False))
        return grid
    if node.type == "table":
        rows = [row.children for part in node.children for row in part.children]
        sides = [_SIDES.get(cell.attrs.get("style"), "left") for cell in rows[0]]
        return _FoldedTable([[_inline(cell) for cell in row] for row in rows], sides)
    if node.type == "math_block":
        return Padding.indent(_Displayed(node.content.strip()), 4)
    if node.type in ("fence", "code_block"):
        return Padding.indent(Text(_harmless(node.content.rstrip()), "cyan"), 4)
    if node.type == "blockquote":
        return Padding.indent(_blocks(node.children), 2)
    return _inline(node, "bold" if node.type == "heading" else "")


def _inline(node: SyntaxTreeNode, style: str = "") -> Text:
    text = Text(style=style)
    for child in node.children:
        if child.type.startswith("math_"):
            text.append(_tied(formula_text(child.content.strip())))
        elif child.type.endswith("break"):
            text.append(" " if child.type == "softbreak" else "\n")
        elif child.type == "image":
            text.append(Text.assemble("[🖼 ", _inline(child), "]", style="dim"))
        elif child.children:
            text.append(_inline(child, _STYLES.get(child.type, "")))
        elif child.type == "code_inline":
            # Colour is lost in a pipe, and then a field's name would read as a word.
            text.append(_tied(f"`{child.content}`"), "cyan")
        elif child.token is not None:
            text.append(re.sub(r"(?<=[0-9]) (?=%)|\xa0", _TIE, _harmless(child.content)))
    return text


def _tied(text: str) -> str:
    """A short formula stays on one line, and in a long one each short bracket does."""
    text = _harmless(text)
    if len(text) <= _WIDEST_UNWRAPPED:
        return text.replace(" ", _TIE)
    bracket = rf"[(\[⟨][^()\[\]⟨⟩]{{,{_WIDEST_UNWRAPPED}}}[)\]⟩]"
    return re.sub(bracket, lambda match: match[0].replace(" ", _TIE), text)


@dataclass(frozen=True)
class _Untied:
    """Puts the spaces back once the lines are broken."""

    content: RenderableType

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        for segment in console.render(self.content, options):
            yield segment._replace(text=segment.text.replace(_TIE, " "))


@dataclass(frozen=True)
class _Displayed:
    """A formula on lines of its own. A matrix gets one for each row, if they fit."""

    latex: str

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        lines = matrix_lines(self.latex)
        if lines and max(map(len, lines)) <= options.max_width:
            yield Text(_harmless("\n".join(lines)))
        else:
            yield Text(_tied(formula_text(self.latex)))


@dataclass(frozen=True)
class _FoldedTable:
    """A table that continues below, with its first column repeated, where it is too wide."""

    rows: list[list[Text]]
    sides: list[JustifyMethod]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Table | str]:
        widths = [
            min(_WIDEST_UNWRAPPED, max(cell.cell_len for cell in column)) + 3
            for column in zip(*self.rows, strict=True)
        ]
        parts = [[0]]
        for column in range(1, len(widths)):
            needed = sum(widths[index] for index in (*parts[-1], column))
            if len(parts[-1]) > 1 and needed > options.max_width:
                parts.append([0])
            parts[-1].append(column)
        for part in parts:
            table = Table(box=box.SIMPLE_HEAD, show_edge=False)
            for column in part:
                table.add_column(self.rows[0][column], justify=self.sides[column], overflow="fold")
            for row in self.rows[1:]:
                table.add_row(*(row[column] for column in part))
            if part is not parts[0]:
                yield ""
            yield table
