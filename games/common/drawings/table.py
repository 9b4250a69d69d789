"""What each drawing shows. A new one is one more row of `DRAWINGS`."""

from django.utils.translation import gettext_lazy as _

from .kinds import LAUGH, Drawing, Gallows, Mark, Point, Scene, at, crayon


def disc(x: int, y: int, radius: int) -> str:
    return f"M{x} {y - radius}a{radius} {radius} 0 1 0 .1 0z"


def confetti(*spots: Point) -> Mark:
    return Mark(
        "".join(at(spot, "m0-7q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7z") for spot in spots),
        "stroke latest yellow",
    )


def band(colour: str, radius: int) -> Mark:
    """One of a rainbow's."""
    inner = radius - 11
    path = f"M{100 - radius} 180a1 1 0 0 1 {2 * radius} 0h-11a1 1 0 0 0-{2 * inner} 0z"
    return Mark(path, f"scenery {colour}")


GROUND = "M8 187q30-3 60-1t62 0 62 0M160 186l-3-9m7 9 1-12m4 12 4-8"
FLOOR = "M8 187q46-3 92 0t92-1"
WAVES = "M10 190q15-10 30 0 15-10 30 0 15-10 30 0 15-10 30 0 15-10 30 0 15-10 30 0"
STAR = "m0-13 4 9 10 1-8 7 3 10-9-6-9 6 3-10-8-7 10-1z"
CLOUD = "m-18 10c-14 0-12-18 0-16 2-16 26-16 28-2 18-4 20 18 6 18z"
HEART = "m0-4c-8-14-24 4 0 17 24-13 8-31 0-17z"
RAINBOW = (
    band("red", 90),
    band("yellow", 79),
    band("blue", 68),
    Mark(at((31, 182), CLOUD) + at((169, 182), CLOUD), "scenery white"),
)

