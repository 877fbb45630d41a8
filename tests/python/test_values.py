"""What a function takes and gives, and when it is compiled."""

import tracemalloc
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import toyc

SOURCE = """
struct Line { var slope; var offset; }
struct Model { Line line; var scale; var name; }

def same(x) { return x; }
def norm(x) { return sqrt(sum(x * x, -1)); }
def minus(a, b) { return a - b; }
def total(x) { return sum(x); }
def at(Line line, x) { return line.slope * x + line.offset; }
def doubled(Model m) { m.line.slope *= 2; return m; }
def pair(x) { return {x, sum(x)}; }
def four(x) { return {x, x, {x, x, x, x}, 1}; }
def clear(a) { a[0] = 0; return a; }
def filled(n, value) { return zeros(n) + value; }
def along(x, axis) { return sum(x, axis); }
def repeat(x, n) { for i in range(n) { x *= 2; } return x; }
def power(x, n) { var y = 1; for i in range(n) { y *= x; } return y; }
def slope(x, n) { return grad(power, x, n); }
def nothing(x) { }
def exp(x) { return x + 1; }
def lambda(x) { return x; }
def llvm(x) { return x; }
export def fixed(a<2>, s<>) { return a * s; }
def main() { print(1); }
"""
MATRIX = np.arange(6.0).reshape(2, 3)


@pytest.fixture(params=[True, False], ids=["opt", "plain"])
def m(request):
    return toyc.compile(SOURCE, opt=request.param)


def test_each_list_of_shapes_is_compiled_once(m):
    for shape, compilations in [
        ((3, 4), 1),
        ((3, 4), 1),
        ((4, 3), 2),
        ((2, 300, 301), 3),
        ((3, 4), 3),
    ]:
        x = np.random.default_rng(compilations).random(shape)
        assert_allclose(m.norm(x), np.linalg.norm(x, axis=-1), rtol=1e-14)
        assert m.norm.compilations == compilations


def test_compiling_again_gives_the_new_code():
    versions = [toyc.compile(f"def f(x) {{ return x + {n}; }}") for n in range(3)]
    assert [version.f(10) for version in versions] == [10, 11, 12]


def test_a_function_outlives_its_module():
    f = toyc.compile("def f(x) { return x + 1; }").f
    assert f(1) == 2


def unaligned():
    array = np.zeros(MATRIX.nbytes + 1, np.uint8)[1:].view(np.float64).reshape(2, 3)
    array[...] = MATRIX
    return array


@pytest.mark.parametrize(
    "value",
    [
        *(MATRIX.astype(kind) for kind in ["f2", "f4", "g", ">f8", "i1", "u8", "?"]),
        np.asfortranarray(MATRIX),
        MATRIX[::-1, ::2],
        np.broadcast_to(MATRIX[1], (4, 3)),
        np.frombuffer(MATRIX.tobytes()),
        unaligned(),
        MATRIX.view(type("Subclass", (np.ndarray,), {})),
        MATRIX.tolist(),
        (1, 2.5),
        range(3),
        np.ones((1, 1)),
    ],
)
def test_arrays_are_converted(value):
    result = toyc.compile(SOURCE).same(value)
    assert type(result) is np.ndarray
    assert_array_equal(result, np.asarray(value, np.float64), strict=True)
    assert not np.shares_memory(result, np.asarray(value))


def test_numbers_come_back_as_floats(m):
    for value in [3, 2.5, True, 2**70, Fraction(1, 4), np.float32(0.5), np.int8(-3), np.array(7.0)]:
        result = m.same(value)
        assert (type(result), result) == (float, float(value))
    assert m.same.compilations == 1


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (1j, "not complex"),
        (np.ones(2, complex), "not ndarray of complex128"),
        ("1", "not str"),
        (None, "not NoneType"),
        (np.array([1.0], object), "of object"),
        (np.zeros(2, "M8[s]"), "of datetime64"),
        (np.timedelta64(1), "not timedelta64"),
        ([[1], [2, 3]], "cannot be made a tensor"),
        (10**400, "cannot be made a tensor"),
        (np.ma.masked_less([1.0, 2.0], 2), "masked"),
        (np.ones((2, 0)), "is empty"),
        ({"slope": 1, "offset": 2}, "not dict"),
    ],
)
def test_the_rest_are_type_errors(value, words):
    with pytest.raises(TypeError, match=f"^norm\\(\\) argument 'x' .*{words}"):
        toyc.compile(SOURCE).norm(value)


def test_a_plain_array_is_not_copied():
    total, large = toyc.compile(SOURCE).total, np.ones(1 << 20)

    def allocated(array):
        total(array)
        tracemalloc.start()
        assert total(array) == large.size
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return peak

    assert allocated(large) < 10_000
    assert allocated(large[::-1]) >= large.nbytes


def test_arguments_are_left_alone(m):
    a = np.ones(3)
    assert_array_equal(m.clear(a), [0, 1, 1])
    assert_array_equal(a, [1, 1, 1])


