"""How each C++ source is compiled, and a memory of those that have passed."""
import hashlib
import json
import os
import re
import shlex
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "sandtable-lint"


@dataclass(frozen=True)
class Source:
    path: Path
    unit: Path
    """The file that the build compiles it in."""
    command: tuple[str, ...]
    """The compiler and its flags, without the files or the precompiled header."""
    prelude: str
    """The includes that the precompiled header gives it."""


def output_of(*command: str) -> str:
    return subprocess.run(command, cwd=BUILD, check=True, capture_output=True, text=True).stdout


@cache
def version_of(tool: str) -> str:
    return output_of(tool, "--version").strip().splitlines()[0]


@cache
def digest_of(path: Path) -> str:
    return hashlib.sha256((BUILD / path).read_bytes()).hexdigest()


def plain_command(command: str) -> tuple[str, ...]:
    only_for_speed = r" -include \S+cmake_pch\.hxx| -Winvalid-pch| -fpch-preprocess| --param=\S+"
    words = shlex.split(re.sub(only_for_speed, "", command))
    return tuple(words[:words.index("-o")])


def prelude_of(command: str) -> str:
    """Without the header's pragma, which would hide our own headers from the checks."""
    headers = re.findall(r" -include (\S+cmake_pch\.hxx)", command)
    return "".join(line for header in headers for line in re.findall(r"#include .*\n", Path(header).read_text()))


def paths_in(unit: Path) -> list[Path]:
    """Our own files in a unit: itself, or those that a generated one includes."""
    if BUILD not in unit.parents:
        return [unit]
    return [Path(path) for path in re.findall(r'^#include "(.*\.cpp)"', unit.read_text(), re.MULTILINE)]


def all_sources() -> list[Source]:
    PASSED.mkdir(parents=True, exist_ok=True)
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    return [Source(path, Path(entry["file"]), plain_command(entry["command"]), prelude_of(entry["command"]))
            for entry in entries for path in paths_in(Path(entry["file"])) if BUILD not in path.parents]


@cache
def inputs_digest(source: Source) -> str:
    """Of its flags, its text and every header that it reads."""
    rule = output_of(*source.command, "-M", str(source.path))
    inputs = map(Path, shlex.split(rule.replace("\\\n", " "))[1:])
    facts = [" ".join(source.command).replace(str(ROOT), ""), *map(digest_of, inputs)]
    return hashlib.sha256("\n".join(facts).encode()).hexdigest()


def stamp_of(check: str, source: Source) -> Path:
    """A file named for all that can change the verdict. It exists if the check has passed."""
    return PASSED / hashlib.sha256(f"{check}\n{inputs_digest(source)}".encode()).hexdigest()


@contextmanager
def one_unit(sources: Sequence[Source]) -> Iterator[str]:
    """The name of a file that includes them all."""
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", dir=BUILD) as unit:
        unit.write(sources[0].prelude)
        unit.writelines(f'#include "{each.path}" // NOLINT(bugprone-suspicious-include)\n' for each in sources)
        unit.flush()
        yield unit.name
