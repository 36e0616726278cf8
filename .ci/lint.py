"""Runs clang-tidy on every source file, but for those that passed before with exactly the same inputs."""
import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-16"
ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "sandtable-lint"


def output_of(*command):
    return subprocess.run(command, cwd=BUILD, check=True, capture_output=True, text=True).stdout


@cache
def digest_of(path):
    return hashlib.sha256((BUILD / path).read_bytes()).hexdigest()


def inputs_of(entry):
    """The source and every header that it includes, as the compiler finds them."""
    words = shlex.split(entry["command"])
    del words[words.index("-o"):words.index("-o") + 2]
    return shlex.split(output_of(*words, "-M").replace("\\\n", " "))[1:]


def lint(entry, tool_version):
    """Returns the complaints, or None if the file had passed before."""
    facts = [tool_version, digest_of(ROOT / ".clang-tidy"), entry["command"].replace(str(ROOT), "")]
    facts += map(digest_of, inputs_of(entry))
    stamp = PASSED / hashlib.sha256("\n".join(facts).encode()).hexdigest()
    if stamp.exists():
        return None
    run = subprocess.run([TIDY, "--quiet", "-p", BUILD, entry["file"]], capture_output=True, text=True)
    if run.returncode != 0:
        return run.stdout or run.stderr
    stamp.touch()
    return ""


def main():
    PASSED.mkdir(parents=True, exist_ok=True)
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    entries = [entry for entry in entries if BUILD not in Path(entry["file"]).parents]
    version = output_of(TIDY, "--version").strip().splitlines()[0]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda entry: lint(entry, version), entries))
    complaints = [result for result in results if result]
    print(*complaints, sep="", end="")
    print(f"clang-tidy: {len(results)} files, {results.count(None)} unchanged, {len(complaints)} with complaints")
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main())
