"""Labels a file of Ultimate positions, one a line, on a Dask cluster.

    python label_with_dask.py positions.txt labels --workers 2

It writes numbered JSON Lines files into the folder `labels`, in the order of the input.

Each worker reads its own part of the file and writes its own labels. So on a cluster of several
machines, both paths must be on a file system that all of them share, under the same names.
"""

import argparse
import json
from collections.abc import Iterable
from pathlib import Path

import dask.bag
from dask.distributed import Client, LocalCluster

import ninefold


def label(lines: Iterable[str], nodes: int) -> list[str]:
    """Under a limit on nodes, a position gets the same label in any process on any machine."""
    positions = (ninefold.Ultimate.parse(line) for line in lines if line.strip())
    rows = (
        {
            "position": found.position.text(),
            "best_move": found.best_move and str(found.best_move),
            "chance": found.score.chance,
        }
        for found in ninefold.search_many(positions, nodes=nodes, threads=1)
    )
    return [json.dumps(row) for row in rows]


def main() -> None:
    parser = argparse.ArgumentParser(description="Labels Ultimate positions on a Dask cluster.")
    parser.add_argument("positions", type=Path, help="a file with one position on each line")
    parser.add_argument("labels", type=Path, help="a new folder for the results")
    parser.add_argument("--nodes", type=int, default=10_000, help="for each position")
    parser.add_argument("--workers", type=int, help="processes; one for each core by default")
    parser.add_argument("--block", default="64KiB", help="of the file for each task")
    args = parser.parse_args()
    if not args.positions.is_file():
        parser.error(f"there is no file {args.positions}")
    if args.labels.exists():
        parser.error(f"{args.labels} already exists")

    # For more machines, give Client the address of their scheduler in place of this cluster.
    cluster = LocalCluster(n_workers=args.workers, threads_per_worker=1, dashboard_address=None)
    with cluster, Client(cluster):
        lines = dask.bag.read_text(args.positions.absolute(), blocksize=args.block)
        labels = lines.map_partitions(label, args.nodes)
        labels.to_textfiles(str(args.labels.absolute() / "*.jsonl"), last_endline=True)


if __name__ == "__main__":
    main()
