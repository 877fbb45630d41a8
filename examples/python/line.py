"""Fits a line to points, with the gradient and the loop in Toy."""

import numpy as np

import toyc

m = toyc.compile("""
struct Line { var slope; var offset; }

def loss(Line line, x, y) {
  return mean((line.slope * x + line.offset - y) ** 2);
}

def fit(Line line, x, y, steps) {
  for step in range(steps) {
    Line g = grad(loss, line, x, y);
    line.slope -= 0.1 * g.slope;
    line.offset -= 0.1 * g.offset;
  }
  return line;
}
""")

x = np.linspace(0, 3, 100)
line = m.fit({"slope": 0, "offset": 0}, x, 2 * x + 1, steps=1000)
print(f"y = {line['slope']:.3f} x + {line['offset']:.3f}")

try:
    m.loss(line, x, x[:50])
except toyc.CompileError as error:
    print(f"{error.code} in line {error.line}: {error.message}")
