"""What the games' checks of a saved state share."""


def require(condition: object, fault: str) -> None:
    if not condition:
        raise ValueError(fault)
