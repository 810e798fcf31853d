"""What the kinds of question say to students."""

from shatterproof.core.texts import Texts

say = Texts.beside(__file__).say
