"""Programs whose compile time is measured, each with the numbers that it must print."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from common import ROOT
from suite import Array, Shape
from workload_suite import gpt2_parts

NUMBER = r"-?(\d[\d.]*(e[-+]\d+)?|inf|nan)"
SEED = np.array([[0.5, 0.25], [0.125, 0.75]])


@dataclass
class Program:
    source: str
    expected: Array


def numbers(printed: str) -> Array:
    """What a program printed, without its words."""
    words = printed.split()
    return np.array([word for word in words if re.fullmatch(NUMBER, word)], dtype=float)


def example(name: str) -> Program:
    path = ROOT / f"examples/{name}.toy"
    printed = path.with_suffix(".out").read_text()
    return Program(path.read_text(), numbers(printed))


def examples() -> list[str]:
    return sorted(path.stem for path in (ROOT / "examples").glob("*.toy"))


def tutorial_sized() -> Program:
    return example("ch7-structs")


def literal(size: int) -> Program:
    a = np.random.default_rng(0).random((size, size)).round(3)
    source = f"def main() {{\n  var a = {a.tolist()};\n  print(transpose(a) * a + a);\n}}\n"
    return Program(source, a.T * a + a)


def statements(count: int) -> Program:
    lines = [f"var k = {SEED.tolist()};", "var v0 = k;"]
    value = SEED
    for n in range(count):
        lines.append(f"var v{n + 1} = transpose(v{n}) * k + k;")
        value = value.T * SEED + SEED
    body = "\n  ".join([*lines, f"print(v{count});"])
    return Program(f"def main() {{\n  {body}\n}}\n", value)


def functions(count: int) -> Program:
    """A chain of different functions, each calling the one before."""
    lines = ["def f0(a) { return a; }"]
    value = SEED
    for n in range(1, count + 1):
        lines.append(f"def f{n}(a) {{ return transpose(f{n - 1}(a)) * a + {n}; }}")
        value = value.T * SEED + n
    lines.append(f"def main() {{ print(f{count}({SEED.tolist()})); }}\n")
    return Program("\n".join(lines), value)


def prints(count: int) -> Program:
    body = "".join(f"  print([{n}, 0.5] * 2);\n" for n in range(count))
    return Program(f"def main() {{\n{body}}}\n", np.array([[2.0 * n, 1] for n in range(count)]))


def wide_struct(count: int) -> Program:
    """A struct of so many fields, which two calls make and two others add up."""
    fields = " ".join(f"var f{n};" for n in range(count))
    values = ", ".join(f"x + {n}" for n in range(count))
    total = " + ".join(f"s.f{n}" for n in range(count))
    source = f"""struct Wide {{ {fields} }}
def make(x) {{ Wide s = {{{values}}}; return s; }}
def total(Wide s) {{ return {total}; }}
def main() {{ print(total(make([1, 2]))); print(total(make([3, 4]))); }}
"""
    return Program(source, np.arange(1.0, 5.0) * count + sum(range(count)))


def calls_in_loops(count: int) -> Program:
    """A chain of functions, each calling the one before from a loop."""
    lines = ["def f0(a) { return a; }"]
    for n in range(1, count + 1):
        loop = f"for i in range(1) {{ a = f{n - 1}(a) + 1; }}"
        lines.append(f"def f{n}(a) {{ {loop} return a; }}")
    lines.append(f"def main() {{ print(f{count}({SEED.tolist()})); }}\n")
    return Program("\n".join(lines), SEED + count)


def call_tree(depth: int) -> Program:
    lines = ["def f0(a) { return transpose(a) + 1; }"]
    lines += [f"def f{n + 1}(a) {{ return f{n}(f{n}(a)); }}" for n in range(depth)]
    lines.append(f"def main() {{ print(f{depth}({SEED.tolist()})); }}\n")
    return Program("\n".join(lines), SEED + 2**depth)


def write_stopped_gpt2(folder: Path) -> Path:
    """Writes gpt2.toy, changed to print a word and then fail, and files of DistilGPT2's shapes.

    The compiler cannot know that the file which it fails to read is missing, so it compiles the
    whole program. The other files are never read but for their headers, and take no space.
    """
    layers, width = 6, 768
    shapes: dict[str, Shape] = {"wte.weight": (50257, width), "wpe.weight": (1024, width)}
    shapes |= {"prompt": (12,), "temperature": (), "seeds": (40,)}
    names = ["ln_1", "attn.c_attn", "attn.c_proj", "ln_2", "mlp.c_fc", "mlp.c_proj", "ln_f"]
    for name, shape in zip(names, gpt2_parts(layers, width).values(), strict=True):
        shapes |= {f"{name}.weight": shape, f"{name}.bias": (shape[0], shape[-1])}
    for name, shape in shapes.items():
        np.lib.format.open_memmap(folder / f"{name}.npy", "w+", np.float32, shape)

    source = (ROOT / "examples/gpt2/gpt2.toy").read_text()
    stop = 'print("started"); var missing<1> = load("missing.npy"); print(missing);'
    path = folder / "gpt2.toy"
    path.write_text(source.replace("def main() {", f"def main() {{ {stop}"))
    return path


# The same million numbers, printed by Toy and by C.
PRINT_TOY = "def main() { var a<1000, 1000> = range(1000000); print((a - 500000) / 997); }\n"
PRINT_C = r"""#include <stdio.h>
int main(void) {
  for (int i = 0; i < 1000000; i++) {
    printf("%f ", (i - 500000) / 997.0);
    if (i % 1000 == 999)
      putchar('\n');
  }
}
"""
