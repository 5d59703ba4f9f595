"""Writes the shipped definitions into the folder `puzzles`. Each is a solid, and the planes along which it turns."""

import dataclasses
import json
import math
import pathlib
from collections.abc import Iterable

Vector = tuple[float, ...]
Polygon = list[Vector]
Turn = tuple[Vector, float, float]  # all that lies beyond a height along an axis, clockwise by a share of a circle
NEAR = 1e-6
EVERYTHING = -10.0
FACE_UNITS = 1000  # the length of a face's edge in the picture


@dataclasses.dataclass
class Solid:
    faces: dict[str, Vector]  # the outward directions
    colours: str  # of the faces
    net: str  # pairs such as F-U: the second face hangs on the first. The first face stands on its edge to `below`
    below: str
    unit: int
    moves: dict[str, Turn]
    other_moves: dict[str, Turn]
    rotations: dict[str, Turn]
    scrambles: dict[str, object]
    palette: dict[str, str] = dataclasses.field(default_factory=dict)


def dot(a: Vector, b: Vector) -> float:
    return sum(x * y for x, y in zip(a, b))


def cross(a: Vector, b: Vector) -> Vector:
    return tuple(a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3] for i in range(3))


def mixed(*terms: tuple[float, Vector]) -> Vector:
    return tuple(sum(weight * vector[i] for weight, vector in terms) for i in range(3))


def unit(*a: float) -> Vector:
    return mixed((1 / math.hypot(*a), a))


def middle(points: Iterable[Vector]) -> Vector:
    terms = [(1.0, point) for point in points]
    return mixed((1 / len(terms), mixed(*terms)))


def direction(longitude: float, height: float) -> Vector:
    """Longitude is a share of a circle, from the front towards the right."""
    radius = math.sqrt(1 - height * height)
    return radius * math.sin(math.tau * longitude), height, radius * math.cos(math.tau * longitude)


def turned(point: Vector, turn: Turn) -> Vector:
    axis, _, share = turn
    cos, sin = math.cos(math.tau * share), -math.sin(math.tau * share)
    return mixed((cos, point), (sin, cross(axis, point)), ((1 - cos) * dot(axis, point), axis))


def clipped(polygon: Polygon, axis: Vector, height: float, side: int) -> Polygon:
    kept = []
    for a, b in zip(polygon, polygon[1:] + polygon[:1]):
        over_a, over_b = side * (dot(a, axis) - height), side * (dot(b, axis) - height)
        if over_a > -NEAR:
            kept.append(a)
        if min(over_a, over_b) < -NEAR and max(over_a, over_b) > NEAR:
            kept.append(mixed((over_b / (over_b - over_a), a), (over_a / (over_a - over_b), b)))
    return kept if len(kept) > 2 else []


def face_polygon(solid: Solid, name: str) -> Polygon:
    """Every face lies at the height 1."""
    out = solid.faces[name]
    across = unit(*cross(out, (1, 2, 3)))
    polygon = [mixed((1, out), (9, turned(across, (out, 0, quarter / 4)))) for quarter in range(4)]
    for other in solid.faces.values():
        polygon = clipped(polygon, other, 1, -1)
    return polygon


def shared_edge(solid: Solid, name: str, other: str) -> Polygon:
    return [point for point in face_polygon(solid, name) if abs(dot(point, solid.faces[other]) - 1) < NEAR]


def flat(solid: Solid, name: str, point: Vector) -> complex:
    """A point of a face as seen from outside, with y downwards."""
    right = unit(*cross(solid.faces[name], (1, 2, 3)))
    return complex(dot(point, right), dot(point, cross(right, solid.faces[name])))


