"""Branches, loops, early exits, fields and new words as names, against the same in Python."""

from itertools import product

import numpy as np
from table import Inputs, Row, TableTest, cases_of

DEFINITIONS = """
struct Pair { var a; var b; }
struct Nest { Pair pair; var c; }

def sign(x) {
  if x < 0 { return -1; } else if x > 0 { return 1; }
  return 0;
}

def find(a, wanted) {
  for row in range(size(a, 0)) {
    for column in range(size(a, 1)) {
      if a[row, column] == wanted { return [row, column]; }
    }
  }
  return [-1, -1];
}

def gcd(a, b) {
  while b {
    if a % b == 0 { return b; }
    var rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

def ordered(Pair p) {
  if p.a <= p.b { return p; }
  Pair swapped = {p.b, p.a};
  return swapped;
}

# How often a loop runs, and the sum and the last of its counter.
def visits(start, stop, step) {
  var seen = [0, 0, 0];
  for i in range(start, stop, step) { seen = [seen[0] + 1, seen[1] + i, i]; }
  return seen;
}
"""

ROWS: list[Row] = [
    ("if n > 3 { v *= 2; } v", "v * 2"),
    ("if n > 30 { v *= 2; } v", "v"),
    ("if n < 3 { v += 1; } else { v -= 1; } v", "v - 1"),
    (
        "if n < 3 { n = 1; } else if n < 9 { n = 2; } else if n < 99 { n = 3; } else { n = 4; } n",
        "2",
    ),
    ("if [[n]] { v = -v; } v", "-v"),
    ("if nan { n = 0; } n", "0 if nan else n"),
    ("if -0.0 * n { n = 0; } n", "n"),
    ("if false { n = 0; } else if true { n += 1; } n", "n + 1"),
    # Only one branch runs, so a bad index in the other is harmless.
    ("if n < 3 { n = v[n * 100]; } n", "n"),
    ("for i in range(n - 7) { n = v[n * 100]; } n", "n"),
    ("var w = v; if n { w[0] = 0; } else { v[1] = 0; } v - w", "v * (np.arange(9) == 0)"),
    ("[sign(n), sign(-n), sign(n - n), sign(nan)]", "[1, -1, 0, 0]"),
    ("while max(v) > 1 { v /= 2; } v", "while v.max() > 1: v /= 2\nv"),
    ("while n < 0 { v += 1; } v", "v"),
    (
        "var k = 0; while n != 1 { if n % 2 { n = 3 * n + 1; } else { n /= 2; } k += 1; } k",
        "k = 0\nwhile n != 1: n, k = 3 * n + 1 if n % 2 else n // 2, k + 1\nk",
    ),
    (
        "while true { n *= 2; if n > 99 { break; } n += 1; } n",
        "while (n := n * 2) < 100: n += 1\nn",
    ),
    ("var s = 0; while n { n -= 1; if n % 2 { continue; } s += n; } s", "sum(range(0, n, 2))"),
    ("var s = 0; for i in range(n) { s += v[i]; } s", "v[:n].sum()"),
    ("var s = 0; for i in range(2, n) { s += v[i]; } s", "v[2:n].sum()"),
    ("var s = 0; for i in range(8, 0, -3) { s = s * 10 + i; } s", "852"),
    ("var s = 0; for i in range(n) { n += 1; s += 1; } s", "n"),
    (
        "var s = 0; for i in range(9) { if v[i] % 2 { continue; } s += v[i]; } s",
        "v[v % 2 == 0].sum()",
    ),
    ("for i in range(9) { if v[i] == 9 { break; } v[i] = 0; } v", "v[: v.argmax()] = 0; v"),
    ("for i in range(5) { for j in range(i) { m[i, j] = 0; } } m", "np.triu(m)"),
    (
        "for i in range(5) { for j in range(6) { if j > i { break; } m[i, j] = 0; } m[i] += 1; } m",
        "np.triu(m, 1) + 1",
    ),
    (
        "for i in range(1, 9) { var x = v[i]; var j = i;"
        " while j > 0 && v[j - 1] > x { v[j] = v[j - 1]; j -= 1; } v[j] = x; } v",
        "np.sort(v)",
    ),
    (
        "var w = -v; for i in range(n) { var old = v; v = w; w = old + 1; } [v, w]",
        "w = -v\nfor i in range(n): v, w = w, v + 1\n[v, w]",
    ),
    ("[find(m, n), find(m, 0)]", "[np.argwhere(m == n)[0], [-1, -1]]"),
    ("[gcd(n * 12, 18), gcd(n, 0), gcd(35, n)]", "np.gcd([n * 12, n, 35], [18, 0, n])"),
    ("Pair p = {n, 2}; Pair q = ordered(p); Pair r = ordered(q); [q.a, q.b, r.a]", "[2, n, 2]"),
    ("Pair p = {v, n}; Pair q = p; p.a = v * 2; p.b += 1; p.a * p.b - q.a", "v * 2 * (n + 1) - v"),
    (
        "Nest s = {{v, n}, 0,}; while s.c < 3 { s.pair.a[s.c] *= s.pair.b; s.c += 1; } s.pair.a",
        "v[:3] *= n; v",
    ),
    ("Nest s = {{v, n}, 0}; Pair p = {-v, 1}; if n { s.pair = p; } s.pair.a + s.pair.b", "1 - v"),
    (
        "var if = n; var while = 2; var else = 3; var const = 4; var break = 5; var true = 6;"
        " if = if + while; break += else; [if, const, break, true]",
        "[n + 2, 4, 8, 6]",
    ),
]


class Control(TableTest):
    def test_branches_loops_and_fields(self) -> None:
        inputs: Inputs = {"n": 7, "nan": np.nan, "v": self.distinct(9), "m": self.distinct(5, 6)}
        self.verify(cases_of(ROWS, inputs), DEFINITIONS)

    def test_every_range(self) -> None:
        ranges = [*product([-4, 0, 1, 5], [-4, 0, 1, 5], [-3, -1, 1, 2, 7])]
        ranges += [(-(2**53), 2**53, 2**52), (2**53, 2**53 - 1, -1)]
        python = "[[len(r), sum(r), r[-1] if r else 0] for r in (range(*row) for row in ranges)]"
        at_run_time = (
            "var seen = zeros(size(ranges, 0), 3); for k in range(size(ranges, 0))"
            " { seen[k] = visits(ranges[k, 0], ranges[k, 1], ranges[k, 2]); } seen"
        )
        static = "[" + ", ".join(f"visits{each}" for each in ranges) + "]"
        rows: list[Row] = [(at_run_time, python), (static, python)]
        self.verify(cases_of(rows, {"ranges": ranges}), DEFINITIONS)

    def test_a_definition_hides_a_built_in(self) -> None:
        names = ["where", "pow", "floor", "sin", "mean", "argmax", "reshape", "zeros", "ones"]
        names += ["concatenate", "random", "size", "grad", "matmul"]
        definitions = "".join(f"def {name}(x) {{ return x + 1; }}\n" for name in names)
        rows: list[Row] = [(f"{name}(v)", "v + 1") for name in names]
        self.verify(cases_of([*rows, "v @ v", "v ** 2"], {"v": self.distinct(3)}), definitions)
