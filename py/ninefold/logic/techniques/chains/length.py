"""What the length of a chain adds to its rating."""


def rated(base: float, nodes: int) -> float:
    """A tenth more for each of 4, 6, 8, 12, 16, 24, ... that the nodes, less two, exceed."""
    tenths = 0
    while nodes - 2 > (4 + tenths % 2 * 2) << tenths // 2:
        tenths += 1
    return round(base + tenths / 10, 1)
