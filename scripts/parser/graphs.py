"""A training graph as the network sees it: labels, and edges as they were written."""

import re
from dataclasses import dataclass, field

import penman
from inputs import NAME


@dataclass
class Graph:
    """Node 0 is the top. A whole name is one node, and a constant's label begins with "="."""

    labels: list[str]
    edges: list[tuple[int, str, int]] = field(default_factory=list)
    names: dict[int, list[str]] = field(default_factory=dict)

    def owners(self) -> dict[int, int]:
        """For each name, the node that bears it."""
        return {child: head for head, role, child in self.edges if role == ":name" and child in self.names}


def read_graph(text: str) -> Graph | None:
    """Leaves out :wiki and the numbers of :opN and :sntN, which word order gives back."""
    try:
        nodes = penman.parse(text).nodes()
    except penman.DecodeError:
        return None
    if not nodes or not all(branches and branches[0][0] == "/" and branches[0][1] for _, branches in nodes):
        return None
    index = {variable: place for place, (variable, _) in enumerate(nodes)}
    graph = Graph([branches[0][1].lower() for _, branches in nodes])
    for head, (_, branches) in enumerate(nodes):
        for role, target in branches[1:]:
            if role == ":wiki" or target is None:
                continue
            child = index.get(target[0] if isinstance(target, tuple) else target)
            if child is None and graph.labels[head] in ("name", NAME) and role.startswith(":op"):
                graph.labels[head] = NAME
                graph.names.setdefault(head, []).append(target.strip('"'))
                continue
            if child is None:
                child = len(graph.labels)
                graph.labels.append("=" + re.sub(r"^0(?=\d:)", "", target.strip('"').lower()))
            if child != head:
                graph.edges.append((head, re.sub(r"^:(op|snt)\d+", r":\1", role), child))
    return graph
