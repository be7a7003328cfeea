"""Graphs under construction, the drafts that build them, and their PENMAN.

A draft is PENMAN without variables. "$slot" is the graph of a slot, and "($slot :role ...)" adds to it, so
naming a slot twice makes a re-entrancy; "(&slot ...)" is a new node with the slot's concept, for the part
in a partitive. Five roles are stand-ins:

    :S, :O        the role that this verb or adjective gives its subject, its object
    :such-that    hangs a clause that mentions this node from it, as a relative clause
    :about        makes no edge; it lets a draft add to a node that is already deeper in the graph
    :no           the determiner "no", until `settle_no` knows the whole clause
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache

QUANTIFIERS = frozenset(
    """all every each both any include-91 nobody nothing none neither everyone everybody everything someone
    somebody something anyone anybody anything always often sometimes usually only""".split()
)


@dataclass(eq=False, slots=True)
class Node:
    concept: str
    edges: list[tuple[str, "Node | str"]] = field(default_factory=list)
    subject_role: str = ":ARG0"
    object_role: str = ":ARG1"

    def role(self, name: str) -> str:
        return self.subject_role if name == ":S" else self.object_role if name == ":O" else name


def inverse(role: str) -> str:
    if role in (":domain", ":mod"):
        return ":mod" if role == ":domain" else ":domain"
    return role[:-3] if role.endswith("-of") else role + "-of"


def paths(root: Node) -> dict[Node, tuple[Node, str] | None]:
    """Every node below the root, with the last step of a shortest path to it."""
    found: dict[Node, tuple[Node, str] | None] = {root: None}
    queue = [root]
    for node in queue:
        for role, child in node.edges:
            if isinstance(child, Node) and child not in found:
                found[child] = (node, role)
                queue.append(child)
    return found


def hang(clause: Node, node: Node) -> None:
    steps = paths(clause)
    while step := steps[node]:
        parent, role = step
        parent.edges.remove((role, node))
        node.edges.append((inverse(role), parent))
        node = parent


@cache
def tokens(draft: str) -> list[str]:
    return re.findall(r"[()]|[^\s()]+", draft)


def build(draft: str, slots: Mapping[str, Node | str]) -> Node | str:
    def read(token: str, rest: Iterator[str]) -> Node | str:
        if token != "(":
            return slots[token[1:]] if token[0] == "$" else token
        head = next(rest)
        node = slots[head[1:]] if head[0] in "$&" else Node(head)
        assert isinstance(node, Node), draft
        node = replace(node, edges=[]) if head[0] == "&" else node
        while (role := next(rest)) != ")":
            child = read(next(rest), rest)
            if role == ":such-that" and isinstance(child, Node):
                hang(child, node)
            elif role in (":S-of", ":O-of") and isinstance(child, Node):
                node.edges.append((inverse(child.role(role[:2])), child))
            elif role != ":about":
                node.edges.append((node.role(role), child))
        return node

    stream = iter(tokens(draft))
    return read(next(stream), stream)


def settle_no(clause: Node) -> None:
    """Puts the negation of "no" on the verb, unless another operator would make its scope unclear there."""
    nodes = paths(clause)
    nouns = [node for node in nodes if (":no", "-") in node.edges]
    if not nouns:
        return
    is_alone = len(nouns) == 1 and not any(
        node.concept in QUANTIFIERS or any(role in (":polarity", ":quant") for role, _ in node.edges)
        for node in nodes
    )
    for noun in nouns:
        noun.edges.remove((":no", "-"))
        is_argument = any(c is noun and re.fullmatch(r":ARG\d|:domain", role) for role, c in clause.edges)
        (clause if is_alone and is_argument else noun).edges.append((":polarity", "-"))


def is_negated_twice(root: Node) -> bool:
    return any(sum(role == ":polarity" for role, _ in node.edges) > 1 for node in paths(root))


def as_penman(root: Node) -> str:
    variables: dict[Node, str] = {}

    def written(node: Node | str) -> str:
        if isinstance(node, str):
            return node
        if node in variables:
            return variables[node]
        variable = variables[node] = f"x{len(variables) + 1}"
        branches = "".join(f" {role} {written(child)}" for role, child in node.edges)
        return f"({variable} / {node.concept}{branches})"

    return written(root)
