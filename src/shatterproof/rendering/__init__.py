"""Markdown with maths as HTML or terminal text, and figures as SVG."""
