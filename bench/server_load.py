"""The delay from a move being sent to the other player receiving it, under load.

python -m bench.server_load [--tables 100] [--postgres]
"""

import argparse
import gc
import resource
import statistics
import tempfile
import time
from contextlib import ExitStack, contextmanager

import psutil
import uvloop

from tests.postgres import Postgres
from tests.server.proofs import load
from tests.servers import Server

MOVES_A_SECOND_AT_A_TABLE, TARGET_P99_MS, TARGET_MB = 0.5, 100, 500


@contextmanager
def accounting(servers, megabytes):
    processes = [psutil.Process(server.process.pid) for server in servers]

    def cpu_seconds():
        return [sum(process.cpu_times()[:2]) for process in (psutil.Process(), *processes)]

    gc.disable()  # the generator's own pauses would be counted against the server
    before, start = cpu_seconds(), time.perf_counter()
    yield
    seconds = time.perf_counter() - start
    generator, *others = (
        f"{(now - was) / seconds:.0%}" for was, now in zip(before, cpu_seconds(), strict=True)
    )
    megabytes += [round(process.memory_info().rss / 1e6) for process in processes]
    print(f"{seconds:.1f} s; of one core, the generator took {generator} and the server {' + '.join(others)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true", help="two servers, with one player on each")
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=60)
    args = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)
    rate, megabytes = args.tables * MOVES_A_SECOND_AT_A_TABLE, []
    with ExitStack() as stack:
        if args.postgres:
            databases = [stack.enter_context(Postgres()).new_database()] * 2
        else:
            databases = [stack.enter_context(tempfile.TemporaryDirectory()) + "/db"]
        servers = [stack.enter_context(Server(db, **load.SETTINGS)) for db in databases]
        delays = uvloop.run(
            load.measure(servers, args.tables, rate, args.seconds, 1, accounting(servers, megabytes))
        )
    percentiles = statistics.quantiles([delay * 1000 for delay in delays], n=100)
    print(f"{args.tables:,} tables, {2 * args.tables:,} sockets, {len(delays):,} moves at {rate:g} a second")
    print(f"p50 {percentiles[49]:.1f} ms, p99 {percentiles[98]:.1f} ms, slowest {max(delays) * 1000:.0f} ms")
    print("resident memory", " + ".join(f"{size} MB" for size in megabytes))
    return percentiles[98] >= TARGET_P99_MS or max(megabytes) >= TARGET_MB


if __name__ == "__main__":
    raise SystemExit(main())
