from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Literal, TypeAlias, final

from numpy.typing import ArrayLike

_Value: TypeAlias = ArrayLike | Mapping[str, object] | tuple[object, ...]
_Stage: TypeAlias = Literal[
    "ast", "mlir", "mlir-linalg", "mlir-affine", "mlir-vector", "mlir-llvm", "llvm", "asm", "html"
]

__all__ = ["VERSION", "Function", "check", "main"]

VERSION: str

@final
class Function:
    # What it returns depends on the program: a float, an array, a dictionary, or None.
    def __call__(self, *args: _Value, **kwargs: _Value) -> Any: ...  # noqa: ANN401
    def ir(self, stage: _Stage, /, *args: _Value, **kwargs: _Value) -> str: ...
    @property
    def compilations(self) -> int: ...
    @property
    def __name__(self) -> str: ...

def check(
    name: str, source: bytes, optimize: bool, libraries: Sequence[str | PathLike[str]]
) -> tuple[list[Function], list[str]]: ...
def main(words: Sequence[str]) -> int: ...
