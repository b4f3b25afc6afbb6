"""What the commands that have the arena play share."""

import argparse
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .data import DataError

_CHECKOUT = Path(__file__).parents[2]
#: The folder of the weights that the engine embeds.
COMMITTED = _CHECKOUT / "crates/engine/weights"


def parser_of(module: str, description: str | None) -> argparse.ArgumentParser:
    """A parser that has `--arena`, and shows defaults in its help."""
    made = argparse.ArgumentParser(
        prog=f"python -m ninefold_training.{module}",
        description=description,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    arena = _CHECKOUT / "target/release/ninefold-arena"
    made.add_argument("--arena", type=Path, default=arena, help="its path")
    return made


@contextmanager
def reporting_failure(played: str) -> Iterator[None]:
    """Ends the program with a message on a failure or Ctrl-C. `played` is the arena's work."""
    try:
        yield
    except subprocess.CalledProcessError:
        sys.exit(f"error: the arena could not play {played}")
    except (DataError, OSError) as cause:
        sys.exit(f"error: {cause}")
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from here.")
