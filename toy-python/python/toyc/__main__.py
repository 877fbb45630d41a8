"""The `toyc` command, and `toyc-ch1` to `toyc-ch7`, which it tells apart by their names."""

import signal
import sys
from typing import NoReturn

from . import _native


def main() -> NoReturn:
    # Python would only note a Ctrl-C, and act on it when the compiler had finished.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.main(sys.argv))


if __name__ == "__main__":
    main()
