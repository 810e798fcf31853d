"""From a sheet to checked pools of variants, and to the release that students get."""
