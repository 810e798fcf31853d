"""How points are written, wherever people read them."""

DECIMAL_MARKS = {"en": ".", "de": ","}


def points_text(points: float, language: str = "en") -> str:
    return f"{round(points, 2):g}".replace(".", DECIMAL_MARKS[language])


def signed_points(points: float, language: str = "en") -> str:
    return ("\N{MINUS SIGN}" if points < 0 else "+") + points_text(abs(points), language)
