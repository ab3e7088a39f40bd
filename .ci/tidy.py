"""Runs clang-tidy on the given C++ files, with the flags in build/compile_commands.json.

Nearly all of a file's time goes on Qt's headers, so a folder's files are checked together as one unit.
A file that passed is remembered by its content and its headers', in ~/.cache/golem-breaker-tidy.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TOP = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "golem-breaker-tidy"
TIDY = ["clang-tidy-19", "--quiet", f"--config-file={TOP / '.clang-tidy'}"]
# Skipping the templates that nothing instantiates saves a quarter of the time. GCC reports the warnings.
EXTRA_FLAGS = ("-fdelayed-template-parsing", "-w", "-UNDEBUG", "-ferror-limit=0")

Flags = tuple[str, ...]


def flags_of(command: str) -> Flags:
    """Keeps what decides the code's meaning, which leaves out GCC's precompiled headers."""
    words = iter(shlex.split(command))
    flags: list[str] = []
    for word in words:
        if word == "-isystem":
            flags += [word, next(words)]
        elif word.startswith(("-D", "-I", "-std=", "-fPIC")):
            flags.append(word)
    return (*flags, *EXTRA_FLAGS)


@functools.cache
def includes(file: Path) -> list[Path]:
    names = re.findall(r'^#include "(.+)"', file.read_text(encoding="utf-8"), re.MULTILINE)
    return [folder / name for name in names for folder in (TOP, file.parent) if (folder / name).is_file()]


@functools.cache
def with_headers(file: Path) -> frozenset[Path]:
    return frozenset({file}).union(*map(with_headers, includes(file)))


@functools.cache
def linter_identity() -> bytes:
    version = subprocess.check_output([TIDY[0], "--version"])
    return version + (TOP / ".clang-tidy").read_bytes() + Path(__file__).read_bytes()


def pass_mark(file: Path, flags: Flags) -> Path:
    digest = hashlib.sha256(linter_identity() + " ".join(flags).replace(str(TOP), "").encode())
    for part in sorted(with_headers(file)):
        digest.update(part.read_bytes())
    return CACHE / digest.hexdigest()


def run_tidy(files: list[Path], flags: Flags) -> subprocess.CompletedProcess[str]:
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as unit:
        unit.writelines(f'#include "{file}"\n' for file in files)
        unit.flush()
        return subprocess.run([*TIDY, unit.name, "--", *flags], capture_output=True, text=True, check=False)


def check(files: list[Path], flags: Flags) -> list[str]:
    """Returns the findings."""
    result = run_tidy(files, flags)
    blamed = {Path(name) for name in re.findall(r"^(/.+?):\d+:\d+: error: ", result.stdout, re.MULTILINE)}
    suspects = [file for file in files if blamed & with_headers(file)]
    placed = blamed <= frozenset().union(*map(with_headers, files)) and "file not found" not in result.stdout
    if result.returncode != 0 and not (blamed and placed):
        suspects = files
    for file in set(files) - set(suspects):
        pass_mark(file, flags).touch()
    if not suspects:
        return []
    if len(files) == 1 or "[clang-diagnostic-error]" not in result.stdout:
        return [result.stdout or result.stderr]
    # Private names can clash within a unit, so a file that did not compile is tried in a smaller one.
    half = len(suspects) // 2
    units = [suspects] if len(suspects) < len(files) else [suspects[:half], suspects[half:]]
    return [finding for unit in units for finding in check(unit, flags)]


def sources_of(compiled: Path) -> list[Path]:
    """A folder that is compiled as one unit is a generated file that includes its sources."""
    return [file.resolve() for file in includes(compiled)] if compiled.parent.name == "Unity" else [compiled]


def main() -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    entries = json.loads((TOP / "build/compile_commands.json").read_text(encoding="utf-8"))
    commands = {file: entry["command"] for entry in entries for file in sources_of(Path(entry["file"]).resolve())}
    sources = [TOP / name for name in sys.argv[1:] if name.endswith(".cpp")]
    findings = [f"{file} is in no target of build/" for file in sources if file not in commands]
    units: dict[tuple[Path, Flags], list[Path]] = defaultdict(list)
    for file in filter(commands.__contains__, sources):
        flags = flags_of(commands[file])
        if not pass_mark(file, flags).exists():
            units[file.parent, flags].append(file)

    print(f"clang-tidy: {sum(map(len, units.values()))} of {len(sources)} files to check", flush=True)
    with ThreadPoolExecutor(int(os.environ.get("LINT_JOBS") or len(os.sched_getaffinity(0)))) as pool:
        for job in [pool.submit(check, files, flags) for (_, flags), files in units.items()]:
            findings += job.result()
    print(*findings, sep="\n", end="")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
