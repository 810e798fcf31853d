"""The only code that knows the schema of nbgrader's gradebook."""
