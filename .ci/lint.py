"""Checks every C++ source, but for those that passed before with exactly the same inputs.

The build compiles several files as one unit, which hides a missing include. So each file is first compiled alone,
after only the precompiled header. Then clang-tidy runs, on batches, as nearly all its time goes on the standard
headers.
"""
import math
import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor

from sources import ROOT, Source, all_sources, digest_of, inputs_digest, one_unit, stamp_of, version_of

TIDY = "clang-tidy-16"
BATCH = 32

Batch = Sequence[Source]


def compiler_complaints(source: Source) -> str:
    stamp = stamp_of(version_of(source.command[0]), source)
    if stamp.exists():
        return ""
    run = subprocess.run([*source.command, *source.precompiled, "-fsyntax-only", "-w", "-fmax-errors=5", source.path],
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


def is_clean(title: str, complaints: Iterable[str]) -> bool:
    clean = True
    for complaint in filter(None, complaints):
        print(complaint, flush=True)
        clean = False
    print(f"{title}: {'' if clean else 'not '}clean", flush=True)
    return clean


def main() -> int:
    sources = all_sources()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(inputs_digest, sources))
        verdicts = [is_clean("each file alone", pool.map(compiler_complaints, sources)),
                    is_clean("clang-tidy", pool.map(tidy_complaints, tidy_batches(sources)))]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
