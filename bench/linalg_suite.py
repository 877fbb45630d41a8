"""Kernels in plain linalg, as a person would write them, each with the same work in Toy."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import suite
from numpy.typing import NDArray
from suite import Kernel, Shape

ELEMENTS: dict[str, type[np.floating[Any]]] = {"f32": np.float32, "f64": np.float64}
MINUS_INFINITY = {"f32": "0xFF800000", "f64": "0xFFF0000000000000"}


@dataclass
class Plain:
    """A public function `kernel`. Toy's kernel of the same work also says what NumPy does."""

    name: str
    element: str
    source: str
    shapes: list[Shape]
    toy: Kernel
    # The same work for IREE, if that cannot take `source`.
    iree_source: str | None = None

    def is_product(self) -> bool:
        return self.toy.name.startswith("matmul")

    def inputs(self) -> list[NDArray[Any]]:
        random = np.random.default_rng(0)
        dtype = ELEMENTS[self.element]
        return [(random.random(shape) - 0.5).astype(dtype) for shape in self.shapes]


def shaped(shape: Shape, element: str, kind: str = "tensor") -> str:
    return f"{kind}<{'x'.join([*map(str, shape), element])}>"


def contraction(operation: str, left: Shape, right: Shape, element: str) -> str:
    a, b = shaped(left, element), shaped(right, element)
    c = shaped((*left[:-1], right[-1]), element)
    return f"""func.func @kernel(%a: {a}, %b: {b}) -> {c} {{
  %zero = arith.constant 0.0 : {element}
  %empty = tensor.empty() : {c}
  %zeros = linalg.fill ins(%zero : {element}) outs(%empty : {c}) -> {c}
  %product = {operation.replace("OPERANDS", f"ins(%a, %b : {a}, {b}) outs(%zeros : {c})")} -> {c}
  return %product : {c}
}}
"""


def product(rows: int, inner: int, columns: int, element: str) -> Plain:
    left, right = (rows, inner), (inner, columns)
    source = contraction("linalg.matmul OPERANDS", left, right, element)
    name = f"linalg.matmul {rows}x{inner}x{columns}"
    return Plain(name, element, source, [left, right], suite.matmul(rows, inner, columns))


def generic_product(rows: int, inner: int, columns: int, element: str) -> Plain:
    left, right = (rows, inner), (inner, columns)
    generic = f"""linalg.generic {{
    indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>,
                     affine_map<(i, j, k) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  }} OPERANDS {{
  ^bb0(%x: {element}, %y: {element}, %sum: {element}):
    %term = arith.mulf %x, %y : {element}
    %next = arith.addf %sum, %term : {element}
    linalg.yield %next : {element}
  }}"""
    source = contraction(generic, left, right, element)
    name = f"product as a generic {rows}x{inner}x{columns}"
    return Plain(name, element, source, [left, right], suite.matmul(rows, inner, columns))


def memref_product(rows: int, inner: int, columns: int, element: str) -> Plain:
    left, right = (rows, inner), (inner, columns)
    a, b, c = (shaped(shape, element, "memref") for shape in [left, right, (rows, columns)])
    source = f"""func.func @kernel(%a: {a}, %b: {b}, %c: {c}) {{
  %zero = arith.constant 0.0 : {element}
  linalg.fill ins(%zero : {element}) outs(%c : {c})
  linalg.matmul ins(%a, %b : {a}, {b}) outs(%c : {c})
  return
}}
"""
    name = f"linalg.matmul on memrefs {rows}x{inner}x{columns}"
    # IREE takes only tensors.
    on_tensors = product(rows, inner, columns, element)
    return replace(on_tensors, name=name, source=source, iree_source=on_tensors.source)


def batched_product(batch: int, rows: int, inner: int, columns: int, element: str) -> Plain:
    """Toy has no batched product. One tall product multiplies as much, and reads less."""
    left, right = (batch, rows, inner), (batch, inner, columns)
    source = contraction("linalg.batch_matmul OPERANDS", left, right, element)
    name = f"linalg.batch_matmul {batch}x{rows}x{inner}x{columns}"
    return Plain(name, element, source, [left, right], suite.matmul(batch * rows, inner, columns))


def named_softmax(rows: int, columns: int, element: str) -> Plain:
    ty = shaped((rows, columns), element)
    source = f"""func.func @kernel(%a: {ty}) -> {ty} {{
  %empty = tensor.empty() : {ty}
  %result = linalg.softmax dimension(1) ins(%a : {ty}) outs(%empty : {ty}) -> {ty}
  return %result : {ty}
}}
"""
    name = f"linalg.softmax {rows}x{columns}"
    return Plain(name, element, source, [(rows, columns)], suite.softmax(rows, columns))


