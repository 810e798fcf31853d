"""What a student is given, as a frozen type, and how it is drawn from a source and settings."""
