"""What the server's benchmarks measure in common: delays, CPU time and memory."""

import gc
import resource
import statistics
import time
from contextlib import contextmanager

import psutil

MOST_P99, MOST_DELAY = 0.1, 0.3


def allow_many_sockets():
    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)


def _cpu_seconds(servers):
    """By process: this one, and each server with its workers."""
    roots = [psutil.Process(server.process.pid) for server in servers]
    processes = [psutil.Process(), *(each for root in roots for each in (root, *root.children()))]
    return {process: sum(process.cpu_times()[:2]) for process in processes}


@contextmanager
def accounting(servers):
    """Prints what each process took of one core, and its memory at the end."""
    gc.disable()  # the load client's own pauses would be counted against the server
    before, start = _cpu_seconds(servers), time.perf_counter()
    yield
    seconds = time.perf_counter() - start
    gc.enable()
    names = {psutil.Process().pid: "load client"} | {server.process.pid: "server" for server in servers}
    for process, spent in _cpu_seconds(servers).items():
        name = names.get(process.pid) or f"worker, nice {process.nice()}"
        share, megabytes = (spent - before.get(process, 0)) / seconds, process.memory_info().rss / 1e6
        print(f"{name:16} {share:4.0%} of a core, {megabytes:4.0f} MB")


def is_prompt(name, delays):
    """Prints the delays, and says whether nobody would call them a stutter."""
    percentiles = statistics.quantiles(delays, n=100, method="inclusive")
    p50, p99, worst = percentiles[49], percentiles[98], max(delays)
    spread = f"p50 {p50 * 1e3:,.0f} ms, p99 {p99 * 1e3:,.0f} ms, worst {worst * 1e3:,.0f} ms"
    print(f"{name:16} {len(delays):7,}: {spread}")
    return p99 < MOST_P99 and worst < MOST_DELAY