def generic_softmax(rows: int, columns: int, element: str) -> Plain:
    matrix, column = shaped((rows, columns), element), shaped((rows,), element)
    source = f"""#each = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
#reduce = {{indexing_maps = [#each, #row], iterator_types = ["parallel", "reduction"]}}
#spread = {{indexing_maps = [#each, #row, #each], iterator_types = ["parallel", "parallel"]}}

func.func @kernel(%a: {matrix}) -> {matrix} {{
  %zero = arith.constant 0.0 : {element}
  %lowest = arith.constant {MINUS_INFINITY[element]} : {element}
  %matrix = tensor.empty() : {matrix}
  %column = tensor.empty() : {column}
  %lows = linalg.fill ins(%lowest : {element}) outs(%column : {column}) -> {column}
  %largest = linalg.generic #reduce ins(%a : {matrix}) outs(%lows : {column}) {{
  ^bb0(%x: {element}, %most: {element}):
    %next = arith.maximumf %most, %x : {element}
    linalg.yield %next : {element}
  }} -> {column}
  %weights = linalg.generic #spread ins(%a, %largest : {matrix}, {column})
      outs(%matrix : {matrix}) {{
  ^bb0(%x: {element}, %most: {element}, %unused: {element}):
    %shifted = arith.subf %x, %most : {element}
    %weight = math.exp %shifted : {element}
    linalg.yield %weight : {element}
  }} -> {matrix}
  %zeros = linalg.fill ins(%zero : {element}) outs(%column : {column}) -> {column}
  %totals = linalg.generic #reduce ins(%weights : {matrix}) outs(%zeros : {column}) {{
  ^bb0(%x: {element}, %sum: {element}):
    %next = arith.addf %sum, %x : {element}
    linalg.yield %next : {element}
  }} -> {column}
  %result = linalg.generic #spread ins(%weights, %totals : {matrix}, {column})
      outs(%matrix : {matrix}) {{
  ^bb0(%x: {element}, %total: {element}, %unused: {element}):
    %share = arith.divf %x, %total : {element}
    linalg.yield %share : {element}
  }} -> {matrix}
  return %result : {matrix}
}}
"""
    name = f"softmax as generics {rows}x{columns}"
    return Plain(name, element, source, [(rows, columns)], suite.softmax(rows, columns))


def chain(
    name: str, rows: int, columns: int, element: str, operation: Callable[[str, str], str]
) -> Plain:
    """`(a * b + c) * a - b`, where `operation` writes each step from its name and operands."""
    ty = shaped((rows, columns), element)
    steps = [("mul", "%a, %b"), ("add", "%0, %c"), ("mul", "%1, %a"), ("sub", "%2, %b")]
    body = "".join(
        f"  %{number} = {operation(step, f'ins({ins} : {ty}, {ty}) outs(%empty : {ty})')} -> {ty}\n"
        for number, (step, ins) in enumerate(steps)
    )
    source = f"""#each = affine_map<(i, j) -> (i, j)>
#binary = {{indexing_maps = [#each, #each, #each], iterator_types = ["parallel", "parallel"]}}

func.func @kernel(%a: {ty}, %b: {ty}, %c: {ty}) -> {ty} {{
  %empty = tensor.empty() : {ty}
{body}  return %3 : {ty}
}}
"""
    shapes: list[Shape] = [(rows, columns)] * 3
    return Plain(f"{name} {rows}x{columns}", element, source, shapes, suite.chain(rows, columns))


def named_chain(rows: int, columns: int, element: str) -> Plain:
    def named(step: str, operands: str) -> str:
        return f"linalg.{step} {operands}"

    # IREE's newer MLIR has no `linalg.mul`.
    plain = chain("chain of named operations", rows, columns, element, named)
    return replace(plain, iree_source=generic_chain(rows, columns, element).source)


def generic_chain(rows: int, columns: int, element: str) -> Plain:
    def generic(step: str, operands: str) -> str:
        return f"""linalg.generic #binary {operands} {{
  ^bb0(%x: {element}, %y: {element}, %unused: {element}):
    %z = arith.{step}f %x, %y : {element}
    linalg.yield %z : {element}
  }}"""

    return chain("chain of generics", rows, columns, element, generic)


# Each kind of work in a power of two and in an awkward size.
PLAIN = [
    plain
    for element in ELEMENTS
    for plain in [
        product(64, 64, 64, element),
        product(512, 512, 512, element),
        product(251, 263, 257, element),
        product(1001, 997, 1003, element),
        generic_product(512, 512, 512, element),
        memref_product(512, 512, 512, element),
        memref_product(251, 263, 257, element),
        batched_product(16, 128, 128, 128, element),
        batched_product(13, 101, 67, 93, element),
        named_softmax(1024, 1024, element),
        named_softmax(3001, 301, element),
        generic_softmax(1024, 1024, element),
        generic_softmax(3001, 301, element),
        named_chain(2048, 1024, element),
        named_chain(151, 113, element),
        generic_chain(128, 128, element),
        generic_chain(2003, 1999, element),
    ]
]
