"""Tries inputs at and past each limit, with memory capped at 2 GB: limits.py build/sandtable [WORD…]

Each must end as its row says, with those words in its message. The seconds are the processor's, and are only shown.
With words, it tries only the rows whose names have one of them.
"""
import io
import json
import math
import os
import resource
import struct
import subprocess
import sys
import tempfile
import zipfile
import zlib
from pathlib import Path

MB = 1 << 20
WORKS = None


def text(value):
    return json.dumps(value, separators=(",", ":"))


def lines(*commands):
    return "".join((each if isinstance(each, str) else text(each)) + "\n" for each in commands)


def new(game="free", **fields):
    return {"do": "new", "game": game, **fields}


def together(commands):
    return {"do": "together", "commands": list(commands)}


def place(number, kind="token", **fields):
    return {"do": "place", "id": f"p{number}", "side": ["red", "blue"][number % 2], "kind": kind,
            "at": [number % 200 * 0.35, number // 200 * 0.45], **fields}


def map_of(features, size=(72, 48)):
    return text({"sandtable": "map", "version": 1, "size": size, "features": features})


def star(corners):
    return [[round(36 + (5 + n % 2 * 15) * math.cos(n * math.tau / corners), 4),
             round(24 + (5 + n % 2 * 15) * math.sin(n * math.tau / corners), 4)] for n in range(corners)]


def walls(count):
    return [{"kind": "wall", "points": [[n % 250 / 4, n // 250 / 5], [n % 250 / 4 + 0.1, n // 250 / 5]]}
            for n in range(count)]


def filled(start, item, end, size=256 * MB):
    return start + (item + ",") * ((size - len(start) - len(end)) // (len(item) + 1) - 1) + item + end


def png(width, height, rows):
    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0)) +
            chunk(b"IDAT", zlib.compress(bytes(1 + (width + 7) // 8) * rows)) + chunk(b"IEND", b""))


def script(*commands):
    """They are saved, and the save is opened again."""
    return {"in": lines(*commands)}, [["script", "in", "--save", "game"], ["script", os.devnull, "--open", "game"]]


def with_map(content, *commands):
    files, runs = script(new(map="map"), {"do": "measure", "from": [0, 0], "to": [60, 40]}, *commands)
    return {**files, "map": content}, runs


def drawn(trial, size="640x360"):
    files, runs = trial
    return files, [*runs, ["render", "game", "-o", "out.png", "--size", size]]


def save(content):
    return {"game": content}, [["script", os.devnull, "--open", "game"]]


def imported(name, content):
    options = ["--game", "free"] if name.endswith(("csv", "ods", "xlsx")) else ["--width", "72in"]
    return {name: content}, [["import", name, "-o", "out", *options]]


def zipped(parts):
    whole = io.BytesIO()
    with zipfile.ZipFile(whole, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package:
        for name, helpings in parts.items():
            with package.open(name, "w", force_zip64=True) as part:
                for helping in helpings:
                    part.write(helping.encode())
    return whole.getvalue()


def ods(*rows):
    return imported("a.ods", zipped({"content.xml": ["<spreadsheet><table>", *rows, "</table></spreadsheet>"]}))


def xlsx(rows, shared):
    links = '<r><Relationship Id="a" Target="a"/><Relationship Id="b" Type="/sharedStrings" Target="b"/></r>'
    return imported("a.xlsx", zipped({"xl/workbook.xml": ['<sheet name="A" id="a"/>'], "xl/a": [f"<a>{rows}</a>"],
                                      "xl/_rels/workbook.xml.rels": [links], "xl/b": [f"<si><t>{shared}</t></si>"]}))


MAP = '{"sandtable":"map","version":1,"size":[72,48],"features":['
SAVE = '{"sandtable":"save","version":1,"game":"free","seed":1,"start":{"table":{"map":{"size":[72,48]}}}}\n'
STEP = '{"step":1,"forward":{},"back":{},"command":['
ZEROS = text([0] * 1000)
LONG_WALL = text({"kind": "wall", "points": [[1, 1]] * 10_000})
FOG = {"do": "options", "fog": True}
ROWS = [
    ("file past 256 MB", "limit of 256 MB", lambda: save(" " * (256 * MB + 1))),
    ("save of 256 MB of zeros", "more than 1000000", lambda: save(filled(SAVE + STEP, "0", "]}\n"))),
    ("save of 256 MB of short lists", "not enough memory", lambda: save(filled(SAVE + STEP, ZEROS, "]}\n"))),
    ("save of 256 MB of blank lines", WORKS, lambda: save(SAVE + "\n" * (255 * MB))),
    ("map of 256 MB of empty objects", "more than 1000000", lambda: with_map(filled(MAP, "{}", "]}"))),
    ("map of 256 MB of points", "not enough memory", lambda: with_map(filled(MAP, LONG_WALL, "]}"))),
    ("map of 256 MB of one name", "too long", lambda: with_map(MAP + '],"name":"' + "x" * (255 * MB) + '"}')),
    ("VTT of 256 MB of short lists", "not enough memory", lambda: imported("a.uvtt", filled('{"a":[', ZEROS, "]}"))),
    ("file nested past 32", "more than 32 deep", lambda: save("[" * (100 * MB))),
    ("command nested past 24", "more than 24 deep",
     lambda: script(new(), '{"do":"show","as":' + "[" * 24 + "]" * 24 + "}")),
    ("line of 16 MB", WORKS, lambda: script(new(), '{"do":"show"}'.ljust(16 * MB))),
    ("line past 16 MB", "limit of 16 MB", lambda: script(new(), "x" * (100 * MB))),
    ("line of a million fields", "is not a field",
     lambda: script(new(), {"do": "options", **{f"k{n}": 0 for n in range(999_000)}})),
    ("table of 10,000", WORKS, lambda: drawn(script(new(size=[10_000, 10_000]), place(0), place(1), FOG))),
    ("table of 1 by 10,000", WORKS, lambda: drawn(script(new(size=[1, 10_000])))),
    ("table past 10,000", "at most 10000", lambda: script(new(size=[10_001, 10]))),
    ("table under 1", "at least 1", lambda: script(new(size=[0.99, 10]))),
    ("point at the margin", WORKS, lambda: drawn(script(new(size=[72, 48]), place(0, at=[-18, 66])))),
    ("point past the margin", "far off the table", lambda: script(new(size=[72, 48]), place(0, at=[-18.01, 0]))),
    ("point at 1e300", "at most", lambda: script(new(), place(0, at=[1e300, 0]))),
    ("point at 1e999", "overflow", lambda: script(new(), '{"do":"measure","from":[0,0],"to":[1e999,0]}')),
    ("point of a ruler at 1e9", "far off the table",
     lambda: script(new(), {"do": "ruler", "through": [[0, 0], [1e9, 0]]})),
    ("pieces, 20,000", WORKS, lambda: drawn(script(new(), together(map(place, range(20_000))), FOG, {"do": "show"}))),
    ("pieces past 20,000", "limit is 20000", lambda: script(new(), together(map(place, range(20_000))), place(20_000))),
    ("features, 50,000", WORKS, lambda: drawn(with_map(map_of(walls(50_000)), place(0), place(1), FOG))),
    ("features past 50,000", "limit is 50000", lambda: with_map(map_of(walls(50_001)))),
    ("polygon of 10,000", WORKS,
     lambda: drawn(with_map(map_of([{"kind": "woods", "points": star(10_000)}]), place(0), place(1), FOG))),
    ("polygon past 10,000", "limit is 10000", lambda: with_map(map_of([{"kind": "woods", "points": star(10_001)}]))),
    ("polygons of 10,000, 50", WORKS, lambda: with_map(map_of([{"kind": "building", "points": star(10_000)}] * 50))),
    ("walls across the table, 50,000", WORKS, lambda: with_map(map_of(
        [{"kind": "wall", "points": [[0, n / 5], [10_000, 10_000 - n / 5]]}
         for n in range(50_000)], [10_000, 10_000]))),
    ("woods over the table, 50,000", WORKS, lambda: with_map(map_of(
        [{"kind": "woods", "points": [[0, 0], [10_000, n / 5], [0, 10_000]]}
         for n in range(50_000)], [10_000, 10_000]))),
    ("woods over the largest table", WORKS, lambda: drawn(with_map(map_of(
        [{"kind": "woods", "points": [[0, 0], [10_000, 0], [0, 10_000]]}], [10_000, 10_000])))),
    ("name of 200", WORKS, lambda: script(new(), place(0, name="x" * 200, id="y" * 200))),
    ("name past 200", "limit is 200", lambda: script(new(), place(0, name="x" * 201))),
    ("marks past 1,000", "command 1001 of 1001",
     lambda: script(new(), together([{"do": "ruler", "through": [[0, 0], [1, 1]]}] * 1001))),
    ("ruler of 1,000", WORKS, lambda: script(new(), {"do": "ruler", "through": star(1000)})),
    ("ruler past 1,000", "limit is 1000", lambda: script(new(), {"do": "ruler", "through": star(1001)})),
    ("smoke past 1,000", "command 1001 of 1001",
     lambda: script(new(), together([{"do": "smoke", "shape": {"round": 3}, "at": [5, 5]}] * 1001))),
    ("dice, 200 of 1,000 sides", WORKS, lambda: script(new(), {"do": "roll", "pool": "200d1000 500+", "odds": True})),
    ("dice totalling 5,000", WORKS, lambda: script(new(), {"do": "roll", "pool": "200d25", "odds": True})),
    ("dice kept, 199", WORKS, lambda: script(new(), {"do": "roll", "pool": "200d6kh199", "odds": True})),
    ("dice kept past the limit", "too many", lambda: script(new(), {"do": "roll", "pool": "200d100kh50"})),
    ("dice past 5,000", "5000 at most", lambda: script(new(), {"do": "roll", "pool": "200d26"})),
    ("picture of 200 megapixels", WORKS, lambda: imported("a.png", png(20_000, 10_000, 10_000))),
    ("picture that claims 200 megapixels", "cannot be read", lambda: imported("a.png", png(20_000, 10_000, 1))),
    ("picture past 200 megapixels", "the limits are", lambda: imported("a.png", png(20_001, 10_000, 1))),
    ("picture past 65,000 a side", "the limits are", lambda: imported("a.png", png(65_001, 1, 1))),
    ("picture past 64 MB", "limit of 64 MB", lambda: imported("a.png", png(8, 8, 8) + bytes(64 * MB))),
    ("render of 8,192", WORKS, lambda: drawn(script(new()), "8192x8192")),
    ("render past 8,192", "from 16 to 8192", lambda: drawn(script(new()), "8193x16")),
    ("roster of 5,000 rows", WORKS, lambda: imported("a.csv", "name,kind\n" + "Ames,token\n" * 5000)),
    ("roster past 5,000 rows", "to 5000 rows", lambda: imported("a.csv", "name\n" + "a\n" * (2 * MB - 9))),
    ("roster past 4 MB", "4 MB at most", lambda: imported("a.csv", "name\n" + "a" * (200 * MB))),
    ("roster of 4 MB of headings", "to 5000 rows", lambda: imported("a.csv", "name" + ",z" * (2 * MB - 9))),
    ("roster of 4 MB of hard spaces", "to 5000 rows", lambda: imported("a.csv", b"name\n" + b"\xA0" * (4 * MB - 9))),
    ("workbook that unpacks to 3 GB", "limit of 16 MB", lambda: ods(*[" " * MB] * 3072)),
    ("workbook of 16 MB of tags", "nothing in it", lambda: ods("<a/>" * (4 * MB - 99))),
    ("workbook nested 2 million deep", "nothing in it", lambda: ods("<a>" * 2 * MB, "</a>" * 2 * MB)),
    ("workbook of a billion repeats", "past row 10000",
     lambda: ods('<table-row number-rows-repeated="999999999"><table-cell><p>a</p></table-cell></table-row>')),
    ("workbook of one long cell, shared", "64 MB of cells",
     lambda: xlsx('<row><c t="s"><v>0</v></c></row>' * 9000, "w" * 8 * MB)),
    ("workbook of 5,000 rows", WORKS, lambda: xlsx('<row><c t="str"><v>name</v></c></row>' +
                                                   '<row><c t="s"><v>0</v></c></row>' * 5000, "Ames")),
    ("roster of 4 MB of quotes", "row 2", lambda: imported("a.csv", "name\n" + '"""x,' * (4 * MB // 5 - 9))),
]


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (2048 * MB, 2048 * MB))
    # Only so that a hang ends.
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


def outcome_of(program, files, runs):
    """The exit status and messages of the first run that fails, or of the last."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content.encode() if isinstance(content, str) else content)
        for arguments in runs:
            run = subprocess.run([program, *arguments], cwd=folder, preexec_fn=cap, stdout=subprocess.DEVNULL,
                                 stderr=subprocess.PIPE, text=True, errors="replace")
            if run.returncode != 0:
                break
        return run.returncode, run.stderr


def main(program, *words):
    failures = 0
    for name, refusal, make in ROWS:
        if words and not any(word in name for word in words):
            continue
        trial = make()
        before = os.times()
        status, errors = outcome_of(Path(program).resolve(), *trial)
        after = os.times()
        seconds = after.children_user + after.children_system - before.children_user - before.children_system
        passed = status == 0 if refusal is WORKS else status in (1, 2) and refusal in errors
        failures += not passed
        print(f"{'ok    ' if passed else 'FAILED'} {seconds:5.1f} s  {name}: "
              f"{status} {errors[:150].partition(chr(10))[0]}",
              flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
