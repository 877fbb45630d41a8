"""Times what the language promises to be cheap: filling rows one by one, and gradients."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
from common import (
    BenchmarkError,
    Row,
    Table,
    at_most,
    duration,
    library_command,
    measure_rows,
    paired_ratio,
    run,
)
from library import bind
from suite import Array, Shape
from timing import Call, take_turns

FILLING_TARGET, GRADIENT_TARGET = 15, 4
# Ten times the rows of the first still fit in a cache of 1 MB, those of the second leave it, and
# the third is never in it.
FILL_SHAPES = [(1000, 4), (1000, 16), (100_000, 16)]

# Each leaves the running sums of the rows of `x` in `a`, which starts as zeros.
FILLS = {
    "`a[i] = ...` in a `for`": "for i in range(size(x, 0)) { a[i] = a[i - 1] + x[i]; }",
    "under an `if` in a `while`": """
        var i = 0;
        while i < size(x, 0) {
          if i == 0 { a[i] = x[i]; } else { a[i] = a[i - 1] + x[i]; }
          i += 1;
        }""",
    "through a function": "for i in range(size(x, 0)) { a = put(a, i, a[i - 1] + x[i]); }",
    "in a struct's field": """
        Sums s = {a, zeros(size(x, 1))};
        for i in range(size(x, 0)) {
          s.last += x[i];
          s.rows[i] = s.last;
        }
        a = s.rows;""",
}
FILL_DEFINITIONS = """
struct Sums { var rows; var last; }
def put(a, i, row) { a[i] = row; return a; }
"""


@dataclass
class Function:
    """A scalar function of some tensors, which is differentiated by all of them but its data."""

    name: str
    variables: dict[str, Shape]
    data: dict[str, Shape]
    # It has the variables as fields of `p`.
    body: str

    def source(self, result: str) -> str:
        fields = " ".join(f"var {name};" for name in self.variables)
        data = "".join(f", {name}" for name in self.data)
        parameters = ", ".join(declared(*each) for each in (self.variables | self.data).items())
        return f"""
            struct Variables {{ {fields} }}
            def f(Variables p{data}) {{ {self.body} }}
            export def kernel({parameters}) {{
              Variables p = {{{", ".join(self.variables)}}};
              return {result.format(arguments="p" + data)};
            }}"""


FUNCTIONS = [
    Function(
        "two-layer loss, 256x784x128x10",
        {"w1": (784, 128), "b1": (128,), "w2": (128, 10), "b2": (10,)},
        {"x": (256, 784), "y": (256, 10)},
        "return mean((tanh(x @ p.w1 + p.b1) @ p.w2 + p.b2 - y) ** 2);",
    ),
    Function(
        "softmax cross-entropy, 512x256x100",
        {"w": (256, 100)},
        {"x": (512, 256), "y": (512, 100)},
        """var s = x @ p.w;
           s -= max(s, axis=1, keepdims=true);
           return -mean(y * (s - log(sum(exp(s), axis=1, keepdims=true))));""",
    ),
    Function(
        "element-wise chain, 512x512",
        {"a": (512, 512)},
        {"b": (512, 512)},
        "return sum(tanh(p.a * b + 1) * exp(-p.a * p.a) / (2 + b));",
    ),
    Function(
        "recurrent loop, 100 steps of 32x64x64",
        {"w": (64, 64)},
        {"x": (100, 32, 64)},
        """var h = zeros(32, 64);
           for t in range(100) { h = tanh(h @ p.w / 4 + x[t]); }
           return sum(h ** 2);""",
    ),
    Function(
        "loop over 2,000 rows of 64",
        {"a": (2000, 64)},
        {},
        """var total = 0;
           for i in range(2000) { total += sum(tanh(p.a[i])) ** 2; }
           return total;""",
    ),
]


def declared(name: str, shape: Shape) -> str:
    return f"{name}<{', '.join(map(str, shape))}>"


def compiled(source: str, folder: Path, arrays: list[Array]) -> Call:
    """The program's kernel, applied to these inputs and outputs."""
    library = folder / f"{len([*folder.iterdir()])}.so"
    run(library_command(source, library))
    return bind(library, arrays)


def compare(first: Call, second: Call, target: float) -> list[str]:
    rounds = take_turns({"first": first, "second": second})
    ratio = paired_ratio(rounds["second"], rounds["first"])
    times = [duration(median(each)) for each in rounds.values()]
    return [*times, f"{ratio:.2f}", at_most(ratio, target)]


def filling(body: str, shape: Shape, folder: Path) -> list[str]:
    inputs = [np.random.default_rng(0).random((n * shape[0], shape[1])) for n in [1, 10]]
    results = [np.full_like(x, np.nan) for x in inputs]
    calls = []
    for x, result in zip(inputs, results, strict=True):
        source = f"""{FILL_DEFINITIONS}
            export def kernel({declared("x", x.shape)}) {{
              var a = zeros(size(x, 0), size(x, 1));
              {body}
              return a;
            }}"""
        calls.append(compiled(source, folder, [x, result]))
        calls[-1]()
        if not np.allclose(result, x.cumsum(0), rtol=1e-12):
            raise BenchmarkError("the rows differ from NumPy's")
    return compare(calls[0], calls[1], FILLING_TARGET)


def gradient(function: Function, folder: Path) -> list[str]:
    random = np.random.default_rng(0)
    variables = [random.random(shape) - 0.5 for shape in function.variables.values()]
    inputs = variables + [random.random(shape) - 0.5 for shape in function.data.values()]
    value, slopes = np.full(1, np.nan), [np.full_like(each, np.nan) for each in variables]
    evaluate = compiled(function.source("[f({arguments})]"), folder, [*inputs, value])
    differentiate = compiled(function.source("grad(f, {arguments})"), folder, inputs + slopes)
    cells = compare(evaluate, differentiate, GRADIENT_TARGET)

    # The gradient must give the function's slope in a random direction.
    directions = [1e-6 * random.standard_normal(each.shape) for each in variables]
    values = []
    for distance in [1, -2]:
        for variable, direction in zip(variables, directions, strict=True):
            variable += distance * direction
        evaluate()
        values.append(value[0])
    predicted = 2 * sum(np.vdot(*pair) for pair in zip(slopes, directions, strict=True))
    if not np.isclose(values[0] - values[1], predicted, rtol=1e-4, atol=0):
        raise BenchmarkError("the gradient differs from a finite difference")
    return cells


def rows(folder: Path) -> Iterator[Row]:
    fills = Table(
        "Filling rows one by one", "Update", "Time", "Ten times the rows", "Ratio", "Target"
    )
    for shape in FILL_SHAPES:
        for name, body in FILLS.items():
            size = f"{shape[0]:,} rows of {shape[1]}"
            yield fills, f"{size}, {name}", partial(filling, body, shape, folder)
    gradients = Table("Gradients", "Function", "Value", "Gradient", "Ratio", "Target")
    for function in FUNCTIONS:
        yield gradients, function.name, partial(gradient, function, folder)


def main() -> None:
    measure_rows(__doc__, rows)


if __name__ == "__main__":
    main()
