import itertools
import math
import re
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shatterproof.rendering.figures import Arrow, Disc, Halfplane, Plane, Point, Polygon
from shatterproof.rendering.svg import plane_svg, with_figure
from shatterproof.rendering.terminal import plane_text

SVG = "{http://www.w3.org/2000/svg}"
HUGE = Fraction(10) ** 1000
GRID = tuple(Point(x, y, 1) for x in range(-4, 5, 2) for y in range(-3, 4, 2))


def drawn(plane):
    return ElementTree.fromstring(plane_svg(plane))


def numbers(text):
    return [float(number) for number in re.findall(r"-?[0-9.]+", text)]


def places(svg):
    return [numbers(g.get("transform")) for g in svg.iter(f"{SVG}g") if g.get("class") == "point"]


def inside(polygon, x, y):
    crossings = 0
    for (x0, y0), (x1, y1) in zip(polygon, polygon[1:] + polygon[:1], strict=True):
        crossings += (y0 > y) != (y1 > y) and x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
    return crossings % 2 == 1


@pytest.mark.parametrize("scale", [1, HUGE, 1 / HUGE], ids=["plain", "huge", "tiny"])
@pytest.mark.parametrize("shift", [0, 10**12])
def test_the_shading_holds_exactly_the_positive_points(scale, shift):
    points = tuple(Point(p.x + shift, p.y + shift, 1) for p in GRID)
    for w1, w2, offset in itertools.product((-2, 0, 1), (-1, 0, 3), (-99, -0.5, 1.5, 99)):
        u = Fraction(offset) + (w1 + w2) * shift
        svg = drawn(Plane(points, (Halfplane((w1 * scale, w2 * scale), u * scale),)))
        shade = svg.find(f"{SVG}g/{SVG}path[@fill-opacity]")
        corners = [] if shade is None else numbers(shade.get("d"))
        polygon = list(zip(corners[::2], corners[1::2], strict=True))
        shaded = [inside(polygon, *place) for place in places(svg)]
        assert shaded == [w1 * p.x + w2 * p.y >= u for p in points]


@pytest.mark.parametrize(
    ("extras", "holds"),
    [
        ({"shapes": (Disc(1, 0, 2.5),)}, lambda x, y: (x - 1) ** 2 + y * y <= 6.25),
        ({"shapes": (Disc(0, 0, 4.5, hole=2),)}, lambda x, y: 4 <= x * x + y * y <= 20.25),
        ({"shapes": (Disc(99, 0, 98, in_view=False),)}, lambda x, y: x > 1),
        (
            {"shapes": (Polygon.box((-1, HUGE, -HUGE, 2), in_view=False),)},
            lambda x, y: x > -1 and y < 2,
        ),
        (
            {"halfplanes": (Halfplane((1, 1)), Halfplane((-1, 0), -3)), "intersection": True},
            lambda x, y: x + y > 0 and x < 3,
        ),
        (
            {"halfplanes": (Halfplane((1, 0), 1), Halfplane((-1, 0), 1)), "intersection": True},
            lambda x, y: False,
        ),
    ],
)
def test_shapes_shade_exactly_their_points_and_stay_in_the_frame(extras, holds):
    svg = drawn(Plane(GRID, **extras))
    paths = [path.get("d") for path in svg.iter(f"{SVG}path") if path.get("fill-opacity")]
    rings = [numbers(ring) for path in paths for ring in path.split("Z")[:-1]]
    rings = [list(zip(ring[::2], ring[1::2], strict=True)) for ring in rings]
    shaded = [sum(inside(ring, *place) for ring in rings) % 2 == 1 for place in places(svg)]
    assert shaded == [holds(p.x, p.y) for p in GRID]
    assert all(44 <= x <= 444 and 10 <= y <= 410 for ring in rings for x, y in ring)


def test_both_axes_have_one_scale_and_the_ticks_are_true():
    svg = drawn(Plane((Point(0, 0), Point(4, 0), Point(0, 4))))
    origin, right, up = places(svg)
    assert right[0] - origin[0] == pytest.approx(origin[1] - up[1], abs=0.2)
    assert right[0] > origin[0]
    assert right[0] in [float(t.get("x")) for t in svg.iter(f"{SVG}text") if t.text == "4"]


coordinates = st.sampled_from([0, 1, -3, 0.1, 10**12, Fraction(1, 3), HUGE, -1 / HUGE, math.inf])


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.builds(Point, coordinates, coordinates, name=st.just("<&\0")), max_size=3),
    st.lists(st.builds(Halfplane, st.tuples(coordinates, coordinates), coordinates), max_size=2),
    st.lists(st.builds(Arrow, coordinates, coordinates), max_size=1),
    st.booleans(),
    st.lists(
        st.builds(Disc, *[coordinates] * 3, in_view=st.booleans(), hole=coordinates)
        | st.builds(Polygon.box, st.tuples(*[coordinates] * 4), in_view=st.booleans()),
        max_size=2,
    ),
)
def test_any_plane_is_drawn_with_its_points_in_view(points, sides, arrows, number_line, shapes):
    plane = Plane(tuple(points), tuple(sides), tuple(arrows), number_line, shapes=tuple(shapes))
    svg = drawn(plane)
    left, top, width, height = numbers(svg.get("viewBox"))
    assert width < 700
    assert all(left < x < left + width and top < y < height for x, y in places(svg))
    assert not re.search(r"nan|inf| id=|style", plane_svg(plane))
    assert len(plane_text(plane).plain) < 2000


def test_a_drawing_does_not_depend_on_those_before_it_or_on_the_type_of_its_numbers():
    def plane(number, **marks):
        points = (Point(number(0), number(3), **marks), Point(number(4), number(1), 1))
        return Plane(points, (Halfplane((number(1), number(-2)), number(1)),))

    marks = [{}, {"label": 1}, {"label": -1}, {"flagged": True}, {"name": "a"}, {"name": "b"}]
    drawings = [plane_svg(plane(int, **one)) for one in marks]
    assert len(set(drawings)) == len(marks)
    for number in (Fraction, float, np.int64, np.float64):
        assert [plane_svg(plane(number, **one)) for one in marks] == drawings


def test_classes_differ_in_shape():
    svg = drawn(Plane((Point(0, 0, 1), Point(1, 1, -1))))
    assert len({g[0].tag for g in svg.iter(f"{SVG}g") if g.get("class") == "point"}) == 2


def test_names_of_close_points_do_not_collide():
    close = [Point(x, y, 1, f"p{x}{y}") for x in range(2) for y in range(2)]
    svg = drawn(Plane((*close, Point(0, 0, 1, "q")), radius=12))
    texts = [text for text in svg.iter(f"{SVG}text") if text.text.startswith("p")]
    assert [text.text for text in texts] == ["p00, q", "p01", "p10", "p11"]
    for one, other in itertools.combinations(texts, 2):
        dx, dy = (abs(float(one.get(axis)) - float(other.get(axis))) for axis in "xy")
        assert dy >= 12 or dx >= 3.5 * len(one.text + other.text)


def test_without_a_figure_the_markdown_is_unchanged():
    assert with_figure("text", None) == "text"
