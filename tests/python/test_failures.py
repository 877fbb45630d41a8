"""Errors are exceptions, and nothing that a function does ends Python or holds it up."""

import contextlib
import io
import os
import pickle
import signal
import subprocess
import sys
import textwrap
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import toyc


def test_a_faulty_program_has_the_rendered_error_and_its_fields():
    with pytest.raises(toyc.CompileError) as raised:
        toyc.compile("def f(x) {\n  return sqrtt(x) + y;\n}")
    for error in [raised.value, pickle.loads(pickle.dumps(raised.value))]:
        assert (error.code, error.file, error.line, error.column) == ("E0011", "<string>", 2, 10)
        assert (error.message, error.help) == (
            "there is no function `sqrtt`",
            "did you mean `sqrt`?",
        )
        assert error.labels == [("not defined", 2, 10, 2, 15)]
        assert [each.code for each in error.diagnostics] == ["E0011", "E0010"]
        assert " 2 │   return sqrtt(x) + y;" in str(error) == error.rendered


def test_shapes_are_checked_as_soon_as_they_are_known():
    source = "def add(a, b) { return a + b; } def f(a) { return add(a, [1, 2]); }"
    with pytest.raises(toyc.CompileError, match="E0032"):
        toyc.compile(source + "def main() { f([1, 2, 3]); }")
    f = toyc.compile(source).f
    with pytest.raises(toyc.CompileError) as raised:
        f(np.ones(3))
    assert raised.value.notes == ["the calls that lead here: f(<3>) -> add(<3>, <2>)"]
    assert_array_equal(f(np.ones(2)), [2, 3])


def test_a_warning_is_one_in_python():
    with pytest.warns(toyc.CompileWarning, match="maximum"):
        toyc.compile("def f(x) { return max(x, 0.0); }")


def test_missing_c_functions():
    with pytest.raises(toyc.CompileError, match="no-such-library"):
        toyc.compile("", load="./no-such-library.so")
    with pytest.raises(toyc.CompileError, match="no_such_function"):
        toyc.compile("extern def no_such_function(); def f() { no_such_function(); }").f()


def test_each_module_has_its_own_c_library_as_it_was_then(monkeypatch):
    source, modules = "extern def scale(x<>) -> <>;", []
    for factor in [2, 3]:
        helper = f"double factor(void) {{ return {factor}; }}"
        Path("c.c").write_text(helper + "double scale(double x) { return factor() * x; }")
        subprocess.run(["cc", "-shared", "-fPIC", "c.c", "-o", "c.so"], check=True)
        modules.append(toyc.compile(source, load=[Path("c.so")]))
    monkeypatch.chdir("..")
    assert [m.scale(4) for m in modules] == [8, 12]
    with pytest.raises(toyc.CompileError, match="E0056"):
        toyc.compile(source).scale(4)


def test_a_bad_index_comes_after_what_was_printed(capsys):
    m = toyc.compile('def at(a, i) {\n  print("at", i);\n  return a[i];\n}')
    with pytest.raises(toyc.RunError) as raised:
        m.at([10, 20], 2)
    error = raised.value
    assert (error.code, error.message, error.line) == (
        "E0067",
        "index 2 is not in an axis of size 2",
        3,
    )
    assert m.at([10, 20], 1) == 20
    assert capsys.readouterr() == ("at 2.000000 \nat 1.000000 \n", "")


def test_files():
    m = toyc.compile("""
        def read() { var a<2> = load("a.npy"); return a; }
        def write(a) { save("a.npy", a); }
        def fail(a) { save("no/a.npy", a); }
        def main() { print(load("a.npy")); }
    """)
    with pytest.raises(toyc.RunError, match=r"cannot load 'a\.npy': No such file"):
        m.read()
    with pytest.raises(toyc.RunError, match=r"cannot save 'no/a\.npy'"):
        m.fail(1)
    m.write([1, 2, 3])
    descriptors = len(list(Path("/proc/self/fd").iterdir()))
    with pytest.raises(toyc.RunError, match="its shape is <3>"):
        m.read()
    assert len(list(Path("/proc/self/fd").iterdir())) == descriptors
    m.write([1, 2])
    assert_array_equal(m.read(), [1, 2])


def test_too_little_memory():
    m = toyc.compile(
        "def large(n) { return zeros(n); }"
        "def f(n) { return sum(random(1, n, n) @ random(2, n, n)); }"
    )
    for function, n in [(m.large, 10**17), (m.f, 10**8)]:
        with pytest.raises(toyc.RunError, match="E0045"):
            function(n)


def test_a_call_that_stops_gives_its_memory_back():
    def mapped():
        return int(Path("/proc/self/statm").read_text().split()[0]) * os.sysconf("SC_PAGE_SIZE")

    f = toyc.compile(
        "def f(a, i) { var b = a + 1; var c = a[0] + 2; return b[i] + c[i]; }", opt=False
    ).f
    a = np.ones((1000, 1000))
    f(a, 0)
    before = mapped()
    for _ in range(100):
        with pytest.raises(toyc.RunError):
            f(a, 1000)
    assert mapped() - before < 10 * a.nbytes


