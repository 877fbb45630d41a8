from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, SupportsFloat, TypeAlias, final

from numpy.typing import ArrayLike

_Value: TypeAlias = ArrayLike | SupportsFloat | Mapping[str, object] | tuple[object, ...]

__all__ = ["VERSION", "Function", "after_fork", "before_exit", "before_fork", "check", "main"]

VERSION: str

@final
class Function:
    # What it returns depends on the program: a float, an array, a dictionary, or None.
    def __call__(self, *args: _Value, **kwargs: _Value) -> Any: ...  # noqa: ANN401
    def ir(self, stage: str, /, *args: _Value, **kwargs: _Value) -> str: ...
    @property
    def compilations(self) -> int: ...
    @property
    def __name__(self) -> str: ...

def check(
    name: str, source: bytes, optimize: bool, libraries: Sequence[str | PathLike[str]]
) -> tuple[list[Function], list[str]]: ...
def before_fork() -> None: ...
def after_fork() -> None: ...
def before_exit() -> None: ...
def main(words: Sequence[str]) -> int: ...
