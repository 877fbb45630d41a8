"""Mistakes as exceptions, with the fields of `--error-format=json`."""

from collections.abc import Sequence
from typing import NamedTuple


class Label(NamedTuple):
    """A few words on a piece of the source. Lines and columns start at 1."""

    message: str
    line: int
    column: int
    end_line: int
    end_column: int


class Diagnostic:
    """One error or warning."""

    rendered: str
    """As the command shows it."""
    code: str
    """Such as "E0032", which `toyc --explain` takes."""
    severity: str
    message: str
    file: str | None
    line: int | None
    column: int | None
    labels: list[Label]
    """The first is the place of the mistake."""
    notes: list[str]
    help: str | None

    def __init__(self, rendered: str, fields: str) -> None:
        import json  # The command starts sooner without it.

        vars(self).update(json.loads(fields), rendered=rendered)
        self.labels = [Label(**label) for label in vars(self)["labels"]]

    def __repr__(self) -> str:
        return f"<{self.severity}[{self.code}]: {self.message}>"


class Error(Exception, Diagnostic):
    """Has the fields of the first error. As a string, it is all of them, rendered."""

    __module__ = "toyc"

    diagnostics: list[Diagnostic]

    def __init__(self, described: Sequence[tuple[str, str]]) -> None:
        self._described = described
        self.diagnostics = [Diagnostic(*each) for each in described]
        errors = (each for each in self.diagnostics if each.severity == "error")
        vars(self).update(vars(next(errors, self.diagnostics[0])))
        self.rendered = "".join(each.rendered for each in self.diagnostics).rstrip()
        super().__init__(self.rendered)

    def __reduce__(self) -> tuple[type["Error"], tuple[object]]:
        return type(self), (self._described,)

    def _render_traceback_(self) -> list[str]:
        """IPython shows this: the place in the Toy source says more than one in Python."""
        return [self.rendered]


class CompileError(Error):
    """The program is faulty, or does not fit the shapes of the arguments."""

    __module__ = "toyc"


class RunError(Error):
    """A function has stopped, for a bad index, a file, or want of memory."""

    __module__ = "toyc"


class CompileWarning(UserWarning):
    """The program compiles, but probably does not mean what it says."""

    __module__ = "toyc"
