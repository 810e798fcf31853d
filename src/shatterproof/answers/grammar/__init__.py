"""The one grammar for typed mathematics: text → tokens → tree → value, text or LaTeX.

Other packages use it through `answers/expressions.py`.
"""
