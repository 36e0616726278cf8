"""Checks every C++ source, but for those that passed before with exactly the same inputs.

The build compiles several files as one unit, after a precompiled header. That hides a missing include, and lets
two files share a private name until a new neighbour puts them in the same unit. So each file is compiled alone,
and each folder as one unit. Then clang-tidy runs, on batches, as nearly all its time goes on the standard headers.
"""
import math
import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from sources import ROOT, Source, all_sources, digest_of, inputs_digest, one_unit, stamp_of, version_of

TIDY = "clang-tidy-16"
BATCH = 32
UNIT = 12  # the build itself compiles a folder of no more than this as one unit

Batch = Sequence[Source]


def compiler_complaints(batch: Batch) -> str:
    command = batch[0].command
    stamp = stamp_of(version_of(command[0]), batch)
    if stamp.exists():
        return ""
    with one_unit(batch) as unit:
        run = subprocess.run([*command, "-fsyntax-only", "-w", "-O0", "-fmax-errors=5", unit],
                             capture_output=True, text=True)
    if run.returncode == 0:
        stamp.touch()
    return run.stderr


def tidy_check() -> str:
    return version_of(TIDY) + digest_of(ROOT / ".clang-tidy")


def tidy_complaints(batch: Batch) -> str:
    with one_unit(batch) as unit:
        run = subprocess.run([TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", unit, "--",
                              *batch[0].command[1:], "-w"], capture_output=True, text=True)
    if run.returncode != 0:
        return run.stdout or run.stderr
    for source in batch:
        stamp_of(tidy_check(), [source]).touch()
    return ""


def by_folder(sources: Batch) -> list[list[Source]]:
    folders = defaultdict(list)
    for source in sources:
        folders[source.path.parent, source.target].append(source)
    return list(folders.values())


def tidy_batches(sources: Batch) -> list[list[Source]]:
    """Even shares of each folder, the largest first so that the cores finish together."""
    batches = []
    for files in by_folder([source for source in sources if not stamp_of(tidy_check(), [source]).exists()]):
        shares = math.ceil(len(files) / BATCH)
        batches += [files[share::shares] for share in range(shares)]
    return sorted(batches, key=len, reverse=True)


def is_clean(pool: ThreadPoolExecutor, title: str, check: Callable[[Batch], str], batches: Sequence[Batch]) -> bool:
    clean = True
    for complaint in filter(None, pool.map(check, batches)):
        print(complaint, flush=True)
        clean = False
    print(f"{title}: {'' if clean else 'not '}clean", flush=True)
    return clean


def main() -> int:
    sources = all_sources()
    large_folders = [folder for folder in by_folder(sources) if len(folder) > UNIT]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(inputs_digest, sources))
        verdicts = [is_clean(pool, "each file alone", compiler_complaints, [[source] for source in sources]),
                    is_clean(pool, "each folder as one unit", compiler_complaints, large_folders),
                    is_clean(pool, "clang-tidy", tidy_complaints, tidy_batches(sources))]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
