"""Reports for TAs: a sheet for the next tutorial, and one student for a complaint."""
