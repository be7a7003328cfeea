"""Writes a graph as words without variables, and rebuilds it.

    (w / want-01 :ARG0 (b / boy) :polarity - :ARG1 (g / go-02 :ARG0 b))
    want-01 :ARG0 boy ) :polarity - :ARG1 go-02 :ARG0 <again> boy

A concept opens a node, ")" closes it, and the end closes all that are open.
"""

import re
from dataclasses import dataclass, field

import penman

CLOSE = ")"
NAME = "<name>"
STRING = "<string>"
# A re-entrancy goes to the latest node with the concept that follows, the one before that, and so on.
AGAIN = ("<again>", "<again-2>", "<again-3>", "<again-4>")
MARKERS = (CLOSE, NAME, STRING, *AGAIN)

ROLE = re.compile(r":[A-Za-z][A-Za-z0-9-]*")
NUMBER = re.compile(r"[-+]?(\d[\d,]*(\.\d+)?|\.\d+)[.,]?")
CONCEPT = re.compile(r'[^\s"()/:~#]+')


class UnwritableError(ValueError):
    """The graph has something that the words cannot express."""


@dataclass
class Node:
    variable: str
    concept: str
    branches: list[tuple[str, "Node | str"]] = field(default_factory=list)

    def tree(self) -> tuple[str, list[tuple[str, object]]]:
        below = [(role, end.tree() if isinstance(end, Node) else end) for role, end in self.branches]
        return self.variable, [("/", self.concept), *below]


def is_structure(word: str) -> bool:
    return word in MARKERS or ROLE.fullmatch(word) is not None


def plain(word: str) -> str:
    """Lets "Zebra" and "1,200." be copied as the sentence has them, to mean zebra and 1200."""
    return word.replace(",", "").rstrip(".") if NUMBER.fullmatch(word) else word.lower()


def is_constant(role: str, word: str) -> bool:
    return role == ":mode" or word in ("-", "+") or NUMBER.fullmatch(word) is not None


def quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def unquoted(constant: str) -> str:
    return re.sub(r"\\(.)", r"\1", constant[1:-1]) if constant.startswith('"') else constant


def words_of(tree: penman.Tree) -> list[str]:
    """Leaves out :wiki links. Each node is written where it is first mentioned."""
    branches = {variable: [b for b in below if b[0] != ":wiki"] for variable, below in tree.nodes()}
    concepts = {variable: dict(below).get("/") for variable, below in branches.items()}
    if len(branches) != len(tree.nodes()) or not all(concepts.values()):
        raise UnwritableError("a variable is defined twice or has no concept")
    written: list[str] = []

    def name_words(variable: str) -> list[str]:
        parts = branches[variable][1:]
        is_simple = concepts[variable] == "name" and all(
            role == f":op{place}" and isinstance(end, str) and end not in branches and " " not in end
            for place, (role, end) in enumerate(parts, 1)
        )
        return [unquoted(end) for _, end in parts] if is_simple else []

    def node_words(variable: str) -> list[str]:
        concept = str(concepts[variable])
        if variable in written:
            rank = [other for other in reversed(written) if concepts[other] == concept].index(variable)
            if rank >= len(AGAIN):
                raise UnwritableError("a re-entrancy reaches too far back")
            return [AGAIN[rank], concept]
        written.append(variable)
        if written[0] != variable and (name := name_words(variable)):
            return [NAME, *name]
        words = [concept]
        for role, end in branches[variable][1:]:
            target = end[0] if isinstance(end, tuple) else end
            if target is None:
                raise UnwritableError("a role leads nowhere")
            if target in branches:
                words += [role, *node_words(target)]
            elif is_constant(role, unquoted(target)):
                words += [role, unquoted(target)]
            else:
                words += [role, STRING, *unquoted(target).split()]
        return [*words, CLOSE]

    words = node_words(tree.node[0])
    while words[-1] == CLOSE:
        words.pop()
    return words


@dataclass
class Rebuilt:
    penman: str | None
    """None if the words do not begin with a concept."""
    repairs: list[str]


class GraphBuilder:
    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self.open_nodes: list[Node] = []
        self.repairs: list[str] = []

    def new_node(self, concept: str) -> Node:
        self.nodes.append(Node(f"v{len(self.nodes) + 1}", concept))
        return self.nodes[-1]

    def single_word(self, words: list[str]) -> str:
        word = "-".join(CONCEPT.findall(plain("-".join(words))))
        if word != plain(" ".join(words)):
            self.repairs.append(f"read “{' '.join(words)}” as “{word}”")
        return word

    def end_of(self, role: str, marker: str | None, words: list[str]) -> Node | str | None:
        if marker == STRING:
            return quoted(" ".join(words))
        if marker == NAME:
            name = self.new_node("name")
            name.branches = [(f":op{place}", quoted(word)) for place, word in enumerate(words, 1)]
            return name
        word = self.single_word(words)
        if not word:
            return None
        if marker is not None:
            earlier = [node for node in reversed(self.nodes) if node.concept == word]
            if AGAIN.index(marker) < len(earlier):
                return earlier[AGAIN.index(marker)].variable
            self.repairs.append(f"“{marker} {word}” has no such node; took the first, or made one")
            return earlier[-1].variable if earlier else self.new_node(word)
        if is_constant(role, word):
            return word
        self.open_nodes.append(self.new_node(word))
        return self.open_nodes[-1]

    def add(self, role: str, marker: str | None, words: list[str]) -> None:
        parent = self.open_nodes[-1]
        end = self.end_of(role, marker, words) if words else None
        if end is None or end == parent.variable or (role, end) in parent.branches:
            self.repairs.append(f"dropped an empty, circular or repeated {role} of {parent.concept}")
        else:
            parent.branches.append((role, end))

    def close(self) -> None:
        if len(self.open_nodes) > 1:
            self.open_nodes.pop()
        else:
            self.repairs.append("kept the top node open")


def rebuild(words: list[str]) -> Rebuilt:
    """Any words give a well-formed graph or none; whatever had to be changed is listed."""
    phrases: list[tuple[str, list[str]]] = [("", [])]
    for word in words:
        if is_structure(word):
            phrases.append((word, []))
        else:
            phrases[-1][1].append(word)

    builder = GraphBuilder()
    top = builder.single_word(phrases.pop(0)[1])
    if not top:
        return Rebuilt(None, builder.repairs)
    builder.open_nodes.append(builder.new_node(top))
    while phrases:
        head, rest = phrases.pop(0)
        if head in MARKERS:
            if head == CLOSE:
                builder.close()
            if head != CLOSE or rest:
                builder.repairs.append(f"dropped what has no role in “{' '.join([head, *rest])}”")
        elif not rest and phrases and phrases[0][0] in (NAME, STRING, *AGAIN):
            builder.add(head, *phrases.pop(0))
        else:
            builder.add(head, None, rest)
    return Rebuilt(penman.format(penman.Tree(builder.nodes[0].tree())), builder.repairs)
