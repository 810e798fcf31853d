"""The mathematics: exact, pure, and unaware of students."""
