"""A class's marks as they stand between runs of `grade`: read, adjusted and added up."""
