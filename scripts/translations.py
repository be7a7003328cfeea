"""Has lupdate bring translations/*.ts up to date, and lists what is left to translate.

With --check it works on copies, and also fails if the files were out of date.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
LUPDATE = ["/usr/lib/qt6/bin/lupdate", "-silent", "-no-obsolete", "-locations", "none", "-I", "."]
SOURCES = ["app/desktop", "widgets", "core"]


def messages_in(file: Path) -> dict[tuple[str, str], str]:
    """By context and source text. An unfinished translation counts as none."""
    return {
        (context.findtext("name", ""), message.findtext("source", "")): message.findtext("translation", "")
        if message.find("translation[@type]") is None
        else ""
        for context in ElementTree.parse(file).iter("context")
        for message in context.iter("message")
    }


def update(files: list[Path]) -> list[str]:
    """Returns the places whose texts would be looked up in another context than lupdate gave them."""
    command = [*LUPDATE, *SOURCES, "-ts", *map(str, files)]
    warnings = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stderr
    return [line for line in warnings.splitlines() if "Q_OBJECT" in line or "without context" in line]


def faults_in(file: Path) -> list[str]:
    faults = []
    for (context, source), text in messages_in(file).items():
        if not text:
            faults.append(f"{file.name}: untranslated in {context}: {source}")
        elif set(re.findall(r"%\d", source)) != set(re.findall(r"%\d", text)):
            faults.append(f"{file.name}: other placeholders in {context}: {source}")
    return faults


def main() -> None:
    originals = sorted(ROOT.glob("translations/*.ts"))
    with tempfile.TemporaryDirectory() as folder:
        files = (
            [Path(shutil.copy(file, folder)) for file in originals] if "--check" in sys.argv else originals
        )
        faults = update(files)
        for original, file in zip(originals, files, strict=True):
            unused = messages_in(original).keys() - messages_in(file).keys()
            faults += [f"{file.name}: no longer used: {source}" for _, source in unused] + faults_in(file)
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
