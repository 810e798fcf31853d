"""Sheets on paper, and as a Moodle question bank."""

from shatterproof.printing.moodle import QuestionBank, write_moodle_xml
from shatterproof.printing.paper import Printout, write_html

__all__ = ["Printout", "QuestionBank", "write_html", "write_moodle_xml"]
