"""A course folder: sheets, issued variants, submissions, results and the gradebook."""
