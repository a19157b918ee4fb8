"""Which PAL branch belongs to which attribute value."""

from collections.abc import Mapping, Sequence

Attributes = Mapping[str, Sequence[str]]
FOLLOWS = "+"  # opens a sentence that comes after another in the same reply


def branch_names(attributes: Attributes) -> list[str]:
    """In a pack's order: one that is always on, then each attribute's default and values."""
    own = (f"{name}/{value}" for name, values in attributes.items() for value in ("", *values))
    return ["always", *own]


def active(attributes: Attributes, values: Mapping[str, str]) -> frozenset[str]:
    """The branches for `values`. An attribute that is left out gets its default branch."""
    return frozenset(["always", *(f"{name}/{values.get(name, '')}" for name in attributes)])