def unfolded(solid: Solid) -> dict[str, tuple[complex, complex]]:
    """For each face, the factor and the offset that take its flat points into the net."""
    first = solid.net.split("-")[0]
    a, b = (flat(solid, first, point) for point in shared_edge(solid, first, solid.below))
    places = {first: (1j * FACE_UNITS / abs(a - b) * abs(a + b) / (a + b), 0j)}
    for old, new in (pair.split("-") for pair in solid.net.split()):
        edge = shared_edge(solid, old, new)
        there = [flat(solid, old, point) * places[old][0] + places[old][1] for point in edge]
        here = [flat(solid, new, point) for point in edge]
        factor = (there[0] - there[1]) / (here[0] - here[1])
        places[new] = factor, there[0] - factor * here[0]
    return places


@dataclasses.dataclass
class Sticker:
    face: str
    polygon: Polygon
    centre: Vector


def pieces_of(solid: Solid) -> dict[str, list[list[Sticker]]]:
    """The places of each set, each with its stickers clockwise."""
    pieces: dict[tuple[bool, ...], list[Sticker]] = {}
    for face in solid.faces:
        parts = [face_polygon(solid, face)]
        for axis, height, _ in solid.moves.values():
            parts = [half for part in parts for side in (1, -1) if (half := clipped(part, axis, height, side))]
        for part in parts:
            layers = tuple(dot(middle(part), axis) > height for axis, height, _ in solid.moves.values())
            pieces.setdefault(layers, []).append(Sticker(face, part, middle(part)))
    sets: dict[str, list[list[Sticker]]] = {}
    for layers, stickers in pieces.items():
        if len(stickers) == 3 and dot(stickers[0].centre, cross(stickers[1].centre, stickers[2].centre)) > 0:
            stickers[1:] = stickers[:0:-1]
        is_tip = any(inside and name.islower() for inside, name in zip(layers, solid.moves))
        sets.setdefault("TIPS" if is_tip else ["CENTRES", "EDGES", "CORNERS"][len(stickers) - 1], []).append(stickers)
    return sets


def effect(sets: dict[str, list[list[Sticker]]], turn: Turn) -> dict[str, object]:
    changes: dict[str, object] = {}
    for name, places in sets.items():
        pieces, orientations = list(range(len(places))), [0] * len(places)
        for source, stickers in enumerate(places):
            if dot(stickers[0].centre, turn[0]) > turn[1]:
                moved = turned(stickers[0].centre, turn)
                place, side = next((place, side) for place, others in enumerate(places)
                                   for side, other in enumerate(others) if math.dist(other.centre, moved) < NEAR)
                pieces[place], orientations[place] = source, side
        if any(orientations) or pieces != sorted(pieces):
            changes[name] = {"pieces": pieces, **({"orientations": orientations} if any(orientations) else {})}
    return changes


def definition(name: str, solid: Solid) -> dict[str, object]:
    sets, net, colours = pieces_of(solid), unfolded(solid), dict(zip(solid.faces, solid.colours))
    stickers = []
    for kind, places in sets.items():
        for place, piece in enumerate(places):
            for side, sticker in enumerate(piece):
                factor, offset = net[sticker.face]
                points = [flat(solid, sticker.face, point) * factor + offset for point in sticker.polygon]
                stickers.append({"set": kind, "place": place, "side": side, "colour": colours[sticker.face],
                                 "points": [round(part) for point in points for part in (point.real, point.imag)]})
    joint = "-" if any(len(face) > 1 for face in solid.faces) else ""
    return {
        "name": name,
        "sets": [{"name": kind, "count": len(places), "orientations": len(places[0]),
                  "names": ["tip " * (kind == "TIPS") + joint.join(s.face for s in piece) for piece in places]}
                 for kind, places in sets.items()],
        **{key: {move: effect(sets, turn) for move, turn in turns.items()} for key, turns in
           (("moves", solid.moves), ("other_moves", solid.other_moves), ("rotations", solid.rotations)) if turns},
        "scrambles": solid.scrambles,
        "picture": {"unit": solid.unit, "colours": solid.palette, "stickers": stickers},
    }


