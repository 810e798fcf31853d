"""A task's texts for someone with a pen.

Texts set what is to be typed as code. So each piece of code is replaced by what it stands for: a
field by the letter of its box, an option by its label, and a value by its mathematics.
"""

import re
from dataclasses import dataclass
from html import unescape

from markupsafe import Markup

from shatterproof.answers.expressions import parse_expression
from shatterproof.answers.fields import Field
from shatterproof.answers.kind import kind_of
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.reader import shown
from shatterproof.core.task import Task
from shatterproof.rendering.markdown import to_html, to_inline_html

_CODE = re.compile(r"(?<!<pre>)<code>([^<]*)</code>")
# A letter that opens an item numbers it, so it needs no colon.
_COLON_AFTER_LETTER = re.compile(r'(class="letter">\w+</span>(?:</strong>)?):')


@dataclass(frozen=True)
class ForHandwriting:
    task: Task | None
    """A question without one keeps its author's code."""
    language: str

    def text(self, markdown: str) -> Markup:
        return self._without_code(to_html(markdown))

    def label(self, field: Field) -> Markup:
        """What stands beside the field's box."""
        assert self.task
        label = self.task.field_label(field.name, self.language)
        if label == f"`{field.name}`":
            return self._letter(field)
        words = self._without_code(to_inline_html(label))
        is_named = f"`{field.name}`" in self.task.statement(self.language)
        return self._letter(field) + " " + words if is_named else words

    def option(self, field: Field, option: str) -> Markup:
        assert self.task
        label = self.task.option_label(field.name, option, self.language)
        return Markup(to_inline_html(label.replace("`", "")))

    def results(self) -> list[tuple[Markup, Markup]]:
        """For the key: each box's label, and what may stand in it."""
        if self.task is None:
            return []
        values = self.task.read(self.task.solution()).values
        return [
            (self.label(field), self._result(field, values[field.name]))
            for field in self.task.fields
            if values.get(field.name) is not None
        ]

    def _result(self, field: Field, value: object) -> Markup:
        if value in field.options:
            return self.option(field, str(value))
        if not field.shape and (latex := kind_of(field).latex(value)):
            return _maths(latex)
        return self._value(shown(field, value)) or Markup.escape(shown(field, value))

    def _without_code(self, html: str) -> Markup:
        if self.task:
            html = _CODE.sub(lambda code: self._meaning(unescape(code[1])) or code[0], html)
        return Markup(_COLON_AFTER_LETTER.sub(r"\1", html))

    def _meaning(self, code: str) -> Markup | None:
        """`None` for code that is an author's subject, such as `np.sum`."""
        assert self.task
        for field in self.task.fields:
            if code in field.variables:
                return self._value(code)
        for field in self.task.fields:
            if code == field.name:
                # A name that is also a symbol carries its sentence, as in "the matrix A".
                is_symbol = f"${code}$" in self.task.field_label(code, self.language)
                return self._letter(field) + (
                    "\N{NO-BREAK SPACE}" + _maths(code) if is_symbol else ""
                )
        for field in self.task.fields:
            if code in field.options:
                return Markup("<em>{}</em>").format(self.option(field, code))
        return self._value(code)

    def _letter(self, field: Field) -> Markup:
        assert self.task
        turn, place = divmod(self.task.fields.index(field), 26)
        return Markup('<span class="letter">{}</span>').format(chr(ord("a") + place) * (turn + 1))

    def _value(self, code: str) -> Markup | None:
        assert self.task
        if code == "inf":
            return _maths(r"\infty")
        if re.fullmatch(r"\[[^_]*\]|[-+0-9./ ,;]+", code):
            return Markup.escape(code.replace("-", "\N{MINUS SIGN}"))
        variables = tuple(name for field in self.task.fields for name in field.variables)
        try:
            return _maths(parse_expression(code, variables).latex)
        except UnreadableError:
            return None


def _maths(latex: str) -> Markup:
    return Markup(to_inline_html(f"${latex}$"))
