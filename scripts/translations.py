"""Brings translations/*.ts up to date with the sources, or with --check fails if one is incomplete.

All texts share one context, so that a term is translated once and the same way everywhere.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
LUPDATE = "/usr/lib/qt6/bin/lupdate"
CREDIT = "Model-written, and not reviewed by a native speaker. Kept up to date by scripts/translations.py."


def messages_in(file: Path) -> dict[str, str]:
    """An unfinished translation counts as none."""
    return {
        message.findtext("source", ""): message.findtext("translation", "")
        if message.find("translation[@type]") is None
        else ""
        for message in ElementTree.parse(file).iter("message")
    }


def source_texts() -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder, "found.ts")
        command: list[str | Path] = [LUPDATE, "-I", ".", "app/desktop", "widgets", "core", "-ts", found]
        subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
        return sorted(messages_in(found))


def write(file: Path, translations: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=file.stem.removeprefix("subsume_"))
    root.append(ElementTree.Comment(f" {CREDIT} "))
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "Subsume"
    for source, text in translations.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source
        ElementTree.SubElement(message, "translation", {} if text else {"type": "unfinished"}).text = text
    ElementTree.indent(root, "")
    file.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def fault_in(source: str, text: str) -> str | None:
    if not text:
        return "untranslated"
    if set(re.findall(r"%\d", source)) != set(re.findall(r"%\d", text)):
        return "other placeholders"
    return None


def main() -> None:
    sources = source_texts()
    faults = []
    for file in sorted(ROOT.glob("translations/*.ts")):
        known = messages_in(file)
        translations = {source: known.get(source, "") for source in sources}
        if "--check" in sys.argv:
            faults += [f"{file.name}: no longer used: {source}" for source in known.keys() - sources]
        else:
            write(file, translations)
        for source, text in translations.items():
            if fault := fault_in(source, text):
                faults.append(f"{file.name}: {fault}: {source}")
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