def test_structs_are_dictionaries(m):
    assert_array_equal(m.at({"offset": 1, "slope": [2, 3]}, 10), [21, 31])
    model = m.doubled({"line": {"slope": 2, "offset": 3}, "scale": 4, "name": 5})
    assert model == {"line": {"slope": 4, "offset": 3}, "scale": 4, "name": 5}
    assert m.same(model) == model


def test_a_literal_has_the_names_of_the_one_struct_that_it_fits(m):
    assert m.pair(2) == {"slope": 2, "offset": 2}
    assert m.four(2) == (2, 2, (2, 2, 2, 2), 1)
    assert m.at((2, 3), 10) == 23


def test_a_wrong_dictionary_is_explained(m):
    with pytest.raises(TypeError, match=r"keys \['slope', 'offset'\].*, not \['slope'\]"):
        m.at({"slope": 1}, 2)
    with pytest.raises(TypeError, match=r"is a struct Line.*not ndarray"):
        m.at(MATRIX, 2)
    with pytest.raises(TypeError, match=r"argument 'm\.line\.offset' must be a real number"):
        m.doubled({"line": {"slope": 2, "offset": "3"}, "scale": 4, "name": 5})
    with pytest.raises(TypeError, match="no struct has those fields"):
        m.same({"other": 1})


def test_only_a_number_that_must_be_static_needs_new_code(m):
    assert [m.repeat(1, n) for n in range(4)] == [1, 2, 4, 8]
    assert m.repeat.compilations == 1
    for n, value in [(2, 1), (2, 5), (3, 5), (2, 7)]:
        assert_array_equal(m.filled(n, value), np.full(n, value))
    assert m.filled.compilations == 2
    for axis in [0, -1]:
        assert_array_equal(m.along(MATRIX, axis), MATRIX.sum(axis))
    assert [m.slope(2, 3), m.slope(5, 3), m.slope(2, 4)] == [12, 75, 32]
    assert m.slope.compilations == 2


def test_what_is_static_does_not_depend_on_the_first_values():
    source = """
        def guarded(x, n, i) { if i < size(x) { return zeros(n) + x[i]; } return zeros(n) - 1; }
        def window(x, start, length) { return x[start : start + length]; }
        def area(rows, columns, value) { return size(zeros(rows * columns)) + value; }
    """
    m, x = toyc.compile(source), np.arange(5)
    assert_array_equal(m.guarded(x, 2, 99), [-1, -1])
    with pytest.raises(toyc.RunError):
        m.window(x, 4, 2)
    assert_array_equal(m.window(x, 3, 2), [3, 4])
    assert [m.area(2, 3, 1), m.area(2, 3, 2)] == [7, 8]
    assert m.window.compilations == m.area.compilations == 1


def test_arguments_may_be_named(m):
    assert m.minus(b=1, a=5) == m.minus(5, b=1) == 4
    for args, kwargs in [((1,), {}), ((1, 2, 3), {}), ((1,), {"a": 2}), ((1,), {"c": 2})]:
        with pytest.raises(TypeError, match=r"^minus\(a, b\)"):
            m.minus(*args, **kwargs)


def test_any_function_can_be_called(m, capsys):
    assert m.nothing(MATRIX) is None
    assert m.exp(1) == 2
    assert getattr(m, "lambda")(1) == m.llvm(1) == 1
    assert_array_equal(m.fixed([1, 2], 3), [3, 6])
    m.main()
    assert capsys.readouterr().out == "1.000000 \n"
    with pytest.raises(AttributeError, match="no function 'nrom'"):
        m.nrom  # noqa: B018


def test_extern_functions():
    m = toyc.compile("extern def hypot(x<>, y<>) -> <>; def f(x) { return hypot(x, 4); }")
    assert (m.f(3), m.hypot(5, 12)) == (5, 13)


def test_a_file_as_people_save_it():
    Path("f.toy").write_text("# π\r\ndef f(x) { return 2 * x; }\r\n", encoding="utf-16", newline="")
    assert toyc.compile(Path("f.toy")).f(2) == 4
    with pytest.warns(toyc.CompileWarning, match="Path"), pytest.raises(toyc.CompileError):
        toyc.compile("f.toy")


def test_the_ir_of_each_stage():
    norm = toyc.compile(SOURCE).norm
    expected = {
        "ast": "Proto 'norm'",
        "mlir": "toy.sqrt",
        "mlir-linalg": "linalg.reduce",
        "mlir-affine": "memref<2x3xf64>",
        "mlir-vector": "memref<2x3xf64>",
        "mlir-llvm": "llvm.func",
        "llvm": "void @entry.norm(",
        "asm": "sqrt",
        "html": "</html>",
    }
    for stage, text in expected.items():
        assert text in norm.ir(stage, MATRIX)
    with pytest.raises(ValueError, match="choose from ast, mlir"):
        norm.ir("jit", MATRIX)
