"""The fixed phrases of printed sheets and of Moodle questions."""

from shatterproof.core.texts import Texts

say = Texts.beside(__file__).say
