"""Python's own settings, for a process that is ours alone and not a caller's."""

import gc
import sys


def tune_interpreter() -> None:
    # Few of our many objects are in cycles, yet looking for them takes a twentieth of the time.
    gc.set_threshold(20_000)
    # A thread that has encoded a short post should not wait 5 ms to begin the next.
    sys.setswitchinterval(0.0005)
