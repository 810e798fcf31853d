"""Untrusted: students' code can read and change all of this, so no secret or limit lies here."""
