"""Sheets on paper and as a Moodle question bank."""
