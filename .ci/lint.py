"""Runs clang-tidy on every C++ source, but for those that passed before with exactly the same inputs.

It takes them in batches, as nearly all its time goes on the standard headers.
"""
import math
import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from sources import ROOT, Source, all_sources, digest_of, inputs_digest, one_unit, stamp_of, version_of

TIDY = "clang-tidy-16"
BATCH = 32

Batch = Sequence[Source]


def tidy_check() -> str:
    return version_of(TIDY) + digest_of(ROOT / ".clang-tidy")


def tidy_complaints(batch: Batch) -> str:
    with one_unit(batch) as unit:
        run = subprocess.run([TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", unit, "--",
                              *batch[0].command[1:], "-w"], capture_output=True, text=True)
    if run.returncode != 0:
        return run.stdout or run.stderr
    for source in batch:
        stamp_of(tidy_check(), source).touch()
    return ""


def tidy_batches(sources: Batch) -> list[list[Source]]:
    """Even shares of the build's units, in which no names clash; the largest first, for the cores to end together."""
    units = defaultdict(list)
    for source in sources:
        if not stamp_of(tidy_check(), source).exists():
            units[source.unit].append(source)
    batches = []
    for files in units.values():
        shares = math.ceil(len(files) / BATCH)
        batches += [files[share::shares] for share in range(shares)]
    return sorted(batches, key=len, reverse=True)


def main() -> int:
    sources = all_sources()
    is_clean = True
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(inputs_digest, sources))
        for complaints in filter(None, pool.map(tidy_complaints, tidy_batches(sources))):
            print(complaints, flush=True)
            is_clean = False
    print(f"clang-tidy: {'' if is_clean else 'not '}clean")
    return 0 if is_clean else 1


if __name__ == "__main__":
    sys.exit(main())
