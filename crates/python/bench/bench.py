"""Measures the installed package against OpenSpiel and against Rust. It needs the extra `dev`."""

import random
import resource
import subprocess
import sys
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from time import perf_counter

import pyspiel

import ninefold

ROUNDS = 3
GAMES = 5_000
POSITIONS = 1_000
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


def bench_games() -> None:
    rounds = [(seconds(ninefold_games), seconds(open_spiel_games)) for _ in range(ROUNDS)]
    ours, theirs = (GAMES / min(times) for times in zip(*rounds, strict=True))
    print(f"Random games a second: {ours:,.0f}; OpenSpiel {theirs:,.0f}; {ours / theirs:.2f} times")


def bench_batch() -> None:
    positions = list(islice(random_positions(), POSITIONS))

    def in_python(threads: int) -> int:
        return sum(it.nodes for it in ninefold.search_many(positions, nodes=NODES, threads=threads))

    def in_rust() -> float:
        command = ["cargo", "run", "-q", "--release", "--example", "batch", "--", str(NODES)]
        text = "\n".join(position.text() for position in positions)
        folder = Path(__file__).parent
        time, nodes = subprocess.check_output(command, input=text, text=True, cwd=folder).split()
        if int(nodes) != python_nodes:
            sys.exit("Rust did other work than Python: install the package again")
        return float(time)

    python_nodes = in_python(2)
    rounds = [
        (in_rust(), seconds(lambda: in_python(1)), seconds(lambda: in_python(2)))
        for _ in range(ROUNDS)
    ]
    rust, one, two = (POSITIONS / min(times) for times in zip(*rounds, strict=True))
    print(f"Positions a second at {NODES:,} nodes: Rust {rust:,.0f}")
    print(f"  search_many on one thread {one:,.0f}, {one / rust:.0%} of Rust")
    print(f"  search_many on two threads {two:,.0f}, {two / one:.2f} times one")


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