DRAWINGS: dict[str, Drawing] = {
    "gallows": Gallows(
        _("Gallows"),
        GROUND + "M170 24a11 11 0 1 0 14 14 12 12 0 0 1-14-14",
        (
            "M24 185q12-12 24-24 12 11 24 24",
            "M48 185q-3-84 1-168",
            "M38 21q46-4 96-1",
            "M48 54q17-18 35-34",
            "M124 20q1 12 0 25",
            "M125 45c-24-1-24 34-1 34s23-34-3-34",
            "M124 79q2 24 0 48",
            "M124 90q-13 8-22 22",
            "M125 90q13 8 22 22",
            "M124 127q-11 14-17 32",
            "M124 127q11 14 17 32",
            "M118 58v2m12-2v2m-12 10q6-5 12 0",
        ),
        cheer=(
            *RAINBOW,
            Mark("M100 102q-22-4-34-30m34 30q22-4 34-30M100 87q2 23 0 46"),
            Mark("M100 133q-16 8-16 24l-10 12m26-36q16 8 20 22l-4 18"),
            crayon("white", disc(100, 66, 21)),
            Mark(at((100, 66), LAUGH)),
            crayon("yellow", "M86 48l-4-24 11 9 7-14 7 14 11-9-4 24q-14-5-28 0z"),
            crayon("yellow", at((40, 44), STAR) + at((162, 38), STAR)),
            confetti((18, 84), (182, 80), (66, 14), (134, 12)),
        ),
    ),
    "rocket": Scene(
        _("Rocket"),
        FLOOR,
        hero=(
            crayon("red", "M76 134q-23 16-20 51l26-19h36l26 19q3-35-20-51z"),
            crayon("white", "M100 46C67 72 67 124 80 166h40c13-42 13-94-20-120z"),
            crayon("red", "M100 46Q86 58 80 75q20 7 40 0-6-17-20-29z"),
            crayon("blue", disc(100, 110, 19)),
        ),
        face=(100, 109),
        treat=STAR,
        colours=("yellow",),
        spots=(
            (20, 112),
            (182, 112),
            (48, 70),
            (178, 66),
            (18, 34),
            (180, 20),
            (60, 24),
            (108, 16),
        ),
        shrug="M134 74h11l-11 13h11M152 44h16l-16 19h16",
        party=(
            crayon("purple", disc(154, 166, 19)),
            Mark("M135 165c-34 24 20 18 42 0 18-14 6-15-6-10"),
            confetti((108, 184), (84, 50), (190, 144)),
        ),
        gifts=(
            crayon("red", "M82 166q-16 34 4 50l3-9q2 20 11 30 9-10 11-30l3 9q20-16 4-50z"),
            crayon("yellow", "M90 166q-6 24 10 44 16-20 10-44z"),
        ),
        leap="translate(109 -47)rotate(36)scale(.88)",
    ),
    "balloons": Scene(
        _("Balloons"),
        FLOOR,
        hero=(
            crayon("brown", "M70 150q-12 22-2 36h13l4-8 4 8h13q6-14 0-27 22-12 18-28-8-2-24 17z"),
            crayon("brown", disc(66, 116, 8) + disc(98, 114, 8)),
            crayon("brown", disc(83, 133, 21)),
        ),
        face=(83, 133),
        treat="m0 18c-24-10-18-36 0-36s24 26 0 36z",
        colours=("red", "yellow", "blue"),
        spots=((52, 50), (172, 50), (80, 24), (146, 24), (82, 70), (144, 68), (113, 22), (113, 62)),
        hand=(118, 132),
        shrug="M128 96c0-14 20-14 20-2 0 8-10 6-10 16m0 9v1",
        party=(*RAINBOW, confetti((18, 20), (20, 88), (184, 96), (186, 12))),
        gifts=(crayon("brown", "M72 152q-18-14-26-14-6 10 20 28z"),),
        leap="translate(3 -6)rotate(14 118 132)",
    ),
    "flower": Scene(
        _("Flower"),
        FLOOR,
        hero=(
            crayon("green", "M100 94v62-8q-30 2-36-22 30-2 36 22 6-24 36-22-6 24-36 22"),
            crayon("red", "M76 158h48l-7 28H83z"),
            crayon("yellow", disc(100, 66, 28)),
        ),
        face=(100, 66),
        treat="m0-16a16 16 0 1 0 .1 0z",
        colours=("pink", "purple"),
        spots=(
            (138, 50),
            (138, 82),
            (116, 104),
            (84, 104),
            (62, 82),
            (62, 50),
            (84, 28),
            (116, 28),
        ),
        shrug="M14 52h30c14 0 10-18 0-12M22 68h34M146 84h28c14 0 10-18 0-12",
        party=(
            *RAINBOW,
            crayon("red", at((24, 28), HEART) + at((178, 84), HEART)),
            crayon("yellow", at((174, 26), STAR) + at((22, 86), STAR)),
            confetti((54, 12), (146, 12)),
        ),
    ),
    "cake": Scene(
        _("Cake"),
        "M12 178q88 20 176 0",
        hero=(
            crayon("yellow", "M28 112v62q72 14 144 0v-62z"),
            crayon("pink", "M24 104h152v16" + "c0 16-19 16-19 0" * 8 + "z"),
        ),
        face=(100, 154),
        treat="m-4 30v-32h8v32zm4-36q-10-6 0-20 10 14 0 20z",
        colours=("red", "blue"),
        spots=tuple((x, 74) for x in (37, 163, 55, 145, 73, 127, 91, 109)),
        shrug="M80 92q-8-10 0-18t0-18M120 92q-8-10 0-18t0-18",
        party=(
            Mark("M4 6q96 22 192 0M12 178q88 20 176 0", "scenery"),
            crayon("purple", "M14 9l8 24 16-20zM88 17l12 23 12-23zM162 13l16 20 8-24z"),
            crayon("green", "M51 15l10 23 14-21zM125 17l14 21 10-23z"),
            crayon("yellow", at((15, 66), STAR) + at((185, 66), STAR)),
            confetti((11, 108), (189, 108), (12, 150), (188, 150)),
        ),
    ),
    "whale": Scene(
        _("Whale"),
        WAVES,
        hero=(
            crayon(
                "blue",
                "M22 146c0-54 88-58 106-8q22 8 26-14-16-6-14-22 14 2 20 12 8-10 22-8 0 16-14 20"
                "c0 60-146 70-146 20zM92 156q4 16 18 12",
            ),
        ),
        face=(60, 140),
        treat="m-15 0q10-16 22-2l8-6v16l-8-6q-12 14-22-2zm8-1h.1",
        colours=("yellow", "red"),
        spots=((22, 20), (178, 22), (24, 76), (176, 72), (124, 18), (26, 48), (134, 78), (148, 47)),
        shrug=disc(52, 84, 5) + disc(66, 64, 7) + disc(56, 38, 9),
        party=(
            crayon("blue", "M74 106Q72 56 50 58q8-22 24-2-6-34 6-34t4 34q18-18 26 4-26-6-26 46z"),
            Mark(WAVES, "scenery"),
            crayon("red", at((30, 106), HEART) + at((112, 96), HEART)),
            confetti((56, 14), (98, 10), (10, 170), (188, 156)),
        ),
    ),
    "robot": Scene(
        _("Robot"),
        FLOOR,
        hero=(
            crayon("purple", "M78 160v26h16v-26h12v26h16v-26z"),
            crayon("blue", "M72 108h56v52H72zM74 58h52q6 22 0 44H74q-6-22 0-44z"),
            crayon("red", disc(100, 38, 7) + at((100, 130), HEART)),
            Mark("M100 46v12M72 118q-18 4-18 24m74-24q18 4 18 24"),
        ),
        face=(100, 80),
        treat="m5-17-15 20h9l-4 15 15-21h-9z",
        colours=("yellow",),
        spots=(
            (24, 156),
            (176, 156),
            (22, 110),
            (178, 110),
            (30, 64),
            (170, 64),
            (56, 26),
            (144, 26),
        ),
        shrug="M136 58h11l-11 13h11M154 28h16l-16 19h16",
        party=(*RAINBOW, confetti((18, 22), (182, 22), (56, 72), (146, 76))),
        gifts=(crayon("red", "M78 186q0 18 8 26 8-8 8-26zM106 186q0 18 8 26 8-8 8-26z"),),
        leap="translate(0 -20)rotate(-7 100 120)",
    ),
    "dragon": Scene(
        _("Dragon"),
        FLOOR,
        hero=(
            crayon("purple", "M82 124Q60 92 36 106q10 6 8 16 12 0 14 12 10-4 20 6z"),
            crayon("purple", "M118 124q22-32 46-18-10 6-8 16-12 0-14 12-10-4-20 6z"),
            crayon("green", "M84 112q-22 44-10 74h50q44 2 50-36-20 22-46 12 0-26-12-50z"),
            crayon("yellow", "M86 182c-12-66 40-66 28 0zM80 76l-4-22 17 14m14 0 17-14-4 22z"),
            crayon("green", "M100 66c-40 0-40 52 0 52s40-52 0-52z"),
        ),
        face=(100, 93),
        treat="m-7-10h14l7 8-14 15-14-15zm-7 8h28",
        colours=("red", "blue"),
        spots=((22, 170), (52, 170), (18, 74), (182, 74), (36, 42), (164, 42), (68, 18), (132, 18)),
        shrug="M138 84q12 2 12-8t12-8M62 84q-12 2-12-8t-12-8",
        party=(*RAINBOW, confetti((14, 16), (186, 16), (52, 74), (148, 74))),
        gifts=(crayon("yellow", "M88 70l-3-30 9 9 6-15 6 15 9-9-3 30z"),),
    ),
}
