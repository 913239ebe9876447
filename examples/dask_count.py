"""Count a board on a Dask cluster: `python examples/dask_count.py N [SCHEDULER]`.

Without a scheduler's address it starts a cluster on this machine.
"""

import argparse

from distributed import Client

import n_queens


def count(client: Client, size: int, shards: int = 64) -> int:
    """Dask runs a lost worker's shards again, and `merge` checks that each is added once."""
    # Dask already runs a task on every core, so each shard takes one thread.
    futures = client.map(n_queens.Shard.count, n_queens.shards(size, shards), threads=1)
    return n_queens.merge(client.gather(futures))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Count n-queens solutions on a Dask cluster.")
    parser.add_argument("size", type=int)
    parser.add_argument("scheduler", nargs="?", help="its address (default: a local cluster)")
    args = parser.parse_args()
    with Client(args.scheduler) as client:
        print(count(client, args.size))
