"""Each of these searches would run for ever, so a failure is a timeout."""

import signal
import subprocess
import sys

import pytest

PRELUDE = """
import math, threading, time
from ninefold import *
start = Ultimate("codingame")
"""

# A Python thread can print this only if the search has released the GIL.
ANNOUNCE = """
threading.Timer(0.2, print, ["searching"], {"flush": True}).start()
try:
    %s
except KeyboardInterrupt:
    print("interrupted", Engine().search(start, depth=2).depth)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGINT")
@pytest.mark.parametrize(
    "call",
    [
        "Engine().search(start, time=math.inf)",
        "Engine(threads=2).analyze(start, time=math.inf)",
        "Engine().solve(start)",
        "Engine(threads=2).solve(start, result_only=True)",
        "Ai('max', time=math.inf).choose(start)",
        "list(solve_many([start] * 5, threads=2))",
    ],
)
def test_a_search_releases_the_gil_and_answers_ctrl_c(call: str) -> None:
    # A test run in the background inherits a SIGINT that is ignored.
    listen = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    command = [sys.executable, "-c", listen + PRELUDE + ANNOUNCE % call]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, bufsize=1) as child:
        try:
            assert child.stdout is not None
            assert child.stdout.readline() == "searching\n"
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=60)[0] == "interrupted 2\n"
        finally:
            child.kill()


def test_the_interpreter_exits_cleanly_during_searches() -> None:
    code = """
threading.Thread(target=Engine().solve, args=[start], daemon=True).start()
batch = solve_many([Five(), start], threads=2)
next(batch)
time.sleep(0.3)
"""
    command = [sys.executable, "-c", PRELUDE + code]
    assert subprocess.check_output(command, stderr=subprocess.STDOUT, timeout=60) == b""
