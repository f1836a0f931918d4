import io
import json
import struct
import zlib

import pytest
from PIL import Image, ImageDraw

ROWS = "AAAAAAA BBAAAAA CBADAAD CCCDDDD EEDDDFD EDDDGFF EEEEGGF".split()
TEXT = "\n".join(ROWS) + "\n"
PASTELS = "#bba3e2 #ffc992 #96beff #b3dfa0 #dfdfdf #ff7b60 #e6f388 #b9b29e".split()
# The page, the lines, the regions' colors, and the widths of thin lines and of borders.
STYLES = {
    "light": ("white", "black", PASTELS, 1, 4),
    "dark": ("#1b1f23", "black", PASTELS, 1, 4),
    "thin lines": ("#f5f0e0", "#555555", PASTELS, 2, 2),
    "no lines": ("white", "black", PASTELS, 0, 0),
    "gaps": ("white", "white", PASTELS, 5, 5),
    "print": ("white", "black", ["white"] * 8, 1, 5),
    "night print": ("#111111", "#eeeeee", ["#111111"] * 8, 1, 5),
}
CELL, LEFT, TOP = 60, 60, 180


def screenshot(style="light", rows=ROWS, queens=(), crosses=()):
    page, ink, colors, thin, thick = STYLES[style]
    picture = Image.new("RGB", (620, 900), page)
    draw = ImageDraw.Draw(picture)
    draw.text((LEFT, 60), "Queens 0:42", fill="gray")
    draw.rounded_rectangle((LEFT, 720, 280, 770), 20, outline="gray")

    def at(row, column):
        return LEFT + CELL * column, TOP + CELL * row

    labels = {(r, c): label for r, row in enumerate(rows) for c, label in enumerate(row)}
    for (r, c), label in labels.items():
        draw.rectangle([at(r, c), at(r + 1, c + 1)], colors[ord(label) - ord("A")])
    for r in range(len(rows) + 1):
        for c in range(len(rows) + 1):
            for before, end in ((r - 1, c), (r, c + 1)), ((r, c - 1), (r + 1, c)):
                sides = labels.get((r, c)), labels.get(before)
                if any(sides) and thin:
                    draw.line([at(r, c), at(*end)], ink, thin if sides[0] == sides[1] else thick)
    mark = "white" if style == "night print" else "black"
    crown = [
        (0.72, 0.3),
        (0.72, 0.7),
        (0.3, 0.78),
        (0.5, 0.6),
        (0.25, 0.5),
        (0.5, 0.4),
        (0.3, 0.22),
    ]
    for r, c in queens:
        draw.polygon([at(r + y, c + x) for y, x in crown], mark)
    for r, c in crosses:
        for left, right in (0.35, 0.65), (0.65, 0.35):
            draw.line([at(r + 0.35, c + left), at(r + 0.65, c + right)], mark, 3)
    return picture


def saved(picture, scale=1, kind="PNG", **options):
    size = [round(side * scale) for side in picture.size]
    file = io.BytesIO()
    picture.resize(size, Image.Resampling.LANCZOS).save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize("style", STYLES)
def test_each_style_is_read_when_rescaled_and_recompressed(nqueens, style):
    picture = screenshot(style, queens=[(0, 3), (2, 6)], crosses=[(0, 0), (4, 4)])
    tinted = Image.blend(picture, Image.new("RGB", picture.size, "orange"), 0.3)
    for file in [
        saved(picture),
        saved(picture, 0.45, "JPEG", quality=60),
        saved(tinted, 1.3, "JPEG", quality=80, progressive=True),
        saved(picture.crop((LEFT, TOP, LEFT + 7 * CELL, TOP + 7 * CELL)).convert("RGBA")),
        saved(picture.quantize(64)),
    ]:
        assert nqueens("convert", "-", stdin=file).stdout == TEXT
        hints = json.loads(nqueens("hint", "-", "--all", "--json", stdin=file).stdout)
        assert sum("place" in step for step in hints["steps"]) == 5


def test_marks_are_progress_for_hint_and_an_answer_for_verify_and_nothing_for_solve(nqueens):
    file = saved(screenshot(crosses=[(0, 3)]))
    assert "cross at (row 1, column 4) is a mistake" in nqueens("hint", "-", stdin=file).stdout
    assert nqueens("solve", "-", stdin=file).stdout == "4 2 7 3 6 1 5\n"
    solved = saved(screenshot(queens=enumerate([3, 1, 6, 2, 5, 0, 4])))
    assert nqueens("verify", stdin=solved).stdout == "valid\n"


def test_a_region_in_pieces_is_joined_by_its_color(nqueens):
    rows = ["AAAAAAG", *ROWS[1:]]
    text = nqueens("convert", "-", stdin="\n".join(rows)).stdout
    file = saved(screenshot(rows=rows))
    assert nqueens("list", "-", stdin=file).stdout == nqueens("list", "-", stdin=text).stdout != ""


def test_a_dialog_on_the_lines_is_no_region(refusal):
    rows = "AAAAAAA BBAAAAA CGGGGAD CGGGGDD EEDDDFD EDDDFFF EEEEFFF".split()
    assert "may cover" in refusal("convert", "-", stdin=saved(screenshot(rows=rows)))


def test_a_margin_of_one_square_is_no_region(nqueens):
    for style in STYLES:
        picture = screenshot(style).crop((0, TOP - CELL, LEFT + 7 * CELL + 4, TOP + 7 * CELL + 4))
        assert nqueens("convert", "-", stdin=saved(picture)).stdout == TEXT


def test_a_doubtful_picture_is_refused_with_what_was_found(refusal):
    covered = screenshot()
    ImageDraw.Draw(covered).rectangle((150, 330, 390, 450), "white")
    header = b"IHDR" + struct.pack(">IIBBBBB", 60000, 60000, 8, 2, 0, 0, 0)
    whole = saved(screenshot())
    huge = whole[:12] + header + struct.pack(">I", zlib.crc32(header)) + whole[33:]
    for file, cause in [
        (saved(Image.new("RGB", (300, 300), "white")), "no square grid"),
        (saved(screenshot().crop((0, 0, 620, TOP + 6 * CELL))), "cut off"),
        (saved(covered), "grid of 7 x 7 squares, but something covers"),
        (saved(screenshot(rows=[row.replace("G", "E") for row in ROWS])), "make 7 regions"),
        (saved(screenshot(rows=["BCDEFGA"] + ["A" * 7] * 6)), "no solution"),
        (whole[:2000], "PNG file cannot be read"),
        (saved(screenshot(), 1, "JPEG")[:2000], "JPEG file cannot be read"),
        (huge, "60000 x 60000 pixels is outside the limits"),
        (saved(screenshot(), 1, "GIF"), "PNG or JPEG"),
    ]:
        assert cause in refusal("count", "-", stdin=file)


def test_real_screenshots_are_read(nqueens, data):
    files = list((data / "screenshots").glob("*.[pj][np]g"))
    assert files
    for file in files:
        assert nqueens("count", file).stdout == "1\n"
        assert json.loads(nqueens("hint", file, "--all", "--json").stdout)["outcome"] == "solved"
        if file.with_suffix(".txt").exists():
            codes = [
                nqueens("convert", each, "--format", "link").stdout
                for each in (file, file.with_suffix(".txt"))
            ]
            assert codes[0] == codes[1] != ""
    assert nqueens("verify", data / "screenshots/phone-3.jpg").stdout == "valid\n"
