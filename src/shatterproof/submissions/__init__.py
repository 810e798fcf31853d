"""From the files that students hand in to evidence: what they gave, as plain data."""
