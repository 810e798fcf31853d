"""Marking by hand: packets go out to tutors, and their marks come back."""

from shatterproof.packets.importing import Imported, import_marks
from shatterproof.packets.writing import Packet, write_packets

__all__ = ["Imported", "Packet", "import_marks", "write_packets"]
