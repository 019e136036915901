"""What is wrong with a scene, and the object to blame."""

from typing import NamedTuple


class Problem(NamedTuple):
    is_error: bool
    message: str
    culprit: str  # an object's name, or empty for the stage as a whole

    def __str__(self) -> str:
        place = f"{self.culprit}: " if self.culprit else ""
        return f"{place}{'error' if self.is_error else 'warning'}: {self.message}"


class Problems:
    def __init__(self) -> None:
        self.found: dict[Problem, None] = {}

    def error(self, message: str, culprit: str = "") -> None:
        self.found[Problem(True, message, culprit)] = None

    def warn(self, message: str, culprit: str = "") -> None:
        self.found[Problem(False, message, culprit)] = None

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.found if problem.is_error]

    def in_order(self) -> list[Problem]:
        return sorted(self.found, key=lambda problem: not problem.is_error)
