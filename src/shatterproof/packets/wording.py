"""What a packet says to its tutor, in the sheet's language."""

from shatterproof.core.texts import Texts

WORDS = Texts.beside(__file__)
say = WORDS.say
