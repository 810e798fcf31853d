"""A course, as scripts see it."""

from shatterproof.course.folder import CourseFolder


class Course(CourseFolder):
    pass