def pyraminx() -> Solid:
    tips = {"U": direction(0, 1), "L": direction(-1 / 6, -1 / 3), "R": direction(1 / 6, -1 / 3),
            "B": direction(1 / 2, -1 / 3)}
    return Solid(
        faces={face: mixed((-1, tips[tip])) for face, tip in zip("FLRD", "BRLU")}, colours="GRBY",
        net="F-L F-R F-D", below="D", unit=220,
        moves={**{name: (axis, 1 / 3, 1 / 3) for name, axis in tips.items()},
               **{name.lower(): (axis, 5 / 3, 1 / 3) for name, axis in tips.items()}},
        other_moves={},
        rotations={"y": (tips["U"], EVERYTHING, 1 / 3),
                   **{name + "v": (axis, EVERYTHING, 1 / 3) for name, axis in tips.items()}},
        scrambles={"nearest": 6})


def skewb() -> Solid:
    corners = {"U": unit(-1, 1, -1), "L": unit(-1, -1, 1), "R": unit(1, -1, -1), "B": unit(-1, -1, -1)}
    faces: dict[str, Vector] = {"U": (0, 1, 0), "D": (0, -1, 0), "F": (0, 0, 1), "B": (0, 0, -1), "R": (1, 0, 0),
                                "L": (-1, 0, 0)}
    return Solid(
        faces=faces, colours="WYGBRO", net="F-U F-D F-L F-R R-B", below="D", unit=300,
        moves={name: (axis, 0, 1 / 3) for name, axis in corners.items()},
        other_moves={name: (mixed((-1, axis)), 0, 1 / 3)
                     for name, axis in zip(("D", "UR", "UL", "F"), corners.values())},
        rotations={name: (faces[face], EVERYTHING, 1 / 4) for name, face in zip("xyz", "RUF")},
        scrambles={"nearest": 7})


def megaminx() -> Solid:
    ring, cut = 1 / math.sqrt(5), 0.75
    faces = {"U": direction(0, 1),
             **{name: direction(i / 5, ring) for i, name in enumerate(("F", "R", "BR", "BL", "L"))},
             **{name: direction(i / 5 + 0.1, -ring) for i, name in enumerate(("FR", "DR", "B", "DL", "FL"))},
             "D": direction(0, -1)}
    line = [[move + "++", move + "--"] for move in "RDRDRDRDR"] + [["D++ U", "D-- U'"]]
    return Solid(
        faces=faces, colours="WGRBYPEMLOCA", net="U-F U-R U-BR U-BL U-L R-DR DR-D D-FR D-B D-DL D-FL",
        below="F", unit=420,
        palette={"E": "#fff5be", "M": "#ff96d2", "L": "#96e650", "A": "#969696"},
        moves={name: (axis, cut, 1 / 5) for name, axis in faces.items()},
        other_moves={move + signs: (faces[face], -cut, share) for move, face in (("R", "DR"), ("D", "D"))
                     for signs, share in (("++", 2 / 5), ("--", -2 / 5))},
        rotations={"y": (faces["U"], EVERYTHING, 1 / 5),
                   **{name + "v": (faces[name], EVERYTHING, 1 / 5) for name in "UFRL"}},
        scrambles={"pattern": line, "repeat": 7})


def laid_out(value: object, depth: int = 0) -> str:
    """JSON with a line for each set, move and sticker."""
    indent = "\n" + " " * depth
    if isinstance(value, dict) and value and depth < 3:
        lines = (f'{indent} "{key}": {laid_out(item, depth + 1)}' for key, item in value.items())
        return "{" + ",".join(lines) + indent + "}"
    if isinstance(value, list) and isinstance(value[0], dict):
        return "[" + ",".join(f"{indent} {json.dumps(item)}" for item in value) + indent + "]"
    return json.dumps(value)


if __name__ == "__main__":
    for make in pyraminx, skewb, megaminx:
        document = {"type": "twisty", "definition": definition(make.__name__, make())}
        (pathlib.Path(__file__).parent / "puzzles" / f"{make.__name__}.json").write_text(laid_out(document) + "\n")
