"""What the quizzes themselves say."""

from functools import cache

from shatterproof.core.texts import Texts

words = cache(Texts.beside(__file__).phrases)
