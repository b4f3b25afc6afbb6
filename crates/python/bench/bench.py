"""Measures the installed package against OpenSpiel and against Rust. It needs the extra `dev`."""

import random
import resource
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from statistics import median
from time import perf_counter

import pyspiel

import ninefold

# Rivals take turns in short rounds, so that a drift in the machine's speed meets them alike. Each
# figure is the median of the rounds.
ROUNDS = 11
GAMES = 1_000
POSITIONS = 400
NODES = 10_000


def ninefold_games() -> None:
    choice = random.Random(1).choice
    for _ in range(GAMES):
        position = ninefold.Ultimate("standard")
        while not position.is_game_over():
            position = position.play(choice(position.legal_moves()))


def open_spiel_games() -> None:
    choice, game = random.Random(1).choice, pyspiel.load_game("ultimate_tic_tac_toe")
    for _ in range(GAMES):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))


def random_positions() -> Iterator[ninefold.Ultimate]:
    choice = random.Random(2).choice
    while True:
        position = ninefold.Ultimate("standard")
        while not position.is_game_over():
            yield position
            position = position.play(choice(position.legal_moves()))


def seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def peak_mib() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20


def speedup(times: Sequence[float], rivals: Sequence[float]) -> float:
    return median(rival / time for time, rival in zip(times, rivals, strict=True))


def bench_games() -> None:
    rounds = [(seconds(ninefold_games), seconds(open_spiel_games)) for _ in range(ROUNDS)]
    ours, theirs = zip(*rounds, strict=True)
    print(f"Random games a second: {GAMES / median(ours):,.0f}")
    print(f"  OpenSpiel {GAMES / median(theirs):,.0f}; {speedup(ours, theirs):.2f} times as fast")


def bench_batch() -> None:
    positions = list(islice(random_positions(), POSITIONS))

    def search(threads: int) -> int:
        return sum(it.nodes for it in ninefold.search_many(positions, nodes=NODES, threads=threads))

    def in_python(threads: int) -> float:
        return seconds(lambda: search(threads))

    def in_rust(threads: int) -> float:
        command = f"cargo run -q --release --example batch -- {NODES} {threads}".split()
        text = "\n".join(position.text() for position in positions)
        folder = Path(__file__).parent
        time, nodes = subprocess.check_output(command, input=text, text=True, cwd=folder).split()
        if int(nodes) != python_nodes:
            sys.exit("Rust did other work than Python: install the package again")
        return float(time)

    python_nodes = search(2)
    rounds = [(in_rust(1), in_python(1), in_python(2), in_rust(2)) for _ in range(ROUNDS)]
    rust, one, two, rust_two = zip(*rounds, strict=True)
    print(f"Positions a second at {NODES:,} nodes: {POSITIONS / median(one):,.0f}")
    print(f"  Rust {POSITIONS / median(rust):,.0f}; {speedup(one, rust):.0%} as fast")
    print(f"  Two threads: {speedup(two, one):.2f} times one; Rust {speedup(rust_two, rust):.2f}")


def bench_memory() -> None:
    def report(done: int, _total: int | None) -> None:
        if done in (10_000, 50_000, 100_000):
            print(f"Peak memory after {done:,} positions: {peak_mib():.1f} MiB")

    positions = islice(random_positions(), 100_000)
    for _ in ninefold.search_many(positions, nodes=1_000, threads=2, progress=report):
        pass


if __name__ == "__main__":
    bench_games()
    bench_memory()
    bench_batch()
