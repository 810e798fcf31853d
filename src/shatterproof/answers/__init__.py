"""The answer reader. It ships inside the students' helper, so it uses the standard library only."""