def test_printing_is_that_of_the_command(capsys):
    body = 'print(range(3) / 7); print("π%", 1e300, digits=3); print(random(1, 300, 300));'
    source = f"def main() {{ {body} }}"
    command = subprocess.run(
        [sys.executable, "-m", "toyc"], input=source.encode(), capture_output=True, check=True
    )
    toyc.compile(source).main()
    assert capsys.readouterr().out == command.stdout.decode()


def test_a_failed_write_stops_the_function():
    closed = io.StringIO()
    closed.close()
    with contextlib.redirect_stdout(closed), pytest.raises(ValueError, match="closed file"):
        toyc.compile("def f() { while true { print(1); } }").f()


CALL_TREE = "".join(f"def f{n}(x) {{ return f{n - 1}(f{n - 1}(x)); }}\n" for n in range(1, 61))
# None would end within a lifetime.
ENDLESS = {
    "while": "def f(x) { while x > 0 { x += 1; } return x; }",
    "with no result": "def f(x) { while true { } }",
    "for": "def f(x) { for i in range(x * 1e15) { x = sin(x); } return x; }",
    "nested": "def f(x) { for i in range(1e7) { for j in range(1e7) { x = sin(x); } } return x; }",
    "threads": "def f(x) { var a = x + zeros(300, 300);"
    "while a[0, 0] > 0 { a = tanh(a @ a); } return a; }",
    "one operation": "def f(x) { var a = range(1e7); return sum(sin(reshape(a, -1, 1) + a)); }",
    "calls": CALL_TREE + "def f0(x) { return sin(x); } def f(x) { return f60(x); }",
    "C": "extern def cbrt(x<>) -> <>; def f(x) { while x > 0 { x = cbrt(x); } return x; }",
}


class Started(io.StringIO):
    """Standard output that has another thread act once the function has begun to print."""

    def __init__(self, action):
        super().__init__()
        self.timer = threading.Timer(0.05, action)

    def write(self, text):
        self.timer.start()
        return len(text)


@pytest.mark.parametrize("name", ENDLESS)
def test_ctrl_c_stops_a_long_call(name):
    """The thread that sends the signal can run only if the lock is released."""
    m = toyc.compile(
        ENDLESS[name]
        + (
            "def g(x) { print(x); f(x); }"
            if name == "with no result"
            else "def g(x) { print(x); return f(x); }"
        )
        + "def h(a) { return a @ a; }"
    )
    output = Started(lambda: os.kill(os.getpid(), signal.SIGINT))
    with contextlib.redirect_stdout(output), pytest.raises(KeyboardInterrupt):
        m.g(1)
    assert_array_equal(m.h(np.ones((200, 200))), np.full((200, 200), 200))


def test_short_loops_do_not_poll():
    m = toyc.compile(
        "def f(a) { for i in range(100) { a = tanh(a @ a); } return a; }"
        "def g(a, n) { for i in range(n) { a += a; } return a; }"
    )
    assert "toy_rt_poll" not in m.f.ir("mlir-llvm", np.ones((8, 8)))
    assert "toy_rt_poll" in m.g.ir("mlir-llvm", np.ones((8, 8)), 3)


def test_threads_compile_call_and_fail_at_once():
    f = toyc.compile("def f(a, i) { return (a @ a)[i]; }").f

    def work(number):
        a = np.random.default_rng(number).random((150 + number % 3,) * 2)
        assert_allclose(f(a, number), (a @ a)[number])
        with pytest.raises(toyc.RunError, match=f"index {1000 + number} is"):
            f(a, 1000 + number)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(40)))
    assert f.compilations == 3


def succeeds(script):
    command = [sys.executable, "-u", "-c", textwrap.dedent(script)]
    ended = subprocess.run(command, capture_output=True, timeout=300, check=False)
    assert (ended.returncode, ended.stderr) == (0, b"")


@pytest.mark.parametrize("call", ["m.spin()", "m.talk()", "m.total(single)", "m.new(n)"])
def test_python_can_end_while_another_thread_calls(call):
    succeeds(f"""
        import itertools, threading, time, numpy, toyc
        m = toyc.compile("def spin() {{ while 1 {{}} }} def talk() {{ while 1 {{ print(1); }} }}"
                         "def total(x) {{ return sum(x); }} def new(n) {{ return zeros(n); }}")
        single = numpy.ones(10**6, "f4")
        threading.Thread(target=lambda: [{call} for n in itertools.count(1)], daemon=True).start()
        time.sleep(0.5)
    """)


def test_a_fork_while_another_thread_compiles():
    succeeds("""
        import itertools, os, threading, warnings, toyc
        warnings.simplefilter("ignore", DeprecationWarning)
        new = toyc.compile("def new(n) { return size(zeros(n)); }").new
        threading.Thread(target=lambda: [new(n) for n in itertools.count(1)], daemon=True).start()
        for _ in range(30):
            if os.fork() == 0:
                os._exit(new(10**6) != 10**6)
            assert os.wait()[1] == 0
    """)


def test_too_little_memory_to_compile():
    succeeds("""
        import resource, numpy, toyc
        f = toyc.compile("def f(x) { return x; }").f
        mapped = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (mapped + (100 << 20), -1))
        try:
            f(1)
        except toyc.CompileError as error:
            assert error.code == "E0045"
        else:
            assert False
    """)
