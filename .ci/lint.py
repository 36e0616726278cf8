"""Runs clang-tidy on every source file, but for those that passed before with exactly the same inputs.

Nearly all of clang-tidy's time goes on the standard headers, so the files of a folder are checked in batches,
each as one unit that includes them all.
"""
import hashlib
import json
import math
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-16"
BATCH = 32
ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "sandtable-lint"


def output_of(*command):
    return subprocess.run(command, cwd=BUILD, check=True, capture_output=True, text=True).stdout


@cache
def digest_of(path):
    return hashlib.sha256((BUILD / path).read_bytes()).hexdigest()


def command_of(entry):
    """The compiler and its flags, without the files."""
    words = shlex.split(entry["command"])
    return tuple(words[:words.index("-o")])


def sources_of(file):
    """Our own files in a unit: itself, or those that a generated one includes."""
    if BUILD not in file.parents:
        return [str(file)]
    return re.findall(r'^#include "(.*\.cpp)"', file.read_text(), re.MULTILINE)


def stamp_of(entry):
    """A file named for all that can change the verdict: the tool, its settings, the source and its headers."""
    command = command_of(entry)
    inputs = shlex.split(output_of(*command, "-M", entry["file"]).replace("\\\n", " "))[1:]
    facts = [tool_version(), digest_of(ROOT / ".clang-tidy"), " ".join(command).replace(str(ROOT), "")]
    return PASSED / hashlib.sha256("\n".join([*facts, *map(digest_of, inputs)]).encode()).hexdigest()


@cache
def tool_version():
    return output_of(TIDY, "--version").strip().splitlines()[0]


def complaints_about(batch):
    """Empty if every (entry, stamp) of the batch is clean."""
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", dir=BUILD) as unit:
        unit.writelines(f'#include "{entry["file"]}" // NOLINT(bugprone-suspicious-include)\n' for entry, _ in batch)
        unit.flush()
        run = subprocess.run([TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", unit.name, "--",
                              *command_of(batch[0][0])[1:], "-w"], capture_output=True, text=True)
    if run.returncode == 0:
        for _, stamp in batch:
            stamp.touch()
        return ""
    if len(batch) > 1 and "[clang-diagnostic-error]" in run.stdout:
        print(f"Slowed by a private name that two files share:\n{run.stdout[:1000]}", flush=True)
        half = len(batch) // 2
        return complaints_about(batch[:half]) + complaints_about(batch[half:])
    return run.stdout or run.stderr


def batches_of(due):
    """Even shares of each part of the tree, the largest first so that the cores finish together."""
    parts = defaultdict(list)
    for entry, stamp in due:
        parts[Path(entry["file"]).parent.relative_to(ROOT).parts[:2], command_of(entry)].append((entry, stamp))
    batches = []
    for files in parts.values():
        shares = math.ceil(len(files) / BATCH)
        batches += [files[share::shares] for share in range(shares)]
    return sorted(batches, key=len, reverse=True)


def main():
    PASSED.mkdir(parents=True, exist_ok=True)
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    entries = [{**entry, "file": file} for entry in entries for file in sources_of(Path(entry["file"]))]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        due = [(entry, stamp) for entry, stamp in zip(entries, pool.map(stamp_of, entries)) if not stamp.exists()]
        complaints = False
        for complaint in filter(None, pool.map(complaints_about, batches_of(due))):
            print(complaint, flush=True)
            complaints = True
    print(f"clang-tidy: {len(due)} of {len(entries)} files checked, {'not ' if complaints else ''}clean")
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main())
