"""What the notebook and its helper say to students."""

from shatterproof.core.texts import Texts

WORDING = Texts.beside(__file__)
