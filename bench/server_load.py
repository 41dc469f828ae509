"""Tables of two people: the delay from a move being due to the other player having it.

python -m bench.server_load [--tables 100] [--postgres]
"""

import argparse
import tempfile
from contextlib import ExitStack

import uvloop

from bench.accounting import accounting, allow_many_sockets, is_prompt
from tests.postgres import Postgres
from tests.server.proofs import load
from tests.servers import Server


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true", help="two servers, with one player on each")
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=300)
    args = parser.parse_args()
    allow_many_sockets()
    rate = args.tables / load.THINKING_SECONDS
    with ExitStack() as stack:
        if args.postgres:
            databases = [stack.enter_context(Postgres()).new_database()] * 2
        else:
            databases = [stack.enter_context(tempfile.TemporaryDirectory()) + "/db"]
        servers = [stack.enter_context(Server(db)) for db in databases]
        print(f"{args.tables:,} tables, {rate:g} moves a second, {args.seconds:g} s")
        delays = uvloop.run(load.pairs(servers, args.tables, rate, args.seconds, accounting(servers)))
    return not is_prompt("moves", delays)


if __name__ == "__main__":
    raise SystemExit(main())
