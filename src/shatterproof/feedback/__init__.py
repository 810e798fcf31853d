"""From a mark to the page that the student gets, and the notebook that formgrader shows."""
