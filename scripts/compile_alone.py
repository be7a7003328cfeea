"""Checks that each source of the product also compiles alone, where a missing include shows."""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

COMPILER = ["clang++-16", "-w", "-fdelayed-template-parsing"]
# Most of the time goes to these, largest first. A source gets one precompiled only if it includes it anyway.
LARGE_HEADERS = ["qwidget.h", "qcoreapplication.h", "qobject.h", "qstring.h"]


@dataclass(frozen=True)
class Source:
    path: str
    flags: tuple[str, ...]

    def compile(self, *options: str) -> bool:
        return subprocess.call([*COMPILER, *self.flags, *options, self.path]) == 0

    def large_header(self) -> "Source | None":
        listed = subprocess.run([*COMPILER, *self.flags, "-M", self.path], capture_output=True, text=True)
        included = {Path(path).name: path for path in listed.stdout.split()}
        shared = tuple(flag for flag in self.flags if not flag.startswith(("-I", "-DSUBSUME")))
        return next((Source(included[name], shared) for name in LARGE_HEADERS if name in included), None)


def sources_in(database: Path) -> list[Source]:
    sources = []
    for entry in json.loads(database.read_text()):
        unit = Path(entry["file"])
        if unit.parent.name == "Unity" and not unit.is_relative_to(database.resolve().parent / "tests"):
            words = shlex.split(entry["command"])
            words = words[1 : words.index("-o")]
            flags = tuple(word for word in words if not word.startswith(("-W", "-O")))
            sources += [Source(path, flags) for path in re.findall(r'#include "(.*)"', unit.read_text())]
    return sources


def failures(sources: list[Source], folder: str) -> list[Source]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        headers = list(pool.map(Source.large_header, sources))
        files = {h: f"{folder}/{n}.pch" for n, h in enumerate(headers) if h and headers.count(h) > 2}

        def precompile(header: Source) -> bool:
            return header.compile("-fpch-instantiate-templates", "-o", files[header], "-x", "c++-header")

        def check(source: Source, header: Source | None) -> bool:
            options = ["-include-pch", files[header]] if header and header in files else []
            return source.compile("-fsyntax-only", *options)

        if not all(pool.map(precompile, files)):
            sys.exit("Qt's headers could not be precompiled")
        passed = pool.map(check, sources, headers)
        return [source for source, ok in zip(sources, passed, strict=True) if not ok]


def main() -> None:
    sources = sources_in(Path(sys.argv[1]))
    if not sources:
        sys.exit(f"{sys.argv[1]} lists no unity file")
    with tempfile.TemporaryDirectory() as folder:
        sys.exit("\n".join(f"{s.path} does not compile alone" for s in failures(sources, folder)) or None)


if __name__ == "__main__":
    main()
