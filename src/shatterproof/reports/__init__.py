"""Reports for TAs: a page on the class for the next tutorial, and a text on one student."""

from shatterproof.reports.sheet import sheet_report
from shatterproof.reports.student import student_report

__all__ = ["sheet_report", "student_report"]
